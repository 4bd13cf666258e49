package pipsandpins.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The tables of a file that can be read, and those that are left. */
final class FoundTables {
    final List<Grid> grids = new ArrayList<>();

    /** A league's schedule and teams. */
    final List<Grid> side = new ArrayList<>();

    /** By a sheet's name, with a line's number for a table lower down. */
    final Map<String, BadSheet> left = new LinkedHashMap<>();

    private final boolean bowlerGiven;

    private interface Search {
        void run() throws BadSheet;
    }

    private FoundTables(boolean bowlerGiven) {
        this.bowlerGiven = bowlerGiven;
    }

    static FoundTables of(SheetFile file, ChosenColumns chosen) throws BadSheet {
        FoundTables tables = new FoundTables(!file.bowler().isEmpty());
        for (int number = 1; number <= file.tabs().size(); number++) {
            SheetFile.Tab tab = file.tabs().get(number - 1);
            if (tab.text()
                    .stripTrailing()
                    .lines()
                    .skip(Grid.MOST_LINES)
                    .findAny()
                    .isPresent()) {
                throw new BadSheet(BadSheet.Cause.TOO_MANY_ROWS, Grid.MOST_ROWS);
            }
            // Team numbers in a schedule would otherwise be taken for scores.
            Optional<Grid> side =
                    file.tabs().size() == 1 || chosen.sheet() == number ? Optional.empty() : SideTables.schedule(tab);
            int before = tables.grids.size();
            if (side.isEmpty() && (chosen.sheet() == 0 || chosen.sheet() == number)) {
                tables.attempt(
                        tab.name(),
                        chosen.anyButDates()
                                ? () -> tables.grids.add(HeaderSearch.asChosen(tab, chosen, tables.bowlerGiven))
                                : () -> tables.add(tab, chosen));
            }
            if (tab.inWorkbook() && tables.grids.size() == before) {
                (side.isPresent() ? side : SideTables.teams(tab)).ifPresent(tables.side::add);
            }
        }
        tables.requireAny();
        if (chosen.dates().isEmpty()) {
            Collections.copy(tables.grids, Captions.dating(tables.grids));
        }

        // Our own workbook sums its games up on a second sheet.
        boolean ours = tables.grids.stream().anyMatch(grid -> grid.header().ours());
        tables.grids.removeIf(grid -> ours && grid.header().ourStandings());
        return tables;
    }

    private void add(SheetFile.Tab tab, ChosenColumns chosen) throws BadSheet {
        Grid whole = HeaderSearch.firstTable(tab, tab.csv(), chosen, bowlerGiven);
        HeaderSearch.requireColumns(chosen, whole.header().titles());
        List<Csv> parts = whole.csv().cutBefore(HeaderSearch.laterHeaders(whole));
        for (Csv part : parts) {
            attempt(
                    part.linesBefore() == 0 ? tab.name() : Grid.name(tab, part),
                    () -> grids.add(ColumnChecks.checked(
                            parts.size() == 1 ? whole : HeaderSearch.firstTable(tab, part, chosen, bowlerGiven))));
        }
    }

    private void attempt(String name, Search search) throws BadSheet {
        try {
            search.run();
        } catch (BadSheet e) {
            if (!e.aboutColumns()) {
                throw e;
            }
            left.put(name, e);
        }
    }

    private void requireAny() throws BadSheet {
        if (grids.isEmpty()) {
            throw left.values().stream()
                    .min(Comparator.comparingInt(e -> e.why() == BadSheet.Cause.NO_HEADER
                            ? 1
                                    + List.of(BadSheet.Missing.values()).indexOf((BadSheet.Missing)
                                            e.details().get(0))
                            : 0))
                    .orElseGet(() -> new Headings(List.of()).refusal());
        }
        grids.removeIf(grid -> grid.header().ourMatches());
        if (grids.isEmpty()) {
            throw new BadSheet(BadSheet.Cause.ONLY_MATCHES);
        }
        if (bowlerGiven && grids.stream().allMatch(grid -> grid.header().namesBowlers())) {
            throw new BadSheet(BadSheet.Cause.NAMES_ITS_BOWLERS);
        }
    }
}
