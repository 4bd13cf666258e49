package pipsandpins.commands.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.List;
import java.util.stream.IntStream;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.dice.DiceSource;
import pipsandpins.dice.Secret;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Proofs;
import pipsandpins.store.Store;

/** Reveals the secret and the dice of the channel's last finished game. */
record VerifyCommand(DiceSource dice) implements Command {
    @Override
    public Declaration declaration() {
        return Declaration.of("verify", Declaration.Access.ANYONE);
    }

    @Override
    public Reply run(Call call) {
        Proofs.Proof proof = call.read(Store::proofs, proofs -> proofs.in(call.channel()))
                .orElseThrow(() -> new Refusal("verify.none"));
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
        Reply reply = Reply.publicly(call.words()
                .text(
                        "verify.proof",
                        call.words().text("game." + proof.game()),
                        secret.commitment(),
                        secret.hex(),
                        faces.size()));
        return call.lacks(Request.Ability.ATTACH)
                .map(permission -> reply.withLine(call.words().text("permission.files", permission)))
                .orElseGet(() -> reply.with(call.attach(new Attachment("dice.json", () -> json.getBytes(UTF_8)))));
    }
}
