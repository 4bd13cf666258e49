package pipsandpins.table.bot.records;

import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import pipsandpins.chat.Server;
import pipsandpins.store.Sql;
import pipsandpins.store.Store;

/** What stands out among the dice results from one instant until another. */
final class DiceNews {
    static final Function<Store, DiceNews> PART = Sql.part(DiceNews::new);

    /** A column in which a result can stand out. */
    enum Figure {
        COMEBACK,
        BUST,
        SCORE,
        ROUNDS,
        BEST_TURN;

        private String column() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** Of equals, the first to get there. */
        private String bestFirst() {
            return " ORDER BY " + column() + (this == ROUNDS ? "" : " DESC") + ", id LIMIT 1";
        }
    }

    record Feat(String player, String game, int value) {}

    private static final String BETWEEN =
            " FROM dice_results WHERE server = :server AND finished_at >= :from AND finished_at < :until";

    private final Sql sql;

    DiceNews(Sql sql) {
        this.sql = sql;
    }

    /** Each player's wins against people, in all games. */
    Map<String, Integer> wins(Server server, Instant from, Instant until) {
        record Winner(String player, int wins) {}
        return sql.query(
                        server,
                        "SELECT player, COUNT(*) AS wins" + BETWEEN
                                + " AND won = 1 AND company = 'PEOPLE' GROUP BY player")
                .bind("from", from)
                .bind("until", until)
                .mapTo(Winner.class)
                .collectToMap(Winner::player, Winner::wins);
    }

    Optional<Feat> best(Server server, Figure figure, Instant from, Instant until) {
        return sql.query(
                        server,
                        "SELECT player, game, %1$s AS value%2$s AND %1$s > 0%3$s"
                                .formatted(figure.column(), BETWEEN, figure.bestFirst()))
                .bind("from", from)
                .bind("until", until)
                .mapTo(Feat.class)
                .findFirst();
    }

    /** The server's record in a game as it stood at the end, if it was set in this time and beat an earlier result. */
    Optional<Feat> newRecord(Server server, String game, Figure figure, Instant from, Instant until) {
        return sql.query(server, """
            SELECT player, game, %1$s AS value FROM (
                SELECT * FROM dice_results WHERE server = :server AND game = :game AND %1$s IS NOT NULL AND finished_at < :until%2$s) AS best
            WHERE finished_at >= :from AND EXISTS (
                SELECT 1 FROM dice_results
                WHERE server = :server AND game = :game AND %1$s IS NOT NULL AND finished_at < best.finished_at)""".formatted(figure.column(), figure.bestFirst()))
                .bind("game", game)
                .bind("from", from)
                .bind("until", until)
                .mapTo(Feat.class)
                .findFirst();
    }
}
