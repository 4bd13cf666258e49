package pipsandpins.store;

import java.util.Optional;
import org.jdbi.v3.core.Handle;
import pipsandpins.chat.Channel;
import pipsandpins.dice.Secret;
import pipsandpins.table.Table;

/** The secret of each channel's last finished game. A running game's secret never comes here. */
public final class Proofs {
    public record Proof(String game, Secret secret, int drawn) {}

    private final Handle handle;

    Proofs(Handle handle) {
        this.handle = handle;
    }

    public void keep(Channel channel, Table ended) {
        handle.execute(
                """
        INSERT INTO proofs (server, channel, game, secret, drawn) VALUES (?, ?, ?, ?, ?)
        ON CONFLICT (server, channel) DO UPDATE SET game = excluded.game, secret = excluded.secret, drawn = excluded.drawn""",
                channel.server().key(),
                channel.id(),
                ended.game(),
                ended.secret().hex(),
                ended.history().drawn());
    }

    public Optional<Proof> in(Channel channel) {
        return handle.select(
                        "SELECT game, secret, drawn FROM proofs WHERE server = ? AND channel = ?",
                        channel.server().key(),
                        channel.id())
                .map((row, context) -> new Proof(row.getString(1), new Secret(row.getString(2)), row.getInt(3)))
                .findOne();
    }
}
