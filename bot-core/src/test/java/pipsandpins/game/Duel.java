package pipsandpins.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import pipsandpins.dice.Dice;
import pipsandpins.dice.Die;
import pipsandpins.table.GameState;
import pipsandpins.table.Move;
import pipsandpins.table.Objection;
import pipsandpins.table.Play;
import pipsandpins.table.Reason;
import pipsandpins.table.Scoreboard;
import pipsandpins.table.Turn;

/** A game for the tests that is unlike Pig: all move at once, in secret. Each throws once or twice, and then stands. */
record Duel(int dice, Scoreboard scores, List<Turn> turns) implements GameState<Duel, Duel.Action> {
    enum Action implements Move.Own {
        THROW,
        STAND
    }

    enum Why implements Reason {
        NO_THROWS_LEFT
    }

    @Override
    public Class<Action> moveType() {
        return Action.class;
    }

    @Override
    public Turn latest() {
        return turns.get(scores.turn());
    }

    @Override
    public List<Integer> winners() {
        return turns.stream().anyMatch(Turn::open) ? List.of() : scores.leaders();
    }

    @Override
    public Optional<Play> withMover(int seat) {
        return turns.get(seat).open()
                ? Optional.of(with(new Scoreboard(scores.totals(), scores.out(), seat, 1, 1)))
                : Optional.empty();
    }

    @Override
    public Optional<Reason> check(Action move) {
        if (move == Action.STAND) {
            return midTurn() ? Optional.empty() : Optional.of(Objection.THROW_FIRST);
        }
        return latest().hands().size() < 2 ? Optional.empty() : Optional.of(Why.NO_THROWS_LEFT);
    }

    @Override
    public Duel after(Action move, Dice source) {
        if (move == Action.STAND) {
            return timeOut();
        }
        List<Die> hand = source.next(dice);
        return next(scores, latest().threw(hand, Die.sum(hand), 0));
    }

    @Override
    public Duel timeOut() {
        return next(scores.bank(latest().points()), latest().ended(Turn.Status.BANKED));
    }

    @Override
    public Duel with(Scoreboard next) {
        return new Duel(
                dice,
                next,
                IntStream.range(0, next.totals().size())
                        .mapToObj(seat -> seat < turns.size() ? turns.get(seat) : Turn.of(seat))
                        .toList());
    }

    @Override
    public Duel reset(int players) {
        return new Duel(dice, Scoreboard.of(1), List.of()).with(Scoreboard.of(players));
    }

    private Duel next(Scoreboard next, Turn turn) {
        List<Turn> all = new ArrayList<>(turns);
        all.set(turn.seat(), turn);
        return new Duel(dice, next, all);
    }
}
