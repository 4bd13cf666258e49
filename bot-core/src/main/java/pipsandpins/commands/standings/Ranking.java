package pipsandpins.commands.standings;

import java.util.Comparator;
import java.util.List;

/** One leaderboard, best first. Those with too few games come last, without a rank. */
record Ranking(List<String> headings, List<Entry> entries) {
    /** A player's line. A higher {@code merit} is better. */
    record Entry(String player, double merit, boolean qualified, List<Object> cells) {}

    Ranking {
        entries = entries.stream()
                .sorted(Comparator.comparing((Entry entry) -> !entry.qualified())
                        .thenComparing(entry -> -entry.merit())
                        .thenComparing(Entry::player))
                .toList();
    }

    /** Equal results share a rank. */
    int rank(int index) {
        int first = index;
        while (first > 0 && entries.get(first - 1).merit() == entries.get(index).merit()) {
            first--;
        }
        return first + 1;
    }
}
