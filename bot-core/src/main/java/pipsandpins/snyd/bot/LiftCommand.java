package pipsandpins.snyd.bot;

import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.engine.Arguments;
import pipsandpins.snyd.Action;
import pipsandpins.snyd.Snyd;
import pipsandpins.table.bot.game.MoveCommand;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.text.Words;

/** Doubts the standing bid, and ends the round. */
final class LiftCommand implements MoveCommand<Snyd> {
    private static final String NAME = "lift";

    static Button button(ShownTable shown) {
        return shown.move(shown.words().plain("snyd.button.lift"), NAME, "").as(Button.Style.DANGER);
    }

    @Override
    public Declaration declaration() {
        return Declaration.of(NAME, Declaration.Access.PERSON);
    }

    @Override
    public Action typed(Snyd game, Arguments arguments, Words words) {
        return Action.Plain.LIFT;
    }

    @Override
    public Action pressed(String value) {
        return Action.Plain.LIFT;
    }
}
