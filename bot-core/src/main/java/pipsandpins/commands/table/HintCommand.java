package pipsandpins.commands.table;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.function.DoubleFunction;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.dice100.Advice;
import pipsandpins.dice100.Rules;
import pipsandpins.dice100.Solver;
import pipsandpins.engine.Arguments;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.table.Decision;
import pipsandpins.table.Level;
import pipsandpins.table.Move;
import pipsandpins.table.Play;
import pipsandpins.table.Table;
import pipsandpins.text.Words;

/** The best move now, or in a position given. */
record HintCommand(Dealer dealer, Solvers solvers) implements Command {
    @Override
    public Declaration declaration() {
        int most = Rules.MAX_GOAL - 1;
        return Declaration.of(
                "hint",
                Declaration.Access.ANYONE,
                Option.number("me", 0, most),
                Option.number("opponent", 0, most),
                Option.number("turn", 0, most),
                Option.number("dice", 1, Rules.MAX_DICE),
                Option.number("goal", Rules.MIN_GOAL, Rules.MAX_GOAL));
    }

    @Override
    public Reply run(Call call) {
        return Reply.privately(call.arguments().values().isEmpty() ? atTheTable(call) : inPosition(call));
    }

    private Text atTheTable(Call call) {
        Table table = dealer.latest(call)
                .map(Saved::game)
                .filter(Sitting::running)
                .orElseThrow(() -> new Refusal("hint.no-game"))
                .table();
        boolean own =
                call.caller().map(User::id).equals(Optional.of(table.current().id()));
        return Text.lines(
                bestMove(call, table.play()),
                own
                        ? Text.EMPTY
                        : call.words()
                                .text(
                                        "hint.for",
                                        new SeatNames(table, call.words())
                                                .full(table.play().scores().turn())));
    }

    private Text bestMove(Call call, Play play) {
        Optional<Solver> solver = solvers.of(play);
        if (solver.isPresent()) {
            return advice(solver.get(), Decision.of(play, Move.ROLL), play.dice(), play.goal(), call.words());
        }
        if (solvers.choose(play, Level.PERFECT) instanceof Move.Roll roll
                && !roll.positions().isEmpty()) {
            return call.words().text("hint.pick", roll.positions().size());
        }
        return call.words().text("hint.no-choice");
    }

    private Text inPosition(Call call) {
        Arguments given = call.arguments();
        Rules rules = new Rules(
                given.number("dice").orElse(Rules.STANDARD.dice()),
                given.number("goal").orElse(Rules.STANDARD.goal()),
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
        return advice(solvers.of(rules), position, rules.dice(), rules.goal(), call.words());
    }

    private static Text advice(Solver solver, Decision position, int dice, int goal, Words words) {
        Advice advice = solver.advise(position.total(), position.opponents(), position.stake());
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
                        dice,
                        goal,
                        opponents),
                position.opponents().size() > 1 ? words.text("hint.estimates") : Text.EMPTY);
    }
}
