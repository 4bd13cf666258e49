package pipsandpins.store;

import org.jdbi.v3.core.Handle;

/** The queries, on one connection. Use it only inside the {@link Database} call that handed it out. */
public final class Store {

    private final Sql sql;
    private boolean visitsMayChange;

    Store(Handle connection) {
        sql = new Sql(connection);
    }

    /** For a feature that keeps its queries in its own package. */
    public Sql sql() {
        return sql;
    }

    /** Whether the work may have changed what a {@link Servers.Visit} holds. */
    boolean visitsMayChange() {
        return visitsMayChange;
    }

    void noteThatVisitsMayChange() {
        visitsMayChange = true;
    }

    public GameRows games() {
        return new GameRows(sql);
    }

    public Players players() {
        noteThatVisitsMayChange();
        return new Players(sql);
    }

    public Servers servers() {
        noteThatVisitsMayChange();
        return new Servers(sql);
    }

    public Events events() {
        return new Events(sql);
    }

    public Jobs jobs() {
        return new Jobs(this);
    }
}
