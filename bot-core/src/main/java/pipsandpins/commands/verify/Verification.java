package pipsandpins.commands.verify;

import java.time.Instant;
import java.util.List;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.feature.Feature;
import pipsandpins.feature.Interest;
import pipsandpins.store.Change;
import pipsandpins.store.Reads;

/** {@code /verify}: reveals the dice secrets of the given features' finished games. */
public record Verification(List<Feature> features) implements Feature, Command {
    @Override
    public String topic() {
        return "dice";
    }

    @Override
    public Interest interest() {
        return Interest.DICE;
    }

    @Override
    public List<Command> commands() {
        return List.of(this);
    }

    @Override
    public Declaration declaration() {
        return Declaration.of("verify", Declaration.Access.ANYONE);
    }

    @Override
    public Reply run(Call call) {
        Reply reply = Reply.of(
                Reply.Simply.PUBLIC,
                features.stream()
                        .flatMap(feature -> feature.proofs(call).stream())
                        .toList());
        if (reply.blocks().isEmpty()) {
            throw new Refusal("verify.none");
        }
        return call.lacks(Request.Ability.ATTACH)
                .map(permission -> reply.withoutFiles().withLine(call.words().text("permission.files", permission)))
                .orElse(reply);
    }

    @Override
    public Change forget(Call call, String player) {
        return Change.NONE;
    }

    @Override
    public Change prune(Reads reads, Instant now) {
        return Change.NONE;
    }
}
