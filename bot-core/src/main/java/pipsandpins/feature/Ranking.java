package pipsandpins.feature;

import java.util.Comparator;
import java.util.List;
import pipsandpins.chat.Text;
import pipsandpins.engine.Settings;

/**
 * One leaderboard, best first. Those with too few games come last, without a rank.
 *
 * @param columns the key of each column's heading, after {@code column.}
 * @param invitation how to get on the board, for when nobody is
 */
public record Ranking(List<String> columns, List<Entry> entries, Text footnote, Text invitation) {
    public static final String MINIMUM_GAMES = "mingames";
    private static final int USUAL_MINIMUM = 3;

    /** A player's line. A higher {@code merit} is better. */
    public record Entry(String player, double merit, boolean qualified, List<Object> cells) {
        public static Entry of(String player, double merit, Object... cells) {
            return new Entry(player, merit, true, List.of(cells));
        }

        public Entry rankedIf(boolean enoughGames) {
            return new Entry(player, merit, enoughGames, cells);
        }
    }

    public Ranking {
        entries = entries.stream()
                .sorted(Comparator.comparing((Entry entry) -> !entry.qualified())
                        .thenComparing(entry -> -entry.merit())
                        .thenComparing(Entry::player))
                .toList();
    }

    /** Equal results share a rank. */
    public int rank(int index) {
        int first = index;
        while (first > 0 && entries.get(first - 1).merit() == entries.get(index).merit()) {
            first--;
        }
        return first + 1;
    }

    /** The games that a server asks for a place on a board of averages or rates. */
    public static int minimumGames(Settings settings) {
        return settings.get(MINIMUM_GAMES).map(Integer::valueOf).orElse(USUAL_MINIMUM);
    }
}
