package pipsandpins.bowling;

import java.util.Optional;

/**
 * What the bowler who is up can still achieve.
 *
 * @param target the total that wins or leads; 0 if the prospect has none
 * @param missing the points to it beyond those that are certain
 */
public record Outlook(Prospect prospect, int target, int missing) {
    private static final int ENDGAME_FRAME = 9;

    public enum Prospect {
        HAS_WON,
        NEEDS_TO_WIN,
        LEADS,
        NEEDS_TO_LEAD,
        CAN_TIE,
        CANNOT_WIN
    }

    /** Empty until the last two frames of a game with a rival in it. */
    public static Optional<Outlook> on(Lane lane) {
        Card card = lane.card(lane.up());
        if (lane.bowlers().size() < 2 || card.frame() < ENDGAME_FRAME) {
            return Optional.empty();
        }
        int toLead = lane.neededToLead();
        return reaching(card, lane.neededToWin(), Prospect.HAS_WON, Prospect.NEEDS_TO_WIN)
                .or(() -> reaching(card, toLead, Prospect.LEADS, Prospect.NEEDS_TO_LEAD))
                .or(() -> Optional.of(
                        new Outlook(card.max() == toLead - 1 ? Prospect.CAN_TIE : Prospect.CANNOT_WIN, 0, 0)));
    }

    private static Optional<Outlook> reaching(Card card, int target, Prospect certain, Prospect possible) {
        if (card.min() >= target) {
            return Optional.of(new Outlook(certain, 0, 0));
        }
        return card.max() >= target
                ? Optional.of(new Outlook(possible, target, target - card.min()))
                : Optional.empty();
    }
}
