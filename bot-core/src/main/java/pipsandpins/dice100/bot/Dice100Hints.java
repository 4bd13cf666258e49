package pipsandpins.dice100.bot;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.DoubleFunction;
import pipsandpins.chat.Option;
import pipsandpins.chat.Text;
import pipsandpins.dice100.Advice;
import pipsandpins.dice100.Game;
import pipsandpins.dice100.Rules;
import pipsandpins.dice100.Strategy;
import pipsandpins.engine.Arguments;
import pipsandpins.engine.Refusal;
import pipsandpins.table.Decision;
import pipsandpins.table.Level;
import pipsandpins.table.Move;
import pipsandpins.table.bot.game.Hints;
import pipsandpins.table.bot.game.Race;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.text.Words;

/** The solver's advice in words. A position has the {@code standard} dice and goal unless it says otherwise. */
record Dice100Hints(Rules standard) implements Hints<Game> {
    /** Pick is not solved. */
    static Text ruleOfThumb(Game game, ShownTable shown) {
        Words words = shown.words();
        return Strategy.choose(game, Level.PERFECT, Solvers::of) instanceof Move.Roll roll
                        && !roll.positions().isEmpty()
                ? words.text("hint.pick", roll.positions().size())
                : words.text("hint.no-choice");
    }

    @Override
    public Text atTheTable(Game game, ShownTable shown) {
        return advice(game.rules(), Decision.of(game, Move.ROLL), shown.words());
    }

    @Override
    public List<Option> options() {
        int most = Rules.MAX_GOAL - 1;
        return List.of(
                Option.number("me", 0, most),
                Option.number("opponent", 0, most),
                Option.number("turn", 0, most),
                Option.number(Race.DICE, 1, Rules.MAX_DICE),
                Dice100Game.GOAL);
    }

    @Override
    public Text inPosition(Arguments given, Words words) {
        Rules rules = new Rules(
                given.number("dice").orElse(standard.dice()),
                given.number("goal").orElse(standard.goal()),
                false);
        Decision position = new Decision(
                0,
                given.number("me").orElse(0),
                given.number("opponent").stream().toList(),
                given.number("turn").orElse(0),
                false);
        if (position.total() + position.stake() >= rules.goal()
                || given.number("opponent").orElse(0) >= rules.goal()) {
            throw new Refusal("hint.already-won", rules.goal());
        }
        return advice(rules, position, words);
    }

    private static Text advice(Rules rules, Decision position, Words words) {
        Advice advice = Solvers.of(rules).advise(position.total(), position.opponents(), position.stake());
        boolean alone = position.opponents().isEmpty();
        DoubleFunction<Text> worth =
                value -> alone ? words.text("hint.rounds", 1 - value) : words.text("hint.chance", 100 * value);
        Text moves = position.stake() == 0
                ? words.text("hint.must-roll", worth.apply(advice.roll()))
                : words.text(
                        advice.shouldHold() ? "hint.hold" : "hint.roll",
                        worth.apply(advice.roll()),
                        worth.apply(advice.hold()));
        String opponents = position.opponents().stream().map(String::valueOf).collect(joining(", "));
        return Text.lines(
                moves,
                words.text(
                        alone ? "hint.position-alone" : "hint.position",
                        position.total(),
                        position.stake(),
                        rules.dice(),
                        rules.goal(),
                        opponents),
                position.opponents().size() > 1 ? words.text("hint.estimates") : Text.EMPTY);
    }
}
