package pipsandpins.table.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.List;
import java.util.stream.IntStream;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.dice.DiceSource;
import pipsandpins.dice.Secret;
import pipsandpins.engine.Call;
import pipsandpins.game.GameList;
import pipsandpins.store.Proofs;
import pipsandpins.store.Store;
import pipsandpins.table.Table;

/** The secret and the dice of the caller's last finished game in a channel, or else of the channel's last. */
record TableProof(Tables tables, GameList games, DiceSource dice) {
    List<Block> blocks(Call call) {
        return tables.finished(call)
                .map(saved -> saved.game().table())
                .filter(Table::started)
                .findFirst()
                .map(table -> new Proofs.Proof(
                        table.game(), table.secret(), table.history().drawn()))
                .or(() -> call.read(Store::proofs, proofs -> proofs.in(call.channel())))
                .filter(proof -> games.find(proof.game()).isPresent())
                .map(proof -> shown(call, proof))
                .orElse(List.of());
    }

    private List<Block> shown(Call call, Proofs.Proof proof) {
        Secret secret = proof.secret();
        List<Integer> faces = IntStream.range(0, proof.drawn())
                .mapToObj(index -> dice.die(secret, index).face())
                .toList();
        String json = JsonNodeFactory.instance
                        .objectNode()
                        .put("game", proof.game())
                        .put("commitment", secret.commitment())
                        .put("secret", secret.hex())
                        .putPOJO("faces", faces)
                + "\n";
        return List.of(
                Block.paragraph(call.words()
                        .text(
                                "verify.proof",
                                call.words().text("game." + proof.game()),
                                secret.commitment(),
                                secret.hex(),
                                faces.size())),
                call.attach(new Attachment("dice.json", () -> json.getBytes(UTF_8))));
    }
}
