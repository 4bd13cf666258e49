package pipsandpins.sheet;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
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

    boolean anyColumn() {
        return !columns().isEmpty() || dates.isPresent();
    }

    /**
     * The titles with each chosen column given a standard heading, and rival headings blanked, for {@link Headings} to
     * read.
     */
    List<String> retitled(List<String> titles) {
        boolean weeks = scores.stream().allMatch(column -> Headings.week(titles.get(column)));
        return IntStream.range(0, titles.size())
                .mapToObj(column -> {
                    if (names.contains(column)) {
                        return names.size() == 1 ? "name" : names.indexOf(column) == 0 ? "first name" : "last name";
                    }
                    if (scores.contains(column)) {
                        return weeks
                                ? titles.get(column)
                                : scores.size() == 1 ? "score" : "game " + (scores.indexOf(column) + 1);
                    }
                    return dates.orElse(List.of()).contains(column)
                            ? "date"
                            : overruled(Column.plain(titles.get(column))) ? "" : titles.get(column);
                })
                .toList();
    }

    private boolean overruled(String title) {
        if (Stream.of(Column.NAME, Column.FIRST_NAME, Column.LAST_NAME)
                .anyMatch(column -> column.headings().contains(title))) {
            return !names.isEmpty();
        }
        if (Column.DATE.headings().contains(title)) {
            return dates.isPresent();
        }
        return !scores.isEmpty()
                && Stream.concat(
                                Column.ofALeague().stream(),
                                Stream.of(
                                        Column.TEAM,
                                        Column.WEEK,
                                        Column.SEASON,
                                        Column.ABSENT,
                                        Column.BLIND,
                                        Column.FORMAT,
                                        Column.GAME_NUMBER))
                        .noneMatch(column -> column.headings().contains(title));
    }

    private static List<Integer> columns(String letters) {
        return Letters.read(letters).orElse(List.of());
    }
}
