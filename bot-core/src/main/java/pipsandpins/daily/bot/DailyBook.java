package pipsandpins.daily.bot;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import pipsandpins.chat.Server;
import pipsandpins.daily.DailyRound;
import pipsandpins.feature.Days;
import pipsandpins.store.Conflict;
import pipsandpins.store.RowBatches;
import pipsandpins.store.RunningTotals;
import pipsandpins.store.Sql;
import pipsandpins.store.Store;

/** Everyone's daily rounds. */
record DailyBook(Sql sql) {
    static final Function<Store, DailyBook> PART = Sql.part(DailyBook::new);

    /** The streak is the number of days in a row played, up to this one. */
    record Entry(String player, String moves, int streak) {}

    /** One player's rounds over some days. */
    record Total(String player, int days, int score, int par, int high, int longestStreak) {
        static Total ofOne(String player, int score, int par, int streak) {
            return new Total(player, 1, score, par, score, streak);
        }

        Total plus(Total other) {
            return new Total(
                    player,
                    days + other.days,
                    score + other.score,
                    par + other.par,
                    Math.max(high, other.high),
                    Math.max(longestStreak, other.longestStreak));
        }
    }

    private static final String ENTRY =
            "SELECT player, moves, streak FROM daily_rounds WHERE server = :server AND day = :day AND ";

    DailyDays days() {
        return new DailyDays(sql);
    }

    Optional<Entry> entry(Server server, LocalDate date, String player) {
        return sql.query(server, ENTRY + "player = :player")
                .bind("day", date)
                .bind("player", player)
                .mapTo(Entry.class)
                .findFirst();
    }

    /** The best first. */
    List<Entry> finished(Server server, LocalDate date, int most) {
        return sql.query(server, ENTRY + "finished = 1 ORDER BY score DESC, id LIMIT :most")
                .bind("day", date)
                .bind("most", most)
                .mapTo(Entry.class)
                .list();
    }

    /** Saves an entry that is one move on from what was read, or throws {@link Conflict}. */
    void save(Server server, LocalDate date, Entry entry, DailyRound round, int par) {
        Conflict.unless(sql.update(server, """
            INSERT INTO daily_rounds (server, day, player, moves, score, par, finished, streak)
            VALUES (:server, :day, :player, :moves, :score, :par, :finished, :streak)
            ON CONFLICT (server, player, day) DO UPDATE SET moves = :moves, score = :score, finished = :finished
            WHERE daily_rounds.moves = :before""")
                .bind("day", date)
                .bind("player", entry.player())
                .bind("moves", entry.moves())
                .bind("before", entry.moves().substring(0, entry.moves().length() - 1))
                .bind("score", round.score())
                .bind("par", par)
                .bind("finished", round.finished())
                .bind("streak", entry.streak())
                .execute());
        Total one = Total.ofOne(entry.player(), round.score(), par, entry.streak());
        runningTotals(server).add(entry.player(), totals -> totals.with(date.toString(), one, round.finished()));
    }

    /** A round counts once it is finished or its day is over. */
    List<Total> totals(Server server, Days days, LocalDate today) {
        if (days.equals(Days.ALL)) {
            return runningTotals(server).all(recount(server)).values().stream()
                    .flatMap(totals -> totals.on(today).stream())
                    .toList();
        }
        return sql.query(server, """
        SELECT player, COUNT(*) AS days, SUM(score) AS score, SUM(par) AS par, MAX(score) AS high, MAX(streak) AS longest_streak
                FROM daily_rounds
        WHERE server = :server AND day BETWEEN :first AND :last AND (finished = 1 OR day < :today)
        GROUP BY player""")
                .bind("first", days.first())
                .bind("last", days.last())
                .bind("today", today)
                .mapTo(Total.class)
                .list();
    }

    Optional<Total> total(Server server, String player, LocalDate today) {
        return runningTotals(server).of(player, recount(server)).flatMap(totals -> totals.on(today));
    }

    /** The server's best score in a round that is finished or whose day is over, or 0. */
    int serverHigh(Server server, LocalDate today) {
        return sql.query(
                        server,
                        "SELECT score FROM daily_rounds WHERE server = :server AND (finished = 1 OR day < :today) ORDER BY score DESC LIMIT 1")
                .bind("today", today)
                .mapTo(int.class)
                .findFirst()
                .orElse(0);
    }

    /** The best round that counts and was begun before this player's of that day, or 0. */
    int highBefore(Server server, LocalDate date, String player) {
        return sql.query(
                        server,
                        "SELECT score FROM daily_rounds WHERE server = :server AND (day < :day OR (day = :day AND finished = 1 AND id < (SELECT id FROM daily_rounds WHERE server = :server AND day = :day AND player = :player))) ORDER BY score DESC LIMIT 1")
                .bind("day", date)
                .bind("player", player)
                .mapTo(int.class)
                .findFirst()
                .orElse(0);
    }

    /** The streaks that are still alive, by player. */
    Map<String, Integer> streaks(Server server, LocalDate today) {
        Map<String, Integer> streaks = new HashMap<>();
        sql.query(
                        server,
                        "SELECT player, moves, streak FROM daily_rounds WHERE server = :server AND day >= :yesterday ORDER BY day")
                .bind("yesterday", today.minusDays(1))
                .mapTo(Entry.class)
                .forEach(entry -> streaks.put(entry.player(), entry.streak()));
        return streaks;
    }

    /** Deletes a batch of a server's rounds on days for which the other has dice of its own, and gives their number. */
    int dropRoundsOnDaysOf(Server other, Server server) {
        return sql.update(server, RowBatches.deleting("daily_rounds", """
                        server = :server AND day IN (
                            SELECT day FROM daily_dice WHERE server = :other
                            INTERSECT SELECT day FROM daily_dice WHERE server = :server)"""))
                .bind("other", other)
                .execute();
    }

    private RunningTotals<DailyTotals> runningTotals(Server server) {
        return new RunningTotals<>(sql, server, "daily", DailyTotals.class);
    }

    private RunningTotals.Recount<DailyTotals> recount(Server server) {
        record Round(String day, int score, int par, int streak, boolean finished) {}
        return RunningTotals.Recount.by(player -> {
            DailyTotals totals = DailyTotals.none(player);
            for (Round round : sql.query(
                            server,
                            "SELECT day, score, par, streak, finished FROM daily_rounds WHERE server = :server AND player = :player ORDER BY day")
                    .bind("player", player)
                    .mapTo(Round.class)
                    .list()) {
                totals = totals.with(
                                round.day(),
                                Total.ofOne(player, round.score(), round.par(), round.streak()),
                                round.finished())
                        .orElseThrow();
            }
            return totals;
        });
    }
}
