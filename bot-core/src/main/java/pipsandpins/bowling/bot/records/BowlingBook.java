package pipsandpins.bowling.bot.records;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.mapper.Nested;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Origin;
import pipsandpins.chat.Server;
import pipsandpins.store.RunningTotals;
import pipsandpins.store.Sql;
import pipsandpins.store.Store;

/** Every bowled game, once. The view {@code bowling_games} makes each from the best of its {@link Reports}. */
public final class BowlingBook {
    public static final Function<Store, BowlingBook> PART = Sql.part(BowlingBook::new);

    /** A game, with the id and the source of the report that counts. */
    public record Row(long id, long game, long turn, @Nested Bowled bowled, Origin.Source source) {
        public boolean inMatch() {
            return source == Origin.Source.SHEET;
        }
    }

    private static final String COLUMNS =
            "SELECT id, game, turn, source, player, day, night, format, summary, games, pins, high, series, balls, league FROM bowling_games ";

    private static final String SELECT = COLUMNS + "WHERE server = :server ";

    private static final String OWN_TRADITIONAL = "player = :player AND format = 'TRADITIONAL'";

    private final Sql sql;

    public BowlingBook(Sql sql) {
        this.sql = sql;
    }

    /** Visits a server's results bowler by bowler, each in the order bowled. */
    public void forEach(Server server, Consumer<Row> visitor) {
        nightByNight(sql.query(server, SELECT + "ORDER BY player, day"), visitor);
    }

    /** One bowler's results in the order bowled. */
    public List<Row> of(Server server, String player) {
        List<Row> rows = new ArrayList<>();
        nightByNight(since(server, player, null), rows::add);
        return rows;
    }

    /** A stretch of one bowler's results, the newest first. */
    public List<Row> latest(Server server, String player, int skipped, int most) {
        return sql.query(
                        server,
                        SELECT
                                + "AND player = :player ORDER BY day DESC, turn DESC, id DESC LIMIT :most OFFSET :skipped")
                .bind("player", player)
                .bind("most", most)
                .bind("skipped", skipped)
                .mapTo(Row.class)
                .list();
    }

    /** One bowler's last traditional results, in the order bowled. */
    List<Bowled> lastTraditional(Server server, String player, int most) {
        List<Bowled> games = new ArrayList<>(sql.query(
                        server,
                        SELECT + "AND " + OWN_TRADITIONAL + " ORDER BY day DESC, turn DESC, id DESC LIMIT :most")
                .bind("player", player)
                .bind("most", most)
                .mapTo(Bowled.class)
                .list());
        Collections.reverse(games);
        return games;
    }

    /** How many of its bowler's results come before this one in {@link #latest}. */
    public int newerThan(Server server, Row row) {
        return sql.query(
                        server,
                        "SELECT COUNT(*) FROM bowling_games WHERE server = :server AND player = :player AND (day, turn, id) > (:day, :turn, :id)")
                .bind("turn", row.turn())
                .bind("player", row.bowled().player())
                .bind("day", storedDay(row.bowled().day()))
                .bind("id", row.id())
                .mapTo(int.class)
                .one();
    }

    /** The game that this report tells of. */
    public Optional<Row> reportedBy(Server server, long id) {
        return sql.query(
                        server,
                        COLUMNS
                                + "WHERE (game, server || player) = (SELECT game, server || player FROM shown_reports WHERE id = :id AND server = :server)")
                .bind("id", id)
                .mapTo(Row.class)
                .findFirst();
    }

    /** The server's best traditional game that is undated or from before this day, or 0. */
    int serverHighBefore(Server server, LocalDate day) {
        return sql.query(
                        server,
                        "SELECT MAX(high) FROM bowling_games WHERE server = :server AND format = 'TRADITIONAL' AND day < :day")
                .bind("day", day)
                .mapTo(int.class)
                .one();
    }

    /** Goes through a bowler's results in the order bowled: from that day, or with none all of them. */
    void forEachSince(Server server, String player, @Nullable LocalDate first, Consumer<Bowled> visitor) {
        nightByNight(since(server, player, first), row -> visitor.accept(row.bowled()));
    }

    private Query since(Server server, String player, @Nullable LocalDate first) {
        return sql.query(server, SELECT + "AND player = :player AND day >= :first ORDER BY day")
                .bind("player", player)
                .bind("first", storedDay(first));
    }

    /** Puts each date's games in order. A night's belong together, even if a sheet had them apart or one was added later. */
    private static void nightByNight(Query byDay, Consumer<Row> visitor) {
        List<Row> day = new ArrayList<>();
        Runnable visitDay = () -> {
            day.sort(Comparator.comparingLong(Row::turn).thenComparingLong(Row::id));
            day.stream()
                    .collect(groupingBy(row -> row.bowled.night(), LinkedHashMap::new, toList()))
                    .values()
                    .forEach(night -> night.forEach(visitor));
            day.clear();
        };
        byDay.mapTo(Row.class).forEach(row -> {
            if (!day.isEmpty()
                    && !(day.get(0).bowled.player().equals(row.bowled.player())
                            && Objects.equals(day.get(0).bowled.day(), row.bowled.day()))) {
                visitDay.run();
            }
            day.add(row);
        });
        visitDay.run();
    }

    public RunningTotals<BowlerTotals> runningTotals(Server server) {
        return new RunningTotals<>(sql, server, "bowling", BowlerTotals.class);
    }

    /** An undated result is empty, and so sorts first. */
    static String storedDay(@Nullable LocalDate day) {
        return Objects.toString(day, "");
    }
}
