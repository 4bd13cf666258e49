package pipsandpins.bowling.bot.records;

import static java.util.stream.Collectors.groupingBy;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.mapper.Nested;
import org.jspecify.annotations.Nullable;
import pipsandpins.bowling.Bowled;
import pipsandpins.chat.Server;
import pipsandpins.store.RunningTotals;
import pipsandpins.store.Sql;
import pipsandpins.store.Store;

/**
 * Every bowling result. An entry is what was recorded together: one command, one lane game or one import. Reads go
 * through the view {@code bowled}, which hides an import until all of it is in.
 */
public final class BowlingBook {
    public static final Function<Store, BowlingBook> PART = Sql.part(BowlingBook::new);

    /** Starts the entry of games that belong to a match, which alone may change them. */
    public static final String MATCH = "match:";

    /** The author of a command's games where that was an anonymous sender, or someone who has since been erased. */
    public static final String NOBODY = "-";

    public record Row(long id, @Nested Bowled bowled, String entry, String author) {
        public boolean inMatch() {
            return entry.startsWith(MATCH);
        }

        /** Imported rows are those left over: typed games have an author, and a lane's entry contains a dot. */
        public boolean imported() {
            return author.isEmpty() && !inMatch() && !entry.contains(".");
        }
    }

    private static final String SELECT =
            "SELECT id, player, day, night, format, summary, games, pins, high, series, balls, entry, author FROM bowled WHERE server = :server ";

    /** An undated night's games belong together, even if a sheet had them apart or one was added later. */
    private static final String ORDER_BOWLED =
            "day, CASE WHEN day = '' THEN MIN(id) OVER (PARTITION BY player, day, night) END, id";

    private static final String OWN_TRADITIONAL = "player = :player AND format = 'TRADITIONAL'";

    private final Sql sql;

    public BowlingBook(Sql sql) {
        this.sql = sql;
    }

    /** Records games. The author may undo them, and is empty unless they were typed. */
    public void add(Server server, String entry, String author, List<Bowled> games) {
        insert(server, entry, author, games);
        games.stream()
                .collect(groupingBy(Bowled::player))
                .forEach((player, own) -> runningTotals(server).add(player, totals -> totals.plus(own)));
    }

    /** Records games of an import that has yet to be shown, and leaves their bowlers' totals to it. */
    public void addHidden(Server server, String entry, List<Bowled> games) {
        insert(server, entry, "", games);
    }

    private void insert(Server server, String entry, String author, List<Bowled> games) {
        String key = server.key();
        sql.insert(
                "bowling_games",
                List.of(
                        "player", "server", "entry", "author", "day", "night", "format", "summary", "games", "pins",
                        "high", "series", "balls"),
                games.stream()
                        .map(game -> List.<Object>of(
                                game.player(),
                                key,
                                entry,
                                author,
                                storedDay(game.day()),
                                game.night(),
                                game.format().name(),
                                game.summary() ? 1 : 0,
                                game.games(),
                                game.pins(),
                                game.high(),
                                game.series(),
                                game.balls()))
                        .toList());
    }

    /** Puts back rows that were taken away, each under its own entry and in its old place among its night's games. */
    public void restore(Server server, List<Row> rows) {
        for (Row row : rows) {
            add(server, row.entry(), row.author(), List.of(row.bowled()));
            moveTo(row.id(), server, row.entry(), row.bowled());
        }
    }

    /** Gives an entry's newest such game the id of a removed one, and with it that one's place in the order bowled. */
    public void moveTo(long id, Server server, String entry, Bowled game) {
        runningTotals(server).outdate(game.player());
        sql.update(server, """
            UPDATE bowling_games SET id = :id
            WHERE NOT EXISTS (SELECT 1 FROM bowling_games WHERE id = :id) AND id = (
              SELECT MAX(id) FROM bowling_games WHERE server = :server AND player = :player AND day = :day
                AND night = :night AND pins = :pins AND entry = :entry)""")
                .bind("id", id)
                .bind("player", game.player())
                .bind("day", storedDay(game.day()))
                .bind("night", game.night())
                .bind("pins", game.pins())
                .bind("entry", entry)
                .execute();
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
        return sql.query(server, SELECT + "AND player = :player ORDER BY day DESC, id DESC LIMIT :most OFFSET :skipped")
                .bind("player", player)
                .bind("most", most)
                .bind("skipped", skipped)
                .mapTo(Row.class)
                .list();
    }

    /** One bowler's last traditional results, in the order bowled. */
    List<Bowled> lastTraditional(Server server, String player, int most) {
        List<Bowled> games = new ArrayList<>(
                sql.query(server, SELECT + "AND " + OWN_TRADITIONAL + " ORDER BY day DESC, id DESC LIMIT :most")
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
                        "SELECT COUNT(*) FROM bowled WHERE server = :server AND player = :player AND (day, id) > (:day, :id)")
                .bind("player", row.bowled().player())
                .bind("day", storedDay(row.bowled().day()))
                .bind("id", row.id())
                .mapTo(int.class)
                .one();
    }

    /** One bowler's results on a day, or their undated results if the day is null. */
    public List<Row> on(Server server, String player, @Nullable LocalDate day) {
        return sql.query(server, SELECT + "AND player = :player AND day = :day ORDER BY id")
                .bind("player", player)
                .bind("day", storedDay(day))
                .mapTo(Row.class)
                .list();
    }

    public List<Row> entry(Server server, String entry) {
        return sql.query(server, SELECT + "AND entry = :entry ORDER BY id")
                .bind("entry", entry)
                .mapTo(Row.class)
                .list();
    }

    /** Changes a single game's score and day. It keeps its place among that day's games. */
    public void correct(long id, Bowled game) {
        outdate("id = :id", Map.of("id", id));
        sql.update("UPDATE bowling_games SET pins = :pins, high = :pins, balls = :balls, day = :day WHERE id = :id")
                .bind("id", id)
                .bind("pins", game.pins())
                .bind("balls", game.balls())
                .bind("day", storedDay(game.day()))
                .execute();
    }

    public Optional<Row> withId(Server server, long id) {
        return sql.query(server, SELECT + "AND id = :id")
                .bind("id", id)
                .mapTo(Row.class)
                .findFirst();
    }

    /** The server's best traditional game that is undated or from before this day, or 0. */
    int serverHighBefore(Server server, LocalDate day) {
        return sql.query(
                        server,
                        "SELECT MAX(high) FROM bowled WHERE server = :server AND format = 'TRADITIONAL' AND day < :day")
                .bind("day", day)
                .mapTo(int.class)
                .one();
    }

    /** Who typed the entry: an empty text if nobody known did. */
    public Optional<String> author(Server server, String entry) {
        return sql.query(server, "SELECT author FROM bowling_games WHERE entry = :entry AND server = :server LIMIT 1")
                .bind("entry", entry)
                .mapTo(String.class)
                .findFirst()
                .map(author -> author.equals(NOBODY) ? "" : author);
    }

    public List<String> bowlers(Server server, String entry) {
        return sql
                .query(server, "SELECT player FROM bowling_games WHERE entry = :entry AND server = :server")
                .bind("entry", entry)
                .mapTo(String.class)
                .list()
                .stream()
                .distinct()
                .toList();
    }

    /** The games that this player recorded for others stay, without an author. */
    public void eraseAuthor(Server server, String player) {
        sql.update(server, "UPDATE bowling_games SET author = :nobody WHERE server = :server AND author = :player")
                .bind("nobody", NOBODY)
                .bind("player", player)
                .execute();
    }

    public void remove(Server server, String entry) {
        remove("entry = :entry AND server = :server", Map.of("server", server, "entry", entry));
    }

    public void remove(Server server, String entry, String player) {
        remove(
                "entry = :entry AND server = :server AND player = :player",
                Map.of("server", server, "entry", entry, "player", player));
    }

    public void remove(long id) {
        remove("id = :id", Map.of("id", id));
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

    /** Outdates the totals of those whose games these are. */
    private void outdate(String condition, Map<String, ?> values) {
        record Bowler(Server server, String player) {}
        // With DISTINCT, SQLite would go through all of the server's games in the order of their bowlers.
        sql.query("SELECT server, player FROM bowling_games WHERE " + condition)
                .bindMap(values)
                .mapTo(Bowler.class)
                .set()
                .forEach(bowler -> runningTotals(bowler.server()).outdate(bowler.player()));
    }

    private void remove(String condition, Map<String, ?> values) {
        outdate(condition, values);
        sql.update("DELETE FROM bowling_games WHERE " + condition)
                .bindMap(values)
                .execute();
    }

    /** An undated result is empty, and so sorts first. */
    static String storedDay(@Nullable LocalDate day) {
        return Objects.toString(day, "");
    }
}
