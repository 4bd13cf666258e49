package pipsandpins.bowling.bot.records;

import static java.util.stream.Collectors.groupingBy;
import static pipsandpins.bowling.bot.records.BowlingBook.storedDay;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jdbi.v3.core.mapper.Nested;
import org.jdbi.v3.core.statement.Query;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Origin;
import pipsandpins.bowling.Report;
import pipsandpins.chat.Server;
import pipsandpins.feature.Days;
import pipsandpins.store.RunningTotals;
import pipsandpins.store.Sql;
import pipsandpins.store.Store;

/** The stored reports of games. Whatever changes one also keeps its bowler's running totals right. */
public final class Reports {
    public static final Function<Store, Reports> PART = Sql.part(Reports::new);

    /** The author where the sender was anonymous, or has since been erased. */
    public static final String NOBODY = "-";

    private static final List<String> COLUMNS = List.of(
            "player",
            "server",
            "day",
            "night",
            "format",
            "summary",
            "games",
            "pins",
            "high",
            "series",
            "balls",
            "league",
            "source",
            "entry",
            "author",
            "told_at",
            "told_on",
            "bot_dated",
            "own_day",
            "game",
            "turn",
            "part_of",
            "joined_by");

    private static final String SELECT = "SELECT * FROM shown_reports WHERE server = :server AND ";
    private static final String THEIRS = "server = :server AND player = :player";

    /** For a search by game. No index fits it, so the database cannot choose to read all the bowler's reports instead. */
    private static final String THEIR_GAME = "server || player = :server || :player AND game ";

    private static final String SELECT_GAME = "SELECT * FROM shown_reports WHERE " + THEIR_GAME;

    record Row(
            long id,
            long game,
            long turn,
            @Nested Bowled bowled,
            @Nested Origin origin,
            long partOf,
            String joinedBy) {}

    private final Sql sql;

    public Reports(Sql sql) {
        this.sql = sql;
    }

    /** All of one bowler's. */
    public List<Report> of(Server server, String player) {
        return read(sql.query(server, SELECT + "player = :player").bind("player", player));
    }

    /** Whether the bowler has a report that was never compared with others. */
    public boolean hasUncompared(Server server, String player) {
        return sql.query(server, "SELECT 1 FROM bowling_reports WHERE " + THEIRS + " AND told_on = '' LIMIT 1")
                .bind("player", player)
                .mapTo(int.class)
                .findFirst()
                .isPresent();
    }

    /** Those of the games that one bowler has on these days, that were sent on them, or that are known only by this week. */
    List<Report> near(Server server, String player, Days days, Optional<String> week) {
        return read(sql.query(server, SELECT_GAME + """
                        IN (
                            SELECT game FROM bowling_reports WHERE %1$s AND day BETWEEN :first AND :last
                            UNION SELECT game FROM bowling_reports WHERE %1$s AND author <> '' AND told_on BETWEEN :first AND :last
                            UNION SELECT game FROM bowling_reports WHERE :week <> '' AND %1$s AND day = '' AND night || ' ' LIKE :week)""".formatted(THEIRS))
                .bind("player", player)
                .bind("first", days.first())
                .bind("last", days.last())
                .bind("week", week.map(name -> name + " %").orElse("")));
    }

    /** Changes whenever the bowler gets another report for these days. */
    long newest(Server server, String player, Days days) {
        return sql.query(
                        server,
                        "SELECT MAX(id) FROM shown_reports WHERE " + THEIRS + " AND day BETWEEN :first AND :last")
                .bind("player", player)
                .bind("first", days.first())
                .bind("last", days.last())
                .mapTo(long.class)
                .one();
    }

    public List<Report> inEntry(Server server, String entry) {
        return read(sql.query(server, SELECT + "entry = :entry").bind("entry", entry));
    }

    public List<Report> ofGame(Server server, String player, long game) {
        return read(sql.query(server, SELECT_GAME + "= :game")
                .bind("player", player)
                .bind("game", game));
    }

    public boolean onASheet(Server server, Report report) {
        return ofGame(server, report.bowled().player(), report.game()).stream().anyMatch(Report::onSheet);
    }

    public List<String> bowlersIn(Server server, String entry) {
        // With DISTINCT, SQLite would go through all of the server's reports in the order of their bowlers.
        return List.copyOf(
                sql.query(server, "SELECT player FROM bowling_reports WHERE entry = :entry AND server = :server")
                        .bind("entry", entry)
                        .mapTo(String.class)
                        .set());
    }

    /** Those that people have sent since this day, as against those from files. */
    public List<Report> sentSince(Server server, LocalDate day) {
        return read(
                sql.query(server, SELECT + "author <> '' AND told_on >= :day").bind("day", day));
    }

    List<Report> sentSince(Server server, String player, LocalDate day) {
        return read(sql.query(server, SELECT + "player = :player AND author <> '' AND told_on >= :day")
                .bind("player", player)
                .bind("day", day));
    }

    List<Report> joinedBy(Server server, String request) {
        return read(sql.query(server, SELECT + "joined_by = :request").bind("request", request));
    }

    /** Those who have rows from a file that gave no date. */
    public List<String> bowlersOfUndatedRows(Server server) {
        return sql.query(server, "SELECT DISTINCT player FROM bowling_reports WHERE server = :server AND day = ''")
                .mapTo(String.class)
                .list();
    }

    /** The source and the entry of a report of this bowler's that is in none of these entries. */
    Optional<Origin> anotherOrigin(Server server, String player, Set<String> entries) {
        return sql.query(server, SELECT + "player = :player")
                .bind("player", player)
                .mapTo(Origin.class)
                .withStream(all ->
                        all.filter(origin -> !entries.contains(origin.entry())).findFirst());
    }

    /** A game that is new is added to its bowler's totals. Any other report has them counted afresh. */
    public void add(Server server, List<Report> reports) {
        Map<String, List<Report>> byBowler =
                reports.stream().collect(groupingBy(report -> report.bowled().player()));
        byBowler.forEach((player, own) -> totals(server)
                .add(
                        player,
                        totals -> own.stream()
                                        .allMatch(report -> ofGame(server, player, report.game())
                                                .isEmpty())
                                ? totals.plus(own.stream().map(Report::bowled).toList())
                                : Optional.empty()));
        addUncounted(server, reports);
    }

    /** For an entry that is hidden. Whoever shows it sees to the totals. */
    public void addUncounted(Server server, List<Report> reports) {
        String key = server.key();
        sql.insert(
                "bowling_reports",
                COLUMNS,
                reports.stream().map(report -> values(key, report)).toList());
    }

    /** Stores what can change of saved reports: their game, score, date and place in the night. */
    public void change(Server server, List<Report> reports) {
        reports.forEach(report -> sql.update("""
                        UPDATE bowling_reports SET game = :game, turn = :turn, night = :night, joined_by = :joinedBy, part_of = :partOf, pins = :pins,
                            high = :high, balls = :balls,
                        league = CASE WHEN :league = 1 THEN 1 ELSE league END, day = :day, own_day = :ownDay, bot_dated = :botDated
                        WHERE id = :id""")
                .bindMethods(report)
                .bind("night", report.bowled().night())
                .bind("high", report.bowled().high())
                .bind("balls", report.bowled().balls())
                .bind("league", report.bowled().league() ? 1 : 0)
                .bind("day", storedDay(report.bowled().day()))
                .bind("ownDay", storedDay(report.origin().ownDay()))
                .bind("botDated", report.origin().botDated())
                .execute());
        outdate(server, reports);
    }

    public void remove(Server server, String entry) {
        bowlersIn(server, entry).forEach(player -> remove(server, entry, player));
    }

    public void remove(Server server, String entry, String player) {
        sql.update(
                        server,
                        "DELETE FROM bowling_reports WHERE id IN (SELECT id FROM bowling_reports WHERE entry = :entry AND server = :server) AND player = :player")
                .bind("entry", entry)
                .bind("player", player)
                .execute();
        totals(server).outdate(player);
    }

    /** With all its reports. */
    public void removeGame(Server server, BowlingBook.Row row) {
        sql.update(server, "DELETE FROM bowling_reports WHERE " + THEIR_GAME + "= :game")
                .bind("game", row.game())
                .bind("player", row.bowled().player())
                .execute();
        totals(server).outdate(row.bowled().player());
    }

    /** Gives a bowler's lines their sheets' own dates again, where no other report is joined to them any more. */
    public void restoreDays(Server server, String player) {
        sql.update(server, """
                        UPDATE bowling_reports SET day = own_day, own_day = '', bot_dated = CASE WHEN own_day = told_on THEN 1 ELSE 0 END
                        WHERE %s AND own_day <> '' AND NOT EXISTS (
                            SELECT 1 FROM bowling_reports line JOIN shown_reports other USING (game)
                            WHERE line.entry = bowling_reports.entry AND other.source <> 'SHEET'
                            AND line.server || line.player = :server || :player AND other.server || other.player = :server || :player)""".formatted(THEIRS)).bind("player", player).execute();
        totals(server).outdate(player);
    }

    /** The games that this player recorded for others stay, without an author. */
    public void eraseAuthor(Server server, String player) {
        sql.update(
                        server,
                        "UPDATE bowling_reports SET author = :nobody WHERE server = :server AND author <> '' AND author = :player")
                .bind("nobody", NOBODY)
                .bind("player", player)
                .execute();
    }

    private void outdate(Server server, List<Report> reports) {
        reports.stream().map(report -> report.bowled().player()).distinct().forEach(totals(server)::outdate);
    }

    private RunningTotals<BowlerTotals> totals(Server server) {
        return new BowlingBook(sql).runningTotals(server);
    }

    /** In the order told. */
    private static List<Report> read(Query query) {
        return query.mapTo(Row.class)
                .map(row -> new Report(row.id, row.game, row.turn, row.bowled, row.origin, row.partOf, row.joinedBy))
                .withStream(
                        all -> all.sorted(Comparator.comparingLong(Report::id)).toList());
    }

    private static List<Object> values(String server, Report report) {
        Bowled game = report.bowled();
        Origin origin = report.origin();
        return List.of(
                game.player(),
                server,
                storedDay(game.day()),
                game.night(),
                game.format().name(),
                game.summary() ? 1 : 0,
                game.games(),
                game.pins(),
                game.high(),
                game.series(),
                game.balls(),
                game.league() ? 1 : 0,
                origin.source().name(),
                origin.entry(),
                origin.author(),
                origin.toldAt(),
                storedDay(origin.toldOn()),
                origin.botDated() ? 1 : 0,
                storedDay(origin.ownDay()),
                report.game(),
                report.turn(),
                report.partOf(),
                report.joinedBy());
    }
}
