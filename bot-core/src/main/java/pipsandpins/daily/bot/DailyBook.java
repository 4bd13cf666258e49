package pipsandpins.daily.bot;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.statement.Query;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Server;
import pipsandpins.feature.Days;
import pipsandpins.store.Conflict;
import pipsandpins.store.RowBatches;
import pipsandpins.store.RunningTotals;
import pipsandpins.store.Sql;
import pipsandpins.store.Store;
import pipsandpins.table.bot.game.DailyGame;

/** Everyone's daily rounds. */
record DailyBook(Sql sql) {
    static final Function<Store, DailyBook> PART = Sql.part(DailyBook::new);

    /** The streak is the number of days in a row played, up to this one. The par is 0 until the first move. */
    record Entry(String player, String moves, int par, int streak, boolean finished) {}

    /** One player's rounds over some days. */
    record Total(String player, int days, int score, int par, int longestStreak) {
        static Total ofOne(String player, int score, int par, int streak) {
            return new Total(player, 1, score, par, streak);
        }

        Total plus(Total other) {
            return new Total(
                    player,
                    days + other.days,
                    score + other.score,
                    par + other.par,
                    Math.max(longestStreak, other.longestStreak));
        }
    }

    private static final String ENTRY =
            "SELECT player, moves, par, streak, finished FROM daily_rounds WHERE server = :server AND day = :day AND ";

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

    /** Saves the round that an entry has become, or throws {@link Conflict} if the entry has changed since it was read. */
    void save(Server server, DailyDay day, Entry entry, DailyGame.Round round, int par) {
        LocalDate date = day.date();
        Conflict.unless(sql.update(server, """
            INSERT INTO daily_rounds (server, day, game, player, moves, score, par, finished, streak)
            VALUES (:server, :day, :game, :player, :moves, :score, :par, :finished, :streak)
            ON CONFLICT (server, player, day) DO UPDATE SET moves = :moves, score = :score, finished = :finished
            WHERE daily_rounds.moves = :before""")
                .bind("day", date)
                .bind("player", entry.player())
                .bind("game", day.game())
                .bind("moves", round.moves())
                .bind("before", entry.moves())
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
        SELECT player, COUNT(*) AS days, SUM(score) AS score, SUM(par) AS par,  MAX(streak) AS longest_streak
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

    /** Each player's best score in a game, among the rounds of these days that count. */
    Map<String, Integer> highs(Server server, String game, Days days, LocalDate today) {
        record High(String player, int score) {}
        return counting(server, "SELECT player, MAX(score) AS score", " GROUP BY player", game, days, today)
                .mapTo(High.class)
                .collectToMap(High::player, High::score);
    }

    /** The same for one player, or 0. */
    int high(Server server, String player, String game, Days days, LocalDate today) {
        return counting(server, "SELECT COALESCE(MAX(score), 0)", " AND player = :player", game, days, today)
                .bind("player", player)
                .mapTo(int.class)
                .one();
    }

    private Query counting(Server server, String select, String more, String game, Days days, LocalDate today) {
        return sql.query(
                        server,
                        select
                                + " FROM daily_rounds WHERE server = :server AND game = :game AND day BETWEEN :first AND :last AND (finished = 1 OR day < :today)"
                                + more)
                .bind("game", game)
                .bind("first", days.first())
                .bind("last", days.last())
                .bind("today", today);
    }

    /** The server's best score in this day's game, in a round that is finished or whose day is over, or 0. */
    int serverHigh(Server server, DailyDay day) {
        return sql.query(
                        server,
                        "SELECT score FROM daily_rounds WHERE server = :server AND game = :game AND (finished = 1 OR day < :today) ORDER BY score DESC LIMIT 1")
                .bind("game", day.game())
                .bind("today", day.date())
                .mapTo(int.class)
                .findFirst()
                .orElse(0);
    }

    /** The best round of that day's game that counts and was begun before this player's, or 0. */
    int highBefore(Server server, DailyDay day, String player) {
        return sql.query(
                        server,
                        "SELECT score FROM daily_rounds WHERE server = :server AND game = :game AND (day < :day OR (day = :day AND finished = 1 AND id < (SELECT id FROM daily_rounds WHERE server = :server AND day = :day AND player = :player))) ORDER BY score DESC LIMIT 1")
                .bind("game", day.game())
                .bind("day", day.date())
                .bind("player", player)
                .mapTo(int.class)
                .findFirst()
                .orElse(0);
    }

    /** Where the latest round was begun. */
    Channel channel(Server server) {
        return new Channel(
                server,
                sql.query(
                                server,
                                "SELECT COALESCE(channel, '') FROM daily_rounds WHERE server = :server ORDER BY day DESC, id DESC LIMIT 1")
                        .mapTo(String.class)
                        .findFirst()
                        .orElse(""));
    }

    /** Call it with a round's first move. */
    void noteChannel(Channel channel, LocalDate day, String player) {
        sql.update(
                        channel,
                        "UPDATE daily_rounds SET channel = :channel WHERE server = :server AND player = :player AND day = :day")
                .bind("player", player)
                .bind("day", day)
                .execute();
    }

    /** The last day played by each who has played on or after {@code first}. */
    Map<String, LocalDate> lastPlayed(Server server, LocalDate first) {
        record Last(String player, LocalDate day) {}
        return sql.query(
                        server,
                        "SELECT player, MAX(day) AS day FROM daily_rounds WHERE server = :server AND day >= :first GROUP BY player")
                .bind("first", first)
                .mapTo(Last.class)
                .collectToMap(Last::player, Last::day);
    }

    /** The streaks that are still alive, by player. */
    Map<String, Integer> streaks(Server server, LocalDate today) {
        Map<String, Integer> streaks = new HashMap<>();
        sql.query(
                        server,
                        "SELECT player, moves, par, streak, finished FROM daily_rounds WHERE server = :server AND day >= :yesterday ORDER BY day")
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
