package pipsandpins.store;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Server;
import pipsandpins.chat.User;

/** Each server's settings, and its life from the bot's arrival to the erasure of its data. */
public final class Servers {
    /**
     * A server's settings, the name under which it knows the visitor, and when the bot was removed from it.
     *
     * @param outsider whether the bot answers commands there without being a member
     * @param jobWaiting whether the server has an unfinished {@link Job}
     */
    public record Visit(
            Map<String, String> settings,
            Optional<User> known,
            Optional<Instant> removed,
            boolean outsider,
            boolean jobWaiting,
            String title) {}

    private final Sql sql;

    Servers(Sql sql) {
        this.sql = sql;
    }

    /** One query gives it all, since every request starts with it. */
    Visit visit(Server server, String player) {
        record Fact(String kind, String name, String value) {}

        Map<String, String> settings = new HashMap<>();
        Optional<User> known = Optional.empty();
        Optional<Instant> removed = Optional.empty();
        boolean outsider = false;
        boolean jobWaiting = false;
        String title = "";
        for (Fact fact : sql.query(server, """
                        SELECT 'setting' AS kind, name, value FROM settings WHERE server = :server
                        UNION ALL SELECT 'player', name, handle FROM players WHERE server = :server AND player = :player
                        UNION ALL SELECT CASE WHEN outsider = 1 THEN 'outsider' ELSE 'member' END, title,
                    COALESCE(CAST(removed_at AS TEXT), '') FROM servers WHERE server = :server
                UNION ALL
                SELECT 'job', '', '' FROM jobs WHERE\s""" + Jobs.OF_SERVER)
                .bind("player", player)
                .mapTo(Fact.class)
                .list()) {
            switch (fact.kind()) {
                case "setting" -> settings.put(fact.name(), fact.value());
                case "player" -> known = Optional.of(new User(player, fact.name(), fact.value()));

                case "job" -> jobWaiting = true;
                default -> {
                    outsider = fact.kind().equals("outsider");
                    title = fact.name();
                    removed = Optional.of(fact.value())
                            .filter(time -> !time.isEmpty())
                            .map(Long::valueOf)
                            .map(Instant::ofEpochMilli);
                }
            }
        }
        return new Visit(settings, known, removed, outsider, jobWaiting, title);
    }

    public Map<String, String> settings(Server server) {
        return visit(server, "").settings();
    }

    /** Sets a setting; an empty value puts it back to its default. */
    public void set(Server server, String name, String value) {
        register(server);
        sql.update(server, "DELETE FROM settings WHERE server = :server AND name = :name")
                .bind("name", name)
                .execute();
        if (!value.isEmpty()) {
            sql.update(server, "INSERT INTO settings (server, name, value) VALUES (:server, :name, :value)")
                    .bind("name", name)
                    .bind("value", value)
                    .execute();
        }
    }

    /** Empty where it is not known, or not needed. */
    public String title(Server server) {
        return sql.query(server, "SELECT title FROM servers WHERE server = :server")
                .mapTo(String.class)
                .findFirst()
                .orElse("");
    }

    public void rename(Server server, String title) {
        register(server);
        sql.update(server, "UPDATE servers SET title = :title WHERE server = :server")
                .bind("title", title)
                .execute();
    }

    /** The servers that know this player, and that the bot has not been removed from. */
    public List<Server> presentWith(Platform platform, String player) {
        return sql.query(
                        "SELECT server FROM players LEFT JOIN servers USING (server) WHERE player = :player AND server LIKE :platform AND removed_at IS NULL ORDER BY server")
                .bind("player", player)
                .bind("platform", platform.key() + ":%")
                .mapTo(Server.class)
                .list();
    }

    /** Makes a server known, and tells whether it was new. */
    public boolean register(Server server) {
        return sql.update(server, "INSERT INTO servers (server) VALUES (:server) ON CONFLICT DO NOTHING")
                        .execute()
                > 0;
    }

    /** Notes that the bot is in this server, and tells whether that is news. */
    public boolean arrive(Server server) {
        return seen(server, false);
    }

    /** Notes that the bot is in use in this server, as a member or not, and tells whether that is news. */
    public boolean seen(Server server, boolean outsider) {
        boolean unknown = register(server);
        int changed = sql.update(server, """
                        UPDATE servers SET removed_at = NULL, outsider = :outsider
                        WHERE server = :server AND (removed_at IS NOT NULL OR outsider <> :outsider)""").bind("outsider", outsider).execute();
        if (changed > 0 && !outsider) {
            new GameRows(sql).restartClocks(server);
        }
        return unknown || changed > 0;
    }

    /** Starts the countdown to erasure and stops the server's turn clocks. */
    public void leave(Server server, Instant now) {
        sql.update(server, "UPDATE servers SET removed_at = :now WHERE server = :server AND removed_at IS NULL")
                .bind("now", now)
                .execute();
        sql.update(server, "UPDATE games SET due_at = NULL WHERE server = :server")
                .execute();
    }

    /** The servers that the bot is a member of. */
    public List<Server> present() {
        return sql.query("SELECT server FROM servers WHERE removed_at IS NULL AND outsider = 0")
                .mapTo(Server.class)
                .list();
    }

    public List<Server> removedBefore(Instant time) {
        return sql.query("SELECT server FROM servers WHERE removed_at < :time")
                .bind("time", time)
                .mapTo(Server.class)
                .list();
    }

    boolean none() {
        return sql.query("SELECT 1 FROM servers LIMIT 1")
                .mapTo(int.class)
                .findFirst()
                .isEmpty();
    }
}
