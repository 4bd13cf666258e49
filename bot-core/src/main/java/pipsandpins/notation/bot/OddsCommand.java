package pipsandpins.notation.bot;

import java.util.List;
import java.util.Optional;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Weight;
import pipsandpins.feature.Attaching;
import pipsandpins.notation.Odds;
import pipsandpins.notation.Roll;
import pipsandpins.picture.Painter;

/** Shows the exact odds of a roll. */
record OddsCommand(Painter painter) implements Command {
    @Override
    public Declaration declaration() {
        return Declaration.of(
                "odds",
                Declaration.Access.ANYONE,
                Option.text("dice", Option.Content.FORMULA).needed());
    }

    @Override
    public Weight weight() {
        return Weight.HEAVY;
    }

    @Override
    public Reply run(Call call) {
        String text = call.arguments().text("dice").orElseThrow();
        List<Roll> rolls = FreeRolls.read(text, call.words());
        Roll first = rolls.get(0);
        OddsView view = new OddsView(
                first,
                Odds.of(first.expression(), Odds.MOST_WORK).orElseThrow(() -> new Refusal("odds.too-costly")),
                call.words());
        Optional<Attachment> picture = view.picture(Attaching.ifAllowed(call, painter));
        return Reply.of(Reply.Simply.PUBLIC, view.blocks(picture.isEmpty()))
                .with(RollView.habits(text, call.words()))
                .with(picture.map(png -> Attaching.file(call, png)).orElse(Block.NOTHING))
                .with(OddsView.firstOnly(rolls, call.words()));
    }
}
