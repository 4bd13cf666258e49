package pipsandpins.sheet;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What an admin has said about a file. Whatever they have not said is found by its heading.
 *
 * @param sheet from 1, or 0 for all
 * @param dates empty if they have not said; an empty list for no dates
 */
public record ChosenColumns(int sheet, List<Integer> names, List<Integer> scores, Optional<List<Integer>> dates) {
    public static final ChosenColumns NOTHING = new ChosenColumns(0, List.of(), List.of(), Optional.empty());

    /** Reads what {@link #toString} wrote. */
    public static Optional<ChosenColumns> read(String text) {
        String[] parts = text.split("/", -1);
        return parts.length != 4 || !parts[0].matches("\\d{1,3}")
                ? Optional.empty()
                : Optional.of(new ChosenColumns(
                        Integer.parseInt(parts[0]),
                        columns(parts[1]),
                        columns(parts[2]),
                        Optional.of(columns(parts[3])).filter(said -> !parts[3].isEmpty())));
    }

    public ChosenColumns withSheet(int number) {
        return new ChosenColumns(number, names, scores, dates);
    }

    public ChosenColumns withNames(List<Integer> columns) {
        return new ChosenColumns(sheet, columns, scores, dates);
    }

    public ChosenColumns withScores(List<Integer> columns) {
        return new ChosenColumns(sheet, names, columns.stream().sorted().toList(), dates);
    }

    public ChosenColumns withDates(List<Integer> columns) {
        return new ChosenColumns(sheet, names, scores, Optional.of(columns));
    }

    /** Short enough for a button's data. */
    @Override
    public String toString() {
        return sheet + "/" + Letters.of(names) + "/" + Letters.of(scores) + "/"
                + dates.map(said -> said.isEmpty() ? "-" : Letters.of(said)).orElse("");
    }

    public List<Integer> columns() {
        return Stream.of(names, scores, dates.orElse(List.of()))
                .flatMap(List::stream)
                .toList();
    }

    /** Whether the table is to be taken as it stands, with or without a header. */
    boolean anyButDates() {
        return !names.isEmpty() || !scores.isEmpty();
    }

    private static List<Integer> columns(String letters) {
        return Letters.read(letters).orElse(List.of());
    }
}
