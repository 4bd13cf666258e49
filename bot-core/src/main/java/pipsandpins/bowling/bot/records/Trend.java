package pipsandpins.bowling.bot.records;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import pipsandpins.bowling.Bowled;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/**
 * A line over time, and the single values behind it.
 *
 * @param standIn for a name that cannot be drawn
 * @param dots as many as there are points on the line, or none
 * @param labels spread evenly under the chart, from its first point to its last
 */
record Trend(String name, String standIn, String subtitle, List<Double> line, List<Integer> dots, List<String> labels) {
    private static final int GAMES_CHARTED = 60;
    private static final int MOVING = 10;

    /** A bowler's moving average. Empty with fewer than two games. */
    static Optional<Trend> of(BowlingStats stats) {
        List<Bowled> games = stats.latest().apply(GAMES_CHARTED + MOVING - 1);
        Words words = stats.call().words();

        if (games.size() < 2) {
            return Optional.empty();
        }
        int first = Math.max(0, games.size() - GAMES_CHARTED);
        int last = games.size() - 1;
        return Optional.of(new Trend(
                Names.quote(stats.bowler().name()),
                words.plain("picture.average"),
                words.plain("picture.moving", Math.min(MOVING, games.size())),
                IntStream.rangeClosed(first, last)
                        .mapToObj(game -> average(games.subList(Math.max(0, game + 1 - MOVING), game + 1)))
                        .toList(),
                IntStream.rangeClosed(first, last)
                        .mapToObj(
                                game -> games.get(game).pins() / games.get(game).games())
                        .toList(),
                IntStream.of(first, (first + last) / 2, last)
                        .distinct()
                        .mapToObj(game -> Objects.toString(games.get(game).day(), "–"))
                        .toList()));
    }

    private static double average(List<Bowled> games) {
        return (double) games.stream().mapToLong(Bowled::pins).sum()
                / games.stream().mapToLong(Bowled::games).sum();
    }
}
