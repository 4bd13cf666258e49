package pipsandpins.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Headings that stand over several columns, or on two rows. */
final class Bands {
    private Bands() {}

    /** A week's or a date's heading also holds for the untitled columns after it. The last week is as wide as the one before. */
    static List<String> spread(List<String> titles) {
        List<Integer> weeks = IntStream.range(0, titles.size())
                .filter(column -> Headings.occasion(titles.get(column)))
                .boxed()
                .toList();
        if (weeks.isEmpty()) {
            return titles;
        }
        int last = weeks.get(weeks.size() - 1);
        return filled(titles, weeks.size() == 1 ? titles.size() : 2 * last - weeks.get(weeks.size() - 2));
    }

    /** Both as one row of headings, if the lower one numbers the games under the upper one. */
    static Optional<List<String>> joined(List<String> upper, List<String> lower) {
        if (lower.stream().anyMatch(Numbers::likeAScore) || lower.stream().noneMatch(Bands::game)) {
            return Optional.empty();
        }
        int firstGame = IntStream.range(0, lower.size())
                .filter(column -> game(lower.get(column)))
                .findFirst()
                .orElseThrow();
        int firstWeek = IntStream.range(0, upper.size())
                .filter(column -> Headings.occasion(upper.get(column)))
                .findFirst()
                .orElse(-1);
        // A title may have a date in it, so dates must stand over the games, and be several.
        boolean weeks = firstWeek > 0
                && (Headings.week(upper.get(firstWeek))
                        || (firstWeek == firstGame
                                && upper.stream().filter(Headings::occasion).count() > 1));
        boolean headings = lower.subList(0, weeks ? Math.min(firstWeek, firstGame) : firstGame).stream()
                        .allMatch(title -> title.isBlank() || Column.known(Column.plain(title)))
                || new Headings(lower).named();
        boolean namedAbove = new Headings(upper).named()
                && !new Headings(lower).named()
                && new Headings(upper).withScores().isEmpty();
        if (!headings || !(weeks || namedAbove)) {
            return Optional.empty();
        }
        List<String> band = filled(upper, lower.size());
        return Optional.of(IntStream.range(0, band.size())
                .mapToObj(column -> {
                    String below = column < lower.size() ? lower.get(column) : "";
                    if (weeks && Headings.occasion(band.get(column))) {
                        return game(below)
                                ? band.get(column)
                                : band.get(column) + " / " + (below.isBlank() ? "x" : below);
                    }
                    return below.isBlank() ? band.get(column) : below;
                })
                .toList());
    }

    private static boolean game(String title) {
        return Headings.game(title) || title.strip().matches("[1-9](?:st|nd|rd|th|\\.0?)?");
    }

    private static List<String> filled(List<String> titles, int upTo) {
        List<String> filled = new ArrayList<>(titles);
        filled.addAll(Collections.nCopies(Math.max(0, upTo - titles.size()), ""));
        for (int column = 1; column < upTo; column++) {
            if (filled.get(column).isBlank() && Headings.occasion(filled.get(column - 1))) {
                filled.set(column, filled.get(column - 1));
            }
        }
        return filled;
    }
}
