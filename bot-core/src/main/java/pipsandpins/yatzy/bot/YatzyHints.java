package pipsandpins.yatzy.bot;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import pipsandpins.chat.Option;
import pipsandpins.chat.Text;
import pipsandpins.dice.Die;
import pipsandpins.dice.bot.Faces;
import pipsandpins.engine.Arguments;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.table.Move;
import pipsandpins.table.bot.game.Hints;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.text.Names;
import pipsandpins.text.Words;
import pipsandpins.yatzy.Box;
import pipsandpins.yatzy.Fill;
import pipsandpins.yatzy.OpenBoxes;
import pipsandpins.yatzy.Plan;
import pipsandpins.yatzy.Position;
import pipsandpins.yatzy.Yatzy;
import pipsandpins.yatzy.YatzyRules;

/** The solver's advice in words. */
record YatzyHints(YatzyRules rules) implements Hints<Yatzy> {
    private static final int MOST_UPPER = 105;

    @Override
    public Text atTheTable(Yatzy game, ShownTable shown) {
        return advice(Position.of(game), shown.words());
    }

    @Override
    public List<Option> options() {
        return List.of(
                Option.text("open"),
                Option.number("upper", 0, MOST_UPPER),
                Option.text("hand"),
                Option.number("throws", 0, Yatzy.THROWS - 1));
    }

    /** Unless told otherwise: an empty sheet, just after the first throw, or before it if there is no hand. A filled Yatzy box holds 50. */
    @Override
    public Text inPosition(Arguments given, Words words) {
        List<Box> open =
                given.text("open").map(typed -> Wording.boxes(typed, words)).orElse(rules.boxes());
        if (open.isEmpty()) {
            throw new Refusal("yatzy.no-open-box");
        }
        for (Box box : open) {
            if (!rules.boxes().contains(box)) {
                throw new Refusal(
                        "yatzy.not-on-the-sheet", Wording.name(box, words), Wording.names(rules.boxes(), words));
            }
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
                new Position(
                        OpenBoxes.of(rules, open, true),
                        given.number("upper").orElse(0),
                        hand,
                        given.number("throws").orElse(Yatzy.THROWS - 1)),
                words);
    }

    private static Text advice(Position position, Words words) {
        List<Die> hand = position.hand();
        Plan.Advice best = position.moves().get(0);
        return Text.lines(
                words.text(
                        "yatzy.hint",
                        Wording.move(position.open(), hand, best.move(), words).toString(),
                        best.toCome()),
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
