package pipsandpins.daily;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.dice.Die;
import pipsandpins.dice.Secret;

/**
 * Ten turns with two dice. Each turn has a run of dice of its own, so holding early does not shift the next turn's.
 *
 * @param banked what each finished turn came to
 * @param thrown the throws made in the turn under way
 * @param latest the throw or hold that came last; empty at the start
 */
public record DailyRound(Secret secret, List<Integer> banked, int thrown, int stake, Optional<Step> latest) {
    public static final int TURNS = 10;

    /** Another throw pays on average up to a stake of 200/11. */
    public static final int PAR_HOLDS_AT = 19;

    public static final char ROLL = 'R';
    public static final char HOLD = 'H';

    public enum Outcome {
        ADDED,
        BANKED,
        BUST
    }

    /** The points are at stake, banked or lost. A hold has no dice. */
    public record Step(Outcome outcome, List<Die> hand, int points) {}

    /** After these moves, each {@link #ROLL} or {@link #HOLD}. */
    public static DailyRound of(Secret secret, String moves) {
        DailyRound round = new DailyRound(secret, List.of(), 0, 0, Optional.empty());
        for (int i = 0; i < moves.length(); i++) {
            round = moves.charAt(i) == HOLD ? round.hold() : round.roll();
        }
        return round;
    }

    /** The round that is best on average, on the same dice. */
    public static DailyRound par(Secret secret) {
        DailyRound round = of(secret, "");
        while (!round.finished()) {
            round = round.stake >= PAR_HOLDS_AT ? round.hold() : round.roll();
        }
        return round;
    }

    /** Each turn's dice up to the throw with a 1, which is as far as anyone can get. */
    public static List<List<Die>> allDice(Secret secret) {
        List<List<Die>> turns = new ArrayList<>();
        DailyRound round = of(secret, "");
        while (!round.finished()) {
            if (round.thrown == 0) {
                turns.add(new ArrayList<>());
            }
            round = round.roll();
            turns.get(turns.size() - 1).addAll(round.latest.orElseThrow().hand());
        }
        return turns;
    }

    public boolean finished() {
        return banked.size() == TURNS;
    }

    public int score() {
        return banked.stream().mapToInt(Integer::intValue).sum();
    }

    public DailyRound roll() {
        List<Die> hand = List.of(die(2 * thrown), die(2 * thrown + 1));
        int raised = stake + Die.sum(hand);
        return hand.contains(new Die(1))
                ? ended(0, new Step(Outcome.BUST, hand, stake))
                : new DailyRound(
                        secret, banked, thrown + 1, raised, Optional.of(new Step(Outcome.ADDED, hand, raised)));
    }

    /** Needs a stake. */
    public DailyRound hold() {
        return ended(stake, new Step(Outcome.BANKED, List.of(), stake));
    }

    private Die die(int index) {
        return secret.die(banked.size() + ":" + index);
    }

    private DailyRound ended(int points, Step step) {
        return new DailyRound(
                secret, Stream.concat(banked.stream(), Stream.of(points)).toList(), 0, 0, Optional.of(step));
    }
}
