package pipsandpins.snyd;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The cups and the bidding of one round.
 *
 * @param cups by seat; none until they are thrown
 * @param claims oldest first
 */
public record Round(List<Cup> cups, List<Claim> claims) {
    public static final Round NONE = new Round(List.of(), List.of());

    public Round {
        cups = List.copyOf(cups);
        claims = List.copyOf(claims);
    }

    public boolean thrown() {
        return !cups.isEmpty();
    }

    /** The bid that the next player must raise or lift. */
    public Optional<Claim> standing() {
        return claims.isEmpty() ? Optional.empty() : Optional.of(claims.get(claims.size() - 1));
    }

    public Cup cup(int seat) {
        return seat < cups.size() ? cups.get(seat) : Cup.EMPTY;
    }

    /** All that this seat knows of it. */
    public Sight seenFrom(int seat) {
        return new Sight(seat, cup(seat), cups.stream().map(Cup::size).toList(), claims);
    }

    Round with(Claim claim) {
        return new Round(cups, Stream.concat(claims.stream(), Stream.of(claim)).toList());
    }
}
