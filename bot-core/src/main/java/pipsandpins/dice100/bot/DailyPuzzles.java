package pipsandpins.dice100.bot;

import java.util.List;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.daily.DailyChoices;
import pipsandpins.daily.DailyRound;
import pipsandpins.feature.Puzzles;
import pipsandpins.text.Words;

/** A stake, to roll on or hold. */
final class DailyPuzzles implements Puzzles {
    private static final String HOLD = "hold";

    @Override
    public Question ask(String position, String draft, Buttons buttons, Words words) {
        return new Question(
                List.of(Block.paragraph(words.text("dice100.daily.puzzle", position))),
                List.of(List.of(
                        buttons.answering(words.plain("button.roll"), "roll").as(Button.Style.MAIN),
                        buttons.answering(words.plain("button.hold"), HOLD).as(Button.Style.GOOD))));
    }

    @Override
    public Verdict judge(String position, String move, Words words) {
        int stake = Integer.parseInt(position);
        boolean shouldHold = stake >= DailyRound.PAR_HOLDS_AT;
        return new Verdict(
                move.equals(HOLD) == shouldHold,
                words.text(
                        "dice100.daily.puzzle.answer",
                        words.plain(shouldHold ? "button.hold" : "button.roll"),
                        DailyChoices.cost(stake, !shouldHold),
                        DailyRound.PAR_HOLDS_AT - 1));
    }
}
