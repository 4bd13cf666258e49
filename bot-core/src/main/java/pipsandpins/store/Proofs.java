package pipsandpins.store;

import java.util.Optional;
import pipsandpins.chat.Channel;
import pipsandpins.dice.Secret;
import pipsandpins.table.Table;

/** The secret of each channel's last finished game. A running game's secret never comes here. */
public final class Proofs {
    public record Proof(String game, Secret secret, int drawn) {}

    private final Sql sql;

    Proofs(Sql sql) {
        this.sql = sql;
    }

    public void keep(Channel channel, Table ended) {
        sql.of(channel, """
                        INSERT INTO proofs (server, channel, game, secret, drawn) VALUES (:server, :channel, :game, :secret, :drawn)
                        ON CONFLICT (server, channel)
                        DO UPDATE SET game = excluded.game, secret = excluded.secret, drawn = excluded.drawn""")
                .bind("game", ended.game())
                .bind("secret", ended.secret().hex())
                .bind("drawn", ended.history().drawn())
                .run();
    }

    public Optional<Proof> in(Channel channel) {
        return sql.of(channel, "SELECT game, secret, drawn FROM proofs WHERE server = :server AND channel = :channel")
                .first(row -> new Proof(row.text("game"), new Secret(row.text("secret")), row.integer("drawn")));
    }
}
