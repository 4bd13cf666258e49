package pipsandpins.bowling;

import java.util.Optional;

/** One game as it was given: ball by ball, or only its total. */
public record Score(int total, Optional<Card> card) {
    public static Score of(Card card) {
        return new Score(card.total(), Optional.of(card));
    }

    public static Score of(int total) {
        return new Score(total, Optional.empty());
    }

    public boolean finished() {
        return card.map(Card::finished).orElse(true);
    }
}
