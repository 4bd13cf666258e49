package pipsandpins.store;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** The queries, on one connection. Use it only inside the {@link Database} call that handed it out. */
public final class Store {

    private final Sql sql;
    private boolean usedServersOrPlayers;

    Store(Lease connection) {
        sql = new Sql(connection);
    }

    /** For a feature that keeps its queries in its own package. */
    @API(status = INTERNAL)
    public Sql sql() {
        return sql;
    }

    boolean usedServersOrPlayers() {
        return usedServersOrPlayers;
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
        usedServersOrPlayers = true;
        return new Players(sql);
    }

    public Servers servers() {
        usedServersOrPlayers = true;
        return new Servers(sql);
    }

    public Events events() {
        return new Events(sql);
    }
}
