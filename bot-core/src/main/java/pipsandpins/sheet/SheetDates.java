package pipsandpins.sheet;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pipsandpins.text.DateOrder;
import pipsandpins.text.Dates;

/** Settles the order of day and month once for a whole file. */
final class SheetDates {
    private SheetDates() {}

    /**
     * The date of every cell that has one.
     *
     * @param cells each different cell, with the first line it stands on, in order
     *
     */
    static Map<String, LocalDate> settle(Map<String, Integer> cells, Hints hints) throws BadSheet {
        Map<String, Map<DateOrder, LocalDate>> readings = new LinkedHashMap<>();
        Set<DateOrder> possible = EnumSet.allOf(DateOrder.class);
        for (Map.Entry<String, Integer> cell : cells.entrySet()) {
            Map<DateOrder, LocalDate> reading = Dates.readPast(cell.getKey(), hints.today());
            if (!reading.isEmpty()) {
                readings.put(cell.getKey(), reading);
                possible.retainAll(reading.keySet());
            }
            if (possible.isEmpty()) {
                throw new BadSheet(BadSheet.Cause.MIXED_DATES, cell.getValue(), cell.getKey());
            }
        }
        boolean dotted = cells.keySet().stream().anyMatch(Dates::dayFirst);
        hints.order()
                .or(() -> Optional.of(DateOrder.DMY).filter(order -> dotted))
                .filter(possible::contains)
                .ifPresent(order -> possible.retainAll(Set.of(order)));
        Map<String, LocalDate> dates = new HashMap<>();
        for (Map.Entry<String, Map<DateOrder, LocalDate>> cell : readings.entrySet()) {
            Map<DateOrder, LocalDate> reading = cell.getValue();
            reading.keySet().retainAll(possible);
            if (Set.copyOf(reading.values()).size() > 1) {
                throw new BadSheet(
                        BadSheet.Cause.UNCLEAR_DATES, reading, requireNonNull(cells.get(cell.getKey())), cell.getKey());
            }
            dates.put(cell.getKey(), reading.values().iterator().next());
        }
        return dates;
    }
}
