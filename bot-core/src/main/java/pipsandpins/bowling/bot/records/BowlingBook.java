package pipsandpins.bowling.bot.records;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.mapper.Nested;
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
            "SELECT id, game, turn, source, player, day, night, format, summary, games, pins, high, series, balls FROM bowling_games ";

    private static final String SELECT = COLUMNS + "WHERE server = :server ";

    /** A night's games belong together, even if a sheet had them apart or one was added later. */
    private static final String ORDER_BOWLED = "day, MIN(turn) OVER (PARTITION BY player, day, night), night, turn, id";

    private static final String OWN_TRADITIONAL = "player = :player AND format = 'TRADITIONAL'";

    private final Sql sql;

    public BowlingBook(Sql sql) {
        this.sql = sql;
    }

    /** Visits a server's results bowler by bowler, each in the order bowled. */
    public void forEach(Server server, Consumer<Row> visitor) {
        sql.query(server, SELECT + "ORDER BY player, " + ORDER_BOWLED)
                .mapTo(Row.class)
                .forEach(visitor);
    }

    /** One bowler's results in the order bowled. */
    public List<Row> of(Server server, String player) {
        return sql.query(server, SELECT + "AND player = :player ORDER BY " + ORDER_BOWLED)
                .bind("player", player)
                .mapTo(Row.class)
                .list();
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
        sql.query(server, SELECT + "AND player = :player AND day >= :first ORDER BY " + ORDER_BOWLED)
                .bind("player", player)
                .bind("first", storedDay(first))
                .mapTo(Bowled.class)
                .forEach(visitor);
    }

    public RunningTotals<BowlerTotals> runningTotals(Server server) {
        return new RunningTotals<>(sql, server, "bowling", BowlerTotals.class);
    }

    /** An undated result is empty, and so sorts first. */
    static String storedDay(@Nullable LocalDate day) {
        return Objects.toString(day, "");
    }
}
