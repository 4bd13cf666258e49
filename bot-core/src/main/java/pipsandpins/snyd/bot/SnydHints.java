package pipsandpins.snyd.bot;

import pipsandpins.chat.Text;
import pipsandpins.dice.bot.Faces;
import pipsandpins.engine.Refusal;
import pipsandpins.snyd.Bid;
import pipsandpins.snyd.Sight;
import pipsandpins.snyd.Snyd;
import pipsandpins.table.bot.game.Hints;
import pipsandpins.table.bot.game.ShownTable;

/** The chance that the standing bid is true, from the asker's cup alone. */
final class SnydHints implements Hints<Snyd> {
    @Override
    public boolean secret() {
        return true;
    }

    @Override
    public Text atTheTable(Snyd game, ShownTable shown) {
        Sight sight = game.round().seenFrom(shown.viewer().orElseThrow());
        Bid bid = sight.standing().orElseThrow(() -> new Refusal("snyd.hint.no-bid"));
        return shown.words()
                .text(
                        "snyd.hint",
                        Wording.bid(bid, shown.words()),
                        Wording.percent(sight.chance(bid)),
                        Faces.digits(sight.cup().dice()),
                        sight.dice() - sight.cup().size());
    }
}
