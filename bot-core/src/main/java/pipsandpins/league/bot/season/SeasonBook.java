package pipsandpins.league.bot.season;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import pipsandpins.chat.Server;
import pipsandpins.store.Conflict;
import pipsandpins.store.Entries;
import pipsandpins.store.Sql;
import pipsandpins.store.SqlTable;
import pipsandpins.store.Store;
import pipsandpins.text.Ids;

/** A server's seasons as a whole: which there are, whether they have changed, and who is in them. */
public record SeasonBook(Sql sql) {
    public static final Function<Store, SeasonBook> PART = Sql.part(SeasonBook::new);

    /** Beside league_seasons, the tables that have the entry of a season's terms. */
    static final List<String> SETUP = List.of("league_teams", "league_rosters", "league_averages", "league_pairings");

    /** Those that have a sheet's entry. */
    static final List<String> SHEETS = List.of("league_lines", "league_sheets");

    private static final List<String> WITH_BOWLERS = List.of("league_rosters", "league_averages", "league_lines");

    public static List<SqlTable> tables() {
        return Stream.concat(
                        Stream.of(SqlTable.ofServer("leagues"), SqlTable.ofServer("league_edits", "id")),
                        Stream.of(List.of("league_seasons"), SETUP, SHEETS)
                                .flatMap(List::stream)
                                .map(name -> SqlTable.ofEntries(name, SqlTable.Rows.OF_THE_SERVER)))
                .toList();
    }

    /** In order. The last is the one that is running. */
    public List<Integer> numbers(Server server) {
        return sql.query(
                        server,
                        "SELECT season FROM league_seasons WHERE server = :server AND "
                                + Entries.shownIn("league_seasons") + " ORDER BY season")
                .mapTo(int.class)
                .list();
    }

    /** The highest week with a sheet, or 0. */
    int latestWeek(Server server, int season) {
        return sql.query(
                        server,
                        "SELECT MAX(week) FROM league_sheets WHERE server = :server AND season = :season AND "
                                + Entries.shownIn("league_sheets"))
                .bind("season", season)
                .mapTo(int.class)
                .one();
    }

    /** Empty before the server's first season. */
    public String stamp(Server server) {
        return sql.query(server, "SELECT stamp FROM leagues WHERE server = :server")
                .mapTo(String.class)
                .findFirst()
                .orElse("");
    }

    /** Every change to a season starts with this. It throws {@link Conflict} if another has come since the reading. */
    public void restamp(Server server, String read, String next) {
        Conflict.unless(
                sql.update(server, """
                        INSERT INTO leagues (server, stamp) VALUES (:server, :next)
                        ON CONFLICT (server) DO UPDATE SET stamp = :next WHERE leagues.stamp = :read""").bind("read", read).bind("next", next).execute());
    }

    /** The seasons in which this bowler has been on a roster or a sheet. */
    public List<Integer> numbersWith(Server server, String bowler) {
        return sql.query(server, """
                        SELECT season FROM league_seasons JOIN league_rosters USING (server, entry) WHERE server = :server AND bowler = :bowler
                        UNION SELECT season FROM league_sheets JOIN league_lines USING (server, entry) WHERE server = :server AND bowler = :bowler""").bind("bowler", bowler).mapTo(int.class).list();
    }

    /** Gives a bowler another id in every season. It reads none, so it reaches one that cannot be read. */
    public void replace(Server server, String bowler, String id) {
        sql.update(server, """
                        DELETE FROM league_averages WHERE server = :server AND bowler = :bowler
                        AND entry IN (SELECT entry FROM league_averages WHERE server = :server AND bowler = :id)""").bind("bowler", bowler).bind("id", id).execute();
        int rows = WITH_BOWLERS.stream()
                .mapToInt(table -> sql.update(
                                server,
                                "UPDATE " + table + " SET bowler = :id WHERE server = :server AND bowler = :bowler")
                        .bind("bowler", bowler)
                        .bind("id", id)
                        .execute())
                .sum();
        if (rows > 0) {
            restamp(server, stamp(server), Ids.fresh());
        }
        new EditBook(sql).dropMentioning(server, bowler);
    }

    /** Deletes a server's seasons whose numbers the other has too, and gives the number of rows. Their games stay. */
    public int dropSeasonsOf(Server other, Server server) {
        String clashing = "server = :server AND season IN (SELECT season FROM league_seasons WHERE server = :other)";
        Function<String, String> under =
                parent -> "server = :server AND entry IN (SELECT entry FROM " + parent + " WHERE " + clashing + ")";
        Stream<String> statements = Stream.of(
                        SETUP.stream().map(table -> table + " WHERE " + under.apply("league_seasons")),
                        Stream.of("league_lines WHERE " + under.apply("league_sheets")),
                        Stream.of("league_sheets", "league_edits", "league_seasons")
                                .map(table -> table + " WHERE " + clashing))
                .flatMap(some -> some);
        return statements
                .mapToInt(rows -> sql.update(server, "DELETE FROM " + rows)
                        .bind("other", other)
                        .execute())
                .sum();
    }
}
