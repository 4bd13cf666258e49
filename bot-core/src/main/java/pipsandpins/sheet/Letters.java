package pipsandpins.sheet;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Columns as a spreadsheet names them, such as {@code A} or {@code C-E,G}. */
public final class Letters {
    private static final Pattern RANGE = Pattern.compile("([A-Z]{1,2})(?:[-–:]([A-Z]{1,2}))?");

    private Letters() {}

    public static String of(int column) {
        return (column < 26 ? "" : of(column / 26 - 1)) + (char) ('A' + column % 26);
    }

    /** The columns must be in order. */
    public static String of(List<Integer> columns) {
        return columns.stream()
                .filter(column -> !columns.contains(column - 1))
                .map(first -> {
                    int last = IntStream.iterate(first, column -> column + 1)
                            .filter(column -> !columns.contains(column + 1))
                            .findFirst()
                            .orElseThrow();
                    return of(first) + (last == first ? "" : "-" + of(last));
                })
                .collect(Collectors.joining(","));
    }

    /** Empty if any of it is no column. */
    public static Optional<List<Integer>> read(String text) {
        TreeSet<Integer> columns = new TreeSet<>();
        for (String part : text.toUpperCase(Locale.ROOT)
                .strip()
                .replaceAll(" *+([-–:]) *+", "$1")
                .split("[ ,;+]+", 0)) {
            Matcher range = RANGE.matcher(part);
            if (!range.matches()) {
                return Optional.empty();
            }
            int first = index(range.group(1));
            int last = range.group(2) == null ? first : index(range.group(2));
            IntStream.rangeClosed(Math.min(first, last), Math.max(first, last)).forEach(columns::add);
        }
        return Optional.of(List.copyOf(columns)).filter(all -> !all.isEmpty());
    }

    private static int index(String letters) {
        return letters.chars().reduce(0, (sum, letter) -> 26 * sum + letter - 'A' + 1) - 1;
    }
}
