package pipsandpins.snyd;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;

/** What the others' bids say of their cups: a player mostly makes the claim that their cup makes likeliest. */
final class Tells implements Odds.Belief {
    /** How strongly a player is taken to prefer a likelier claim. */
    private static final double CARE = 8;

    /** The share of bids that are assumed to be random, such as bluffs. */
    private static final double WHIMS = 0.1;

    private final List<Claim> claims;

    /** By seat: the odds as that player would work them out. */
    private final Map<Integer, Odds> theirOdds = new HashMap<>();

    Tells(Sight sight) {
        claims = sight.claims();
        claims.forEach(claim -> theirOdds.computeIfAbsent(
                claim.seat(),
                seat -> new Odds(new Sight(seat, Cup.EMPTY, sight.sizes(), List.of()), Odds.Belief.NONE)));
    }

    @Override
    public double weight(int seat, IntUnaryOperator held) {
        double weight = 1;
        for (int index = 0; index < claims.size(); index++) {
            if (claims.get(index).seat() == seat) {
                weight *= likelihood(index, held);
            }
        }
        return weight;
    }

    /**
     * The chance that a player with this cup makes this bid, and not a lift or the least raise of another face. An
     * opening bid is compared with the same count of the other faces.
     */
    private double likelihood(int index, IntUnaryOperator held) {
        Bid chosen = claims.get(index).bid();
        Odds odds = requireNonNull(theirOdds.get(claims.get(index).seat()));
        ToDoubleFunction<Bid> chance = bid -> odds.chance(bid, held.applyAsInt(bid.face()));
        double all = index == 0
                ? 0
                : appeal(1 - chance.applyAsDouble(claims.get(index - 1).bid()));
        for (int face = Bid.LOWEST_FACE; face <= Bid.HIGHEST_FACE; face++) {
            Bid other = index == 0 || face == chosen.face()
                    ? new Bid(chosen.count(), face)
                    : claims.get(index - 1).bid().raisedTo(face);
            all += appeal(chance.applyAsDouble(other));
        }
        return WHIMS / (Bid.HIGHEST_FACE - 1) + (1 - WHIMS) * appeal(chance.applyAsDouble(chosen)) / all;
    }

    private static double appeal(double chance) {
        return Math.exp(CARE * chance);
    }
}
