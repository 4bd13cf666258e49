package pipsandpins.daily.bot;

import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Server;
import pipsandpins.store.Sql;
import pipsandpins.store.Store;

/** When each server's evening bell is next looked at, and where it rings. */
record Evenings(Sql sql) {
    static final Function<Store, Evenings> PART = Sql.part(Evenings::new);

    record Due(Channel channel, String language, Instant dueAt) {}

    /** A time that is planned already stays. */
    void plan(Channel channel, String language, Instant time) {
        sql.update(channel, """
        INSERT INTO evenings (server, channel, language, due_at) VALUES (:server, :channel, :language, :time)
        ON CONFLICT (server) DO UPDATE SET channel = :channel, language = :language""").bind("language", language).bind("time", time).execute();
    }

    /** The longest due first. */
    List<Due> due(Instant now, Predicate<Server> owned, int most) {
        return sql.query("""
        SELECT server, channel, language, due_at FROM evenings e WHERE due_at <= :now
        AND NOT EXISTS (SELECT 1 FROM servers s WHERE s.server = e.server AND s.removed_at IS NOT NULL)
        ORDER BY due_at""")
                .bind("now", now)
                .mapTo(Due.class)
                .withStream(all -> all.filter(due -> owned.test(due.channel().server()))
                        .limit(most)
                        .toList());
    }

    void move(Server server, Instant time) {
        sql.update(server, "UPDATE evenings SET due_at = :time WHERE server = :server")
                .bind("time", time)
                .execute();
    }

    void end(Server server) {
        sql.update(server, "DELETE FROM evenings WHERE server = :server").execute();
    }
}
