package pipsandpins.snyd;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A bid or a lift that went against what its player could see.
 *
 * @param round counted from 1
 * @param chance that the bid was true, by the player's own cup
 */
public record Gamble(int round, int seat, Cup cup, Bid bid, double chance) {
    /** The bid that its own bidder had the least reason to believe, if any was likelier false than true. */
    public static Optional<Gamble> boldestBluff(List<Lift> lifts) {
        return IntStream.range(0, lifts.size())
                .boxed()
                .flatMap(index -> lifts.get(index).round().claims().stream()
                        .map(claim -> of(lifts, index, claim.seat(), claim.bid())))
                .filter(bluff -> bluff.chance < 0.5)
                .min(Comparator.comparingDouble(Gamble::chance));
    }

    /** Of the lifts that lost, the one whose lifter had the most reason to believe the bid. */
    public static Optional<Gamble> worstLift(List<Lift> lifts) {
        return IntStream.range(0, lifts.size())
                .filter(index ->
                        lifts.get(index).bidWasTrue() && !lifts.get(index).timedOut())
                .mapToObj(index -> of(
                        lifts,
                        index,
                        lifts.get(index).lifter(),
                        lifts.get(index).claim().bid()))
                .max(Comparator.comparingDouble(Gamble::chance));
    }

    private static Gamble of(List<Lift> lifts, int index, int seat, Bid bid) {
        Sight sight = lifts.get(index).round().seenFrom(seat);
        return new Gamble(index + 1, seat, sight.cup(), bid, sight.chance(bid));
    }
}
