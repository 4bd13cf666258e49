package pipsandpins.table.bot;

import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import pipsandpins.chat.Server;
import pipsandpins.store.RunningTotals;
import pipsandpins.store.Sql;
import pipsandpins.store.Store;

/** What people have made of the games' {@linkplain OwnMeasure own measures}. */
record OwnFigures(Sql sql) {
    static final Function<Store, OwnFigures> PART = Sql.part(OwnFigures::new);

    private static final String SUMMED =
            "COUNT(*) AS games, SUM(figure) AS total, MAX(figure) AS best FROM dice_figures WHERE server = :server AND ";

    record Key(String game, String measure) {
        String text() {
            return game + " " + measure;
        }
    }

    /** One player's figures for one measure, over some games. */
    record Sum(int games, long total, int best) {
        Sum plus(Sum other) {
            return new Sum(games + other.games, total + other.total, Math.max(best, other.best));
        }
    }

    /** One player's of all time, by {@link Key#text}. */
    record Totals(Map<String, Sum> byMeasure) {
        Totals plus(Key key, Sum more) {
            Map<String, Sum> next = new HashMap<>(byMeasure);
            next.merge(key.text(), more, Sum::plus);
            return new Totals(next);
        }
    }

    void add(Server server, String player, Key key, int figure, Instant finished) {
        sql.of(
                        server,
                        "INSERT INTO dice_figures (server, player, game, measure, finished_at, figure) VALUES (:server, :player, :game, :measure, :finished, :figure)")
                .bind("player", player)
                .bind("game", key.game())
                .bind("measure", key.measure())
                .bind("finished", finished)
                .bind("figure", figure)
                .run();
        runningTotals(server).add(player, totals -> Optional.of(totals.plus(key, new Sum(1, figure, figure))));
    }

    /** By player. */
    Map<String, Sum> ofAllTime(Server server, Key key) {
        Map<String, Sum> sums = new HashMap<>();
        runningTotals(server)
                .all(RunningTotals.Recount.by(player -> recount(server, player)))
                .forEach((player, totals) -> sums.computeIfAbsent(
                        player, absent -> totals.byMeasure().get(key.text())));
        return sums;
    }

    /** By player. */
    Map<String, Sum> between(Server server, Key key, Instant from, Instant until) {
        Map<String, Sum> sums = new HashMap<>();
        sql.of(
                        server,
                        "SELECT player, " + SUMMED
                                + "game = :game AND measure = :measure AND finished_at >= :from AND finished_at < :until GROUP BY player")
                .bind("game", key.game())
                .bind("measure", key.measure())
                .bind("from", from)
                .bind("until", until)
                .forEach(row -> sums.put(row.text("player"), sum(row)));
        return sums;
    }

    private Totals recount(Server server, String player) {
        Map<String, Sum> sums = new HashMap<>();
        sql.of(server, "SELECT game, measure, " + SUMMED + "player = :player GROUP BY game, measure")
                .bind("player", player)
                .forEach(row -> sums.put(new Key(row.text("game"), row.text("measure")).text(), sum(row)));
        return new Totals(sums);
    }

    private RunningTotals<Totals> runningTotals(Server server) {
        return new RunningTotals<>(sql, server, "figures", Totals.class);
    }

    private static Sum sum(Sql.Row row) {
        return new Sum(row.integer("games"), row.number("total"), row.integer("best"));
    }
}
