package pipsandpins.table.bot.records;

import java.util.Optional;
import java.util.function.Function;
import pipsandpins.chat.Channel;
import pipsandpins.dice.Secret;
import pipsandpins.store.Sql;
import pipsandpins.store.Store;
import pipsandpins.table.Table;

/** The secret of each channel's last finished game. A running game's secret never comes here. */
public final class Proofs {
    public static final Function<Store, Proofs> PART = Sql.part(Proofs::new);

    /** With {@code together}, everyone played at once, on dice that go by turn and throw. */
    public record Proof(String game, Secret secret, int drawn, boolean together) {
        public static Proof of(Table ended) {
            return new Proof(
                    ended.game(),
                    ended.secret(),
                    ended.history().drawn(),
                    ended.together().isPresent());
        }
    }

    private final Sql sql;

    Proofs(Sql sql) {
        this.sql = sql;
    }

    void keep(Channel channel, Table ended) {
        sql.update(channel, """
                        INSERT INTO proofs (server, channel, game, secret, drawn, together)
                VALUES (:server, :channel, :game, :secret, :drawn, :together)
                        ON CONFLICT (server, channel)
                        DO UPDATE SET game = :game, secret = :secret, drawn = :drawn, together = :together""")
                .bind("game", ended.game())
                .bind("secret", ended.secret().hex())
                .bind("drawn", ended.history().drawn())
                .bind("together", ended.together().isPresent())
                .execute();
    }

    public Optional<Proof> in(Channel channel) {
        return sql.query(
                        channel,
                        "SELECT game, secret, drawn, together FROM proofs WHERE server = :server AND channel = :channel")
                .map(row -> new Proof(
                        row.getColumn("game", String.class),
                        new Secret(row.getColumn("secret", String.class)),
                        row.getColumn("drawn", Integer.class),
                        row.getColumn("together", Boolean.class)))
                .findFirst();
    }
}
