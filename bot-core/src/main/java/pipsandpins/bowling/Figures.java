package pipsandpins.bowling;

import java.util.Optional;

/**
 * What some of one bowler's results add up to.
 *
 * @param otherFormats how many results are not traditional, and so in none of the other figures
 */
public record Figures(Career career, Marks marks, FirstBalls firstBalls, LeaveCounts leaves, int otherFormats) {
    public static Figures none(Handicap handicap, int minimumGames) {
        return new Figures(
                Career.after(Career.Sum.NONE, handicap, minimumGames),
                Marks.NONE,
                FirstBalls.NONE,
                LeaveCounts.NONE,
                0);
    }

    /** The card is the game's. It is given, since reading it is the slow part and a game counts in two sets of figures. */
    public Figures plus(Bowled game, Optional<Card> card) {
        return game.format() != Format.TRADITIONAL
                ? new Figures(career, marks, firstBalls, leaves, otherFormats + 1)
                : new Figures(
                        career.plus(game),
                        card.map(marks::plus).orElse(marks),
                        card.map(firstBalls::plus).orElse(firstBalls),
                        card.map(leaves::plus).orElse(leaves),
                        otherFormats);
    }

    public boolean any() {
        return career.counted().games() > 0;
    }

    public Optional<LeaveCounts.Cost> costliestLeave() {
        return leaves.costliest(firstBalls.average());
    }
}
