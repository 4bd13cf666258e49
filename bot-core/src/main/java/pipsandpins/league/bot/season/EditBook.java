package pipsandpins.league.bot.season;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pipsandpins.chat.Server;
import pipsandpins.league.TeamSheet;
import pipsandpins.store.Json;
import pipsandpins.store.Sql;
import pipsandpins.store.Store;

/** The {@link Edit}s that a league's latest buttons stand for. */
public record EditBook(Sql sql) {
    public static final Function<Store, EditBook> PART = Sql.part(EditBook::new);

    public static final Json JSON = new Json(json -> json.addMixIn(TeamSheet.Line.class, Json.AsArray.class)
            .addMixIn(Edit.class, Json.WithType.class)
            .registerSubtypes(Edit.class.getPermittedSubclasses()));

    /** Enough to keep every Undo of one league night with 32 teams of five, sent line by line. */
    private static final int KEPT = 200;

    public void add(Server server, int season, String button, Edit edit) {
        drop(server, button);
        sql.update(
                        server,
                        "INSERT INTO league_edits (server, season, button, edit) VALUES (:server, :season, :button, :edit)")
                .bind("season", season)
                .bind("button", button)
                .bind("edit", JSON.write(edit))
                .execute();
        sql.update(server, """
                        DELETE FROM league_edits WHERE server = :server
                        AND id NOT IN (SELECT id FROM league_edits WHERE server = :server ORDER BY id DESC LIMIT :kept)""").bind("kept", KEPT).execute();
    }

    Optional<Edit> find(Server server, int season, String button) {
        return sql.query(
                        server,
                        "SELECT edit FROM league_edits WHERE server = :server AND season = :season AND button = :button")
                .bind("season", season)
                .bind("button", button)
                .mapTo(String.class)
                .findFirst()
                .map(edit -> JSON.read(edit, Edit.class));
    }

    /** The buttons whose ids start like this, the oldest first. */
    public List<String> starting(Server server, String start) {
        return sql.query(
                        server,
                        "SELECT button FROM league_edits WHERE server = :server AND button LIKE :start ORDER BY id")
                .bind("start", start + "%")
                .mapTo(String.class)
                .list();
    }

    void drop(Server server, String button) {
        sql.update(server, "DELETE FROM league_edits WHERE server = :server AND button = :button")
                .bind("button", button)
                .execute();
    }

    void dropAll(Server server) {
        sql.update(server, "DELETE FROM league_edits WHERE server = :server").execute();
    }

    void dropMentioning(Server server, String player) {
        sql.update(server, "DELETE FROM league_edits WHERE server = :server AND REPLACE(edit, :id, '') <> edit")
                .bind("id", JSON.write(player))
                .execute();
    }
}
