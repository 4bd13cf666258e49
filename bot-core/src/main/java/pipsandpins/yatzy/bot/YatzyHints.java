package pipsandpins.yatzy.bot;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Option;
import pipsandpins.chat.Text;
import pipsandpins.dice.Die;
import pipsandpins.dice.bot.Faces;
import pipsandpins.engine.Arguments;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.table.Level;
import pipsandpins.table.Move;
import pipsandpins.table.bot.game.Hints;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.text.Names;
import pipsandpins.text.Words;
import pipsandpins.yatzy.Box;
import pipsandpins.yatzy.Fill;
import pipsandpins.yatzy.Plan;
import pipsandpins.yatzy.Yatzy;

/** The solver's advice in words. */
final class YatzyHints implements Hints<Yatzy> {
    private static final int MOST_UPPER = 105;

    @Override
    public Text atTheTable(Yatzy game, ShownTable shown) {
        return advice(Plan.of(game.sheet(), Level.PERFECT), game.hand(), game.throwsLeft(), shown.words());
    }

    @Override
    public List<Option> options() {
        return List.of(
                Option.text("open"),
                Option.number("upper", 0, MOST_UPPER),
                Option.text("hand"),
                Option.number("throws", 0, Yatzy.THROWS - 1));
    }

    /** Unless told otherwise: an empty sheet, just after the first throw, or before it if there is no hand. */
    @Override
    public Text inPosition(Arguments given, Words words) {
        List<Box> open = given.text("open")
                .map(typed -> Stream.of(typed.split("[,;]"))
                        .filter(name -> !name.isBlank())
                        .map(name -> Wording.box(name, words))
                        .distinct()
                        .sorted()
                        .toList())
                .orElse(List.of(Box.values()));
        if (open.isEmpty()) {
            throw new Refusal("yatzy.no-open-box");
        }
        List<Die> hand = given.text("hand")
                .map(typed -> Wording.dice(typed)
                        .filter(dice -> dice.size() == Yatzy.DICE)
                        .orElseThrow(() -> new Refusal("yatzy.no-hand", Names.quote(typed))))
                .orElse(List.of());
        if (hand.isEmpty() && given.number("throws").isPresent()) {
            throw new Refusal("yatzy.throws-need-hand");
        }
        return advice(
                Plan.exact(open, given.number("upper").orElse(0)),
                hand,
                given.number("throws").orElse(Yatzy.THROWS - 1),
                words);
    }

    private static Text advice(Plan plan, List<Die> hand, int throwsLeft, Words words) {
        Plan.Advice best = plan.best(hand, throwsLeft);
        return Text.lines(
                words.text("yatzy.hint", Wording.move(hand, best.move(), words).toString(), best.toCome()),
                Text.of(Text.Style.CODE, command(hand, best.move())),
                words.text("yatzy.for-points"));
    }

    private static String command(List<Die> hand, Move move) {
        if (move instanceof Fill fill) {
            return "/score " + Words.key(fill.box());
        }
        List<Die> kept = Yatzy.kept(hand, move);
        return hand.isEmpty() ? "/roll" : "/keep " + (kept.isEmpty() ? "none" : Faces.digits(kept));
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return Map.of(
                "open",
                Suggester.among(call -> new ScoreCommand().suggestions(Optional.empty(), call.words()))
                        .inAList());
    }
}
