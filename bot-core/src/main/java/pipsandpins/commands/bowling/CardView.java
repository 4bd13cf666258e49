package pipsandpins.commands.bowling;

import pipsandpins.bowling.Reading;
import pipsandpins.bowling.bot.CardText;
import pipsandpins.chat.Text;
import pipsandpins.text.Words;

/**
 * Bowling games and faults as text, under the released name.
 *
 * @deprecated the reply to {@code /bowl} has the same text
 */
@Deprecated
public final class CardView {
    private CardView() {}

    public static Text fault(Reading.Fault fault, Words words) {
        return CardText.fault(fault, words);
    }

    public static Text outcome(Reading.Games games, Words words) {
        return CardText.outcome(games, words);
    }

    public static Text cards(Reading.Games games, boolean brief, Words words) {
        return CardText.cards(games, brief, words);
    }
}
