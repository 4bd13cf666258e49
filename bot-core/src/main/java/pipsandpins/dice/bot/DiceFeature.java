package pipsandpins.dice.bot;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.feature.Category;
import pipsandpins.feature.Feature;
import pipsandpins.feature.HasIcons;
import pipsandpins.feature.HasProofs;

/** The dice's icons, and {@code /verify}, which reveals the secrets of the given features' finished games. */
public record DiceFeature(List<HasProofs> features) implements Feature, HasIcons, Command {
    public static final Category CATEGORY = new Category("dice");

    @Override
    public String topic() {
        return "dice";
    }

    @Override
    public Category category() {
        return CATEGORY;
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
    public Map<String, Supplier<byte[]>> icons() {
        return Faces.pictures();
    }
}
