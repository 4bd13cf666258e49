package pipsandpins.snyd;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import pipsandpins.table.Level;

/** The three computer players. The same sight always gives the same move. */
public final class Computer {

    /** In this share of rounds the strongest opens on a face that it has few of. */
    private static final double BLUFFS = 0.15;

    /** It opens as high as is at least this likely to be true. */
    private static final double SAFE_OPENING = 0.8;

    /** A false raise may go unlifted, so the strongest raises unless a lift is better by this much. */
    private static final double DARING = 0.1;

    /** Chances that differ by less are equal but for rounding. */
    private static final double ROUNDING = 1e-9;

    private Computer() {}

    /** The easy one bids without looking in its cup, the normal one looks, and the strongest also reads the others' bids. */
    public static Action move(Sight sight, Level level) {
        return switch (level) {
            case EASY ->
                likeliest(
                        sight, new Odds(new Sight(-1, Cup.EMPTY, sight.sizes(), sight.claims()), Odds.Belief.NONE), 0);
            case NORMAL -> likeliest(sight, new Odds(sight, Odds.Belief.NONE), 0);
            case PERFECT -> {
                Odds odds = new Odds(sight, new Tells(sight));
                yield sight.claims().isEmpty() ? opening(sight, odds) : likeliest(sight, odds, DARING);
            }
        };
    }

    /** The raise that is likeliest to be true, and of equals the highest; or a lift, if that is likelier to be right. */
    private static Action likeliest(Sight sight, Odds odds, double daring) {
        Action best = Action.Plain.LIFT;
        double bestChance =
                sight.standing().map(bid -> 1 - odds.chance(bid) - daring).orElse(0.0);
        for (Bid raise : sight.raises()) {
            if (odds.chance(raise) > bestChance - ROUNDING) {
                best = raise;
                bestChance = odds.chance(raise);
            }
        }
        return best;
    }

    private static Bid opening(Sight sight, Odds odds) {
        Random whim = new Random(sight.toString().hashCode() * 0x9E3779B97F4A7C15L);
        List<Integer> faces = new ArrayList<>(
                IntStream.rangeClosed(Bid.LOWEST_FACE, Bid.HIGHEST_FACE).boxed().toList());
        Collections.shuffle(faces, whim);
        Comparator<Integer> held = Comparator.comparing(sight.cup()::count);
        int face = whim.nextDouble() < BLUFFS ? Collections.min(faces, held) : Collections.max(faces, held);
        return sight.raises().stream()
                .filter(bid -> bid.face() == face && odds.chance(bid) >= SAFE_OPENING)
                .max(Comparator.naturalOrder())
                .orElse(new Bid(1, face));
    }
}
