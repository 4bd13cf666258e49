package pipsandpins.dice100;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import pipsandpins.dice.Dice;
import pipsandpins.table.Move;
import pipsandpins.table.Objection;
import pipsandpins.table.Play;
import pipsandpins.table.Reason;
import pipsandpins.table.Scoreboard;
import pipsandpins.table.Turn;

/**
 * A game of Dice100. Every move returns a new game.
 *
 * @param lastThrown how many dice the latest throw used
 */
public record Game(Rules rules, Scoreboard scores, Turn latest, int lastThrown) implements Play {
    public static Game start(Rules rules, int players) {
        return new Game(rules, Scoreboard.of(players), Turn.of(0), 0);
    }

    public Game roll(Dice dice) {
        return play(Move.ROLL, dice);
    }

    public Game hold() {
        return play(Move.HOLD, Dice.showing());
    }

    public List<Integer> totals() {
        return scores.totals();
    }
    /** Every turn is a round, bust or not. */
    public int round() {
        return scores.round();
    }
    /** The seat whose turn it is, counted from 0. */
    public int turn() {
        return scores.turn();
    }

    public Optional<Integer> winner() {
        return winners().stream().findFirst();
    }

    public Game reset() {
        return reset(scores.playing().size());
    }

    @Override
    public Game reset(int players) {
        return start(rules, players);
    }

    @Override
    public int dice() {
        return rules.dice();
    }

    @Override
    public int goal() {
        return rules.goal();
    }

    @Override
    public List<Integer> winners() {
        return scores.best() >= goal() ? scores.leaders() : List.of();
    }

    /** The most dice that the player may pick now; 0 when the next throw is of all dice. */
    public int mostToPick() {
        return rules.pick() && stake() > 0 ? lastThrown - 1 : 0;
    }

    /** The move that throws the lowest dice again. */
    public Move rollLowest(int count) {
        return new Move.Roll(new Round(latest.lastHand()).lowest(count));
    }

    @Override
    public Optional<Reason> objection(Move move) {
        if (over()) {
            return Optional.of(Objection.GAME_OVER);
        }
        if (move instanceof Move.Hold) {
            return stake() > 0 ? Optional.empty() : Optional.of(Objection.THROW_FIRST);
        }
        if (!(move instanceof Move.Roll roll)) {
            return Optional.of(Objection.NOT_ALLOWED);
        }
        Set<Integer> picked = Set.copyOf(roll.positions());
        if (mostToPick() == 0) {
            return picked.isEmpty()
                    ? Optional.empty()
                    : Optional.of(rules.pick() ? Objection.THROW_FIRST : Objection.ALL_DICE_ONLY);
        }
        if (picked.stream().anyMatch(position -> position < 0 || position >= dice())) {
            return Optional.of(Objection.NO_SUCH_DIE);
        }
        return picked.isEmpty() || picked.size() > mostToPick() ? Optional.of(Objection.PICK_FEWER) : Optional.empty();
    }

    @Override
    public Game play(Move move, Dice dice) {
        requireAllowed(move);
        return move instanceof Move.Roll roll
                ? roll(Set.copyOf(roll.positions()), dice)
                : end(latest.ended(Turn.Status.BANKED));
    }

    @Override
    public Game timeOut(Dice dice) {
        return timeOut();
    }

    /** Ends the turn of a player who is out of time, banking what is at stake. */
    public Game timeOut() {
        return end(current().ended(Turn.Status.TIMED_OUT));
    }

    @Override
    public Game with(Scoreboard next) {
        boolean interrupted = latest.open() && latest.seat() != next.turn();
        return new Game(rules, next, interrupted ? Turn.of(next.turn()) : latest, lastThrown);
    }

    private Game roll(Set<Integer> picked, Dice dice) {
        Turn turn = current();
        Round before = new Round(turn.lastHand());
        Round after = picked.isEmpty() ? Round.thrown(dice(), dice) : before.roll(dice, picked);
        int thrown = picked.isEmpty() ? dice() : picked.size();
        int kept = picked.isEmpty()
                ? 0
                : before.points()
                        - picked.stream()
                                .mapToInt(i -> before.hand().get(i).face())
                                .sum();
        double expected = (1 - Rules.bustChance(thrown)) * (turn.points() + kept + Rules.CLEAN_MEAN * thrown);
        if (after.bust()) {
            return end(turn.threw(after.hand(), turn.points(), -expected).ended(Turn.Status.BUST));
        }
        int stake = turn.points() + after.points();
        Turn longer = turn.threw(after.hand(), stake, stake - expected);
        boolean done = totals().get(turn()) + stake >= goal() || (rules.pick() && thrown == 1);
        return done ? end(longer.ended(Turn.Status.BANKED)) : new Game(rules, scores, longer, thrown);
    }

    private Turn current() {
        return latest.open() ? latest : Turn.of(turn());
    }

    private Game end(Turn turn) {
        Scoreboard banked = scores.bank(turn.banked());
        return new Game(rules, banked.best() >= goal() ? banked : banked.pass(), turn, 0);
    }
}
