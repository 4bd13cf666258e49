package pipsandpins.standings;

import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Weight;
import pipsandpins.feature.Days;

/** The last seven days. */
record RecapCommand(RecapView view) implements Command {
    @Override
    public Declaration declaration() {
        return Declaration.of("recap", Declaration.Access.ANYONE);
    }

    @Override
    public Weight weight() {
        return Weight.HEAVY;
    }

    @Override
    public Reply run(Call call) {
        return view.of(call, Days.weekUpTo(call.today()), Reply.Simply.PUBLIC)
                .orElseThrow(() -> new Refusal("recap.empty"));
    }
}
