package pipsandpins.bowling;

import static java.util.stream.Collectors.joining;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The pins that stand after a rack's first ball, by their numbers. It is {@link #UNKNOWN} unless the bowler gave it. */
public record Leave(List<Integer> pins) {
    public static final Leave UNKNOWN = new Leave(List.of());

    /** Each pin's column on the deck, from the left. */
    private static final int[] COLUMNS = {3, 2, 4, 1, 3, 5, 0, 2, 4, 6};

    private static final int[] ROWS = {0, 1, 1, 2, 2, 2, 3, 3, 3, 3};

    /** Two pins side by side, and the pin just ahead of them. */
    private static final int[][] PAIRS = {{2, 3, 1}, {4, 5, 2}, {5, 6, 3}, {7, 8, 4}, {8, 9, 5}, {9, 10, 6}};

    /** What bowlers of either hand leave most. */
    private static final List<Leave> USUAL =
            Stream.of("""
    10 7 4 6 2 3 5 8 9 1
    6-10 4-7 2-8 3-6 2-4 3-10 2-7 7-10
    3-6-10 2-4-5 2-4-7 1-2-4 1-3-6 1-2-10
    2-4-5-8 3-5-6-9 1-2-4-7 1-3-6-10 1-2-4-10 4-6-7-10
    4-6-7-8-10 4-6-7-9-10""".split("\\s")).map(text -> read(text).orElseThrow()).toList();

    public Leave {
        pins = pins.stream().sorted().toList();
    }

    /** Reads a form such as {@code 7-10}. Empty unless it names pins from 1 to 10, each of them once. */
    public static Optional<Leave> read(String text) {
        List<String> numbers = List.of(text.split("-", -1));
        return numbers.stream().allMatch(number -> number.matches("[1-9]|10"))
                        && Set.copyOf(numbers).size() == numbers.size()
                ? Optional.of(new Leave(numbers.stream().map(Integer::valueOf).toList()))
                : Optional.empty();
    }

    public static List<Leave> usual(int standing) {
        return USUAL.stream().filter(leave -> leave.pins.size() == standing).toList();
    }

    /** From 0 at the 7 pin to 6 at the 10 pin. */
    public static int column(int pin) {
        return COLUMNS[pin - 1];
    }

    /** From 0 at the head pin to 3 at the back. */
    public static int row(int pin) {
        return ROWS[pin - 1];
    }

    public boolean known() {
        return !pins.isEmpty();
    }

    /** By USBC rule 2h: the head pin is down, and so is a pin between two that stand or just ahead of them. */
    public boolean split() {
        IntSummaryStatistics columns =
                pins.stream().mapToInt(Leave::column).distinct().summaryStatistics();
        boolean gap = known() && columns.getMax() - columns.getMin() >= columns.getCount();
        return !pins.contains(1)
                && (gap
                        || Stream.of(PAIRS)
                                .anyMatch(pair ->
                                        pins.contains(pair[0]) && pins.contains(pair[1]) && !pins.contains(pair[2])));
    }

    /** As it follows its ball in {@link Notation}: in braces, or nothing if it is unknown. */
    public String written() {
        return known() ? "{" + this + "}" : "";
    }

    @Override
    public String toString() {
        return pins.stream().map(String::valueOf).collect(joining("-"));
    }
}
