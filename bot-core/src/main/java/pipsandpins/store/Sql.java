package pipsandpins.store;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;
import org.jdbi.v3.core.statement.Update;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Server;

/** Jdbi on one connection. Every value is bound by name, and none is ever part of a statement's text. */
public final class Sql {
    private final Handle handle;
    private final List<Change> repairs = new ArrayList<>();

    Sql(Handle handle) {
        this.handle = handle;
    }

    /** The part of the store that a feature's own queries make. */
    public static <P> Function<Store, P> part(Function<Sql, P> queries) {
        return queries.compose(Store::sql);
    }

    public Query query(String text) {
        return handle.createQuery(text);
    }

    /** Binds {@code :server}. */
    public Query query(Server server, String text) {
        return query(text).bind("server", server);
    }

    /** Binds {@code :server} and {@code :channel}. */
    public Query query(Channel channel, String text) {
        return query(channel.server(), text).bind("channel", channel.id());
    }

    public Update update(String text) {
        return handle.createUpdate(text);
    }

    public Update update(Server server, String text) {
        return update(text).bind("server", server);
    }

    public Update update(Channel channel, String text) {
        return update(channel.server(), text).bind("channel", channel.id());
    }

    /** Adds rows of texts and numbers, in this order. */
    public void insert(String table, List<String> columns, List<List<Object>> rows) {
        try {
            new BulkInsert(table, columns, rows).run(handle.getConnection());
        } catch (SQLException e) {
            throw new UnableToExecuteStatementException(e, null);
        }
    }

    /** Notes what a read has found to need mending. The write follows once the read is over. */
    void repair(Change change) {
        repairs.add(change);
    }

    List<Change> repairs() {
        return repairs;
    }
}
