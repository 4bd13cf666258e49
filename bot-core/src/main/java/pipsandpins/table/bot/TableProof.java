package pipsandpins.table.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.IntStream;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.dice.DiceSource;
import pipsandpins.dice.Secret;
import pipsandpins.engine.Call;
import pipsandpins.feature.Attaching;
import pipsandpins.table.OwnTables;
import pipsandpins.table.Table;
import pipsandpins.table.bot.game.AllAtOnce;
import pipsandpins.table.bot.game.GameList;
import pipsandpins.table.bot.game.TableGame;
import pipsandpins.table.bot.moves.TableStore;
import pipsandpins.table.bot.records.Proofs;

/** The secret and the dice of the caller's last finished game in a channel, or else of the channel's last. */
record TableProof(TableStore tables, GameList games, DiceSource dice) {
    List<Block> blocks(Call call) {
        return tables.finished(call)
                .map(saved -> saved.game().table())
                .filter(Table::started)
                .findFirst()
                .map(Proofs.Proof::of)
                .or(() -> call.read(Proofs.PART, proofs -> proofs.in(call.channel())))
                .filter(proof -> games.find(proof.game()).isPresent())
                .map(proof -> shown(call, proof))
                .orElse(List.of());
    }

    private List<Block> shown(Call call, Proofs.Proof proof) {
        Secret secret = proof.secret();
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("game", proof.game())
                .put("commitment", secret.commitment())
                .put("secret", secret.hex());
        if (proof.together()) {
            json.putPOJO("turns", byTurnAndThrow(games.named(proof.game()), secret));
        } else {
            json.putPOJO(
                    "faces",
                    IntStream.range(0, proof.drawn())
                            .mapToObj(index -> dice.die(secret, index).face())
                            .toList());
        }
        return List.of(
                Block.paragraph(call.words()
                        .text(
                                proof.together() ? "verify.proof-together" : "verify.proof",
                                call.words().text("game." + proof.game()),
                                secret.commitment(),
                                secret.hex(),
                                proof.drawn())),
                Attaching.file(call, new Attachment("dice.json", () -> (json + "\n").getBytes(UTF_8))));
    }

    private static List<List<List<Integer>>> byTurnAndThrow(TableGame<?> game, Secret secret) {
        AllAtOnce<?> rules = game.allAtOnce().orElseThrow();
        return OwnTables.faces(
                secret, rules.turns(), rules.throwsATurn(), game.standard().dice());
    }
}
