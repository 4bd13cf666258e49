package pipsandpins.twos;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pipsandpins.dice.Dice;
import pipsandpins.dice.Die;
import pipsandpins.table.Move;
import pipsandpins.table.Objection;
import pipsandpins.table.Play;
import pipsandpins.table.Reason;
import pipsandpins.table.Scoreboard;
import pipsandpins.table.Turn;

/**
 * Twos &amp; Fives: 2s and 5s are set aside and the rest thrown again, until a throw without them scores its sum.
 * One roll plays a whole turn, and the last lap is played out so that no seat has an edge.
 */
public record Twos(int goal, Scoreboard scores, Turn latest, boolean decided) implements Play {
    public static final int DICE = 6;
    public static final int STANDARD_GOAL = 50;
    private static final double MEAN_TURN = meanScore(DICE);

    public static Twos start(int goal, int players) {
        return new Twos(goal, Scoreboard.of(players), Turn.of(0), false);
    }

    @Override
    public Twos reset(int players) {
        return start(goal, players);
    }

    @Override
    public int dice() {
        return DICE;
    }

    @Override
    public int fewestPlayers() {
        return 2;
    }

    @Override
    public List<Integer> winners() {
        return decided ? scores.leaders() : List.of();
    }

    @Override
    public Optional<Reason> objection(Move move) {
        if (decided) {
            return Optional.of(Objection.GAME_OVER);
        }
        if (scores.playing().size() < fewestPlayers()) {
            return Optional.of(Objection.TOO_FEW_PLAYERS);
        }
        if (move instanceof Move.Hold) {
            return Optional.of(Objection.NO_HOLDING);
        }
        if (move instanceof Move.Own) {
            return Optional.of(Objection.NOT_ALLOWED);
        }
        return move.equals(Move.ROLL) ? Optional.empty() : Optional.of(Objection.ALL_DICE_ONLY);
    }

    @Override
    public Twos play(Move move, Dice dice) {
        requireAllowed(move);
        List<List<Die>> hands = new ArrayList<>();
        for (int left = DICE; left > 0; ) {
            List<Die> hand = dice.next(left);
            hands.add(hand);
            int kept = (int) hand.stream().filter(die -> !setAside(die)).count();
            if (kept == left) {
                return end(
                        new Turn(scores.turn(), hands, Die.sum(hand), Die.sum(hand) - MEAN_TURN, Turn.Status.BANKED));
            }
            left = kept;
        }
        return end(new Turn(scores.turn(), hands, 0, -MEAN_TURN, Turn.Status.BUST));
    }

    @Override
    public Twos timeOut(Dice dice) {
        return end(Turn.of(scores.turn()).ended(Turn.Status.TIMED_OUT));
    }

    @Override
    public Twos with(Scoreboard next) {
        return new Twos(goal, next, latest, decided || (next.lap() > scores.lap() && next.best() >= goal));
    }

    public static boolean setAside(Die die) {
        return die.face() == 2 || die.face() == 5;
    }

    private Twos end(Turn turn) {
        return new Twos(goal, scores, turn, decided)
                .with(scores.bank(turn.banked()).pass());
    }

    /** The mean score of a turn with this many dice left. The faces that stay, 1, 3, 4 and 6, average 3.5. */
    private static double meanScore(int dice) {
        double mean = Math.pow(2.0 / 3, dice) * 3.5 * dice;
        double ways = 1;
        for (int kept = 1; kept < dice; kept++) {
            ways = ways * (dice - kept + 1) / kept;
            mean += ways * Math.pow(2.0 / 3, kept) * Math.pow(1.0 / 3, dice - kept) * meanScore(kept);
        }
        return mean;
    }
}
