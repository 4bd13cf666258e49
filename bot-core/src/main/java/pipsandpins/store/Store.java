package pipsandpins.store;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** The queries, on one connection. Use it only inside the {@link Database} call that handed it out. */
public final class Store {

    private final Sql sql;
    private boolean visitsMayChange;

    Store(Lease connection) {
        sql = new Sql(connection);
    }

    /** For a feature that keeps its queries in its own package. */
    @API(status = INTERNAL)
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

    /** @deprecated a feature reaches its games through its {@link StoredForm} */
    @Deprecated
    public Games<Sitting> tables() {
        return pipsandpins.bot.FirstRelease.tables(this).oneAChannel();
    }

    /** @deprecated a feature reaches its games through its {@link StoredForm} */
    @Deprecated
    public Games<LaneNight> lanes() {
        return pipsandpins.bot.FirstRelease.lanes(this).oneAChannel();
    }

    @API(status = INTERNAL)
    public GameRows games() {
        return new GameRows(sql);
    }

    public Proofs proofs() {
        return new Proofs(sql);
    }

    public DiceResults results() {
        return new DiceResults(sql);
    }

    @API(status = INTERNAL)
    public DiceNews diceNews() {
        return new DiceNews(sql);
    }

    public BowlingBook bowling() {
        return new BowlingBook(sql);
    }

    public Imports imports() {
        return new Imports(sql);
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

    @API(status = INTERNAL)
    public Jobs jobs() {
        return new Jobs(this);
    }
}
