package pipsandpins.dice100.bot;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.coach.Yardstick;
import pipsandpins.dice100.Advice;
import pipsandpins.dice100.Game;
import pipsandpins.dice100.Rules;
import pipsandpins.feature.Puzzles;
import pipsandpins.table.Decision;
import pipsandpins.table.Move;
import pipsandpins.table.bot.game.Coach;
import pipsandpins.text.Words;

/** Judges the choice between rolling and holding. A position is the dice, the goal, the total, the stake and each opponent's total. */
final class Dice100Coach implements Coach<Game>, Puzzles {
    private static final String HOLD = "hold";

    /** Smaller differences are rounding, not mistakes. */
    private static final double NEGLIGIBLE = 1e-9;

    // The computers' mean cost of a choice in standard games, which a test checks. Alone the unit is rounds, and
    // otherwise the chance of winning. Measured with two players, since with more the easy computer's greed pays.
    private static final Yardstick ONE_DIE_ALONE = new Yardstick(0.002, 0.085);
    private static final Yardstick ONE_DIE = new Yardstick(0.0023, 0.005);
    private static final Yardstick MORE_DICE_ALONE = new Yardstick(0.02, 0.35);
    private static final Yardstick MORE_DICE = new Yardstick(0.0096, 0.019);

    private record Position(Rules rules, int total, int stake, List<Integer> opponents) {
        static Position of(Game game) {
            Decision faced = Decision.of(game, Move.ROLL);
            return new Position(game.rules(), faced.total(), faced.stake(), faced.opponents());
        }

        static Position read(String text) {
            List<Integer> numbers =
                    Stream.of(text.split(" ")).map(Integer::valueOf).toList();
            return new Position(
                    new Rules(numbers.get(0), numbers.get(1), false),
                    numbers.get(2),
                    numbers.get(3),
                    numbers.subList(4, numbers.size()));
        }

        String written() {
            return Stream.concat(Stream.of(rules.dice(), rules.goal(), total, stake), opponents.stream())
                    .map(String::valueOf)
                    .collect(joining(" "));
        }

        Advice advice() {
            return Solvers.of(rules).advise(total, opponents, stake);
        }
    }

    @Override
    public Optional<String> position(Game game) {
        // No grading once all opponents have left: costs would be in rounds, but the yardstick is in winning chances.
        boolean leftAlone =
                game.scores().playing().size() == 1 && game.scores().totals().size() > 1;
        return game.stake() > 0 && !leftAlone ? Optional.of(Position.of(game).written()) : Optional.empty();
    }

    @Override
    public double cost(Game game, Move move) {
        double cost = Position.of(game).advice().cost(move instanceof Move.Hold);
        return cost < NEGLIGIBLE ? 0 : cost;
    }

    @Override
    public Yardstick yardstick(Game game) {
        boolean alone = game.scores().totals().size() == 1;
        if (game.dice() == 1) {
            return alone ? ONE_DIE_ALONE : ONE_DIE;
        }
        return alone ? MORE_DICE_ALONE : MORE_DICE;
    }

    @Override
    public Puzzles puzzles() {
        return this;
    }

    @Override
    public Question ask(String text, String draft, Buttons buttons, Words words) {
        Position position = Position.read(text);
        String opponents = position.opponents().stream().map(String::valueOf).collect(joining(", "));
        return new Question(
                List.of(Block.paragraph(words.text(
                        opponents.isEmpty() ? "puzzle.race-alone" : "puzzle.race",
                        position.total(),
                        position.stake(),
                        position.rules().dice(),
                        position.rules().goal(),
                        opponents))),
                List.of(List.of(
                        buttons.answering(words.plain("button.roll"), "roll").as(Button.Style.MAIN),
                        buttons.answering(words.plain("button.hold-stake", position.stake()), HOLD)
                                .as(Button.Style.GOOD))));
    }

    @Override
    public Verdict judge(String text, String move, Words words) {
        Position position = Position.read(text);
        Advice advice = position.advice();
        double difference = advice.cost(!advice.shouldHold());
        int opponents = position.opponents().size();
        return new Verdict(
                move.equals(HOLD) == advice.shouldHold(),
                words.text(
                        opponents == 0
                                ? "puzzle.by-rounds"
                                : opponents == 1 ? "puzzle.by-chance" : "puzzle.by-estimate",
                        words.plain(advice.shouldHold() ? "button.hold" : "button.roll"),
                        words.hundredths(opponents == 0 ? difference : 100 * difference)));
    }
}
