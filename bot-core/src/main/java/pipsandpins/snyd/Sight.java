package pipsandpins.snyd;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A round as one player sees it. Hints and computers get this and nothing else, so they cannot know another's dice.
 *
 * @param sizes how many dice each seat's cup holds, the player's own included
 */
public record Sight(int seat, Cup cup, List<Integer> sizes, List<Claim> claims) {
    public Optional<Bid> standing() {
        return claims.isEmpty()
                ? Optional.empty()
                : Optional.of(claims.get(claims.size() - 1).bid());
    }

    public int dice() {
        return sizes.stream().mapToInt(Integer::intValue).sum();
    }

    /** All the dice, and one more for each cup, since each could hold the stairs. */
    public int highestCount() {
        return dice() + (int) sizes.stream().filter(size -> size > 0).count();
    }

    /** Every bid that is allowed now, lowest first. */
    public List<Bid> raises() {
        int highest = highestCount();
        return Stream.iterate(standing().map(Bid::next).orElse(Bid.LOWEST), bid -> bid.count() <= highest, Bid::next)
                .toList();
    }

    /** The exact chance that a bid is true, from the player's own cup alone. */
    public double chance(Bid bid) {
        return new Odds(this, Odds.Belief.NONE).chance(bid);
    }
}
