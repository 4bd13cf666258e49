package pipsandpins.coach;

import java.util.Optional;

/** What one choice gives away on average when the normal and the easy computer make it. The perfect one gives away nothing. */
public record Yardstick(double normal, double easy) {
    /** A game with fewer choices gets no grade. */
    private static final int FEWEST_CHOICES = 3;

    /** A mean cost of this many times the easy computer's, or more, is graded wild. */
    private static final double WILD_FROM = 2;

    /** Smaller differences are rounding, not mistakes. */
    private static final double NEGLIGIBLE = 1e-9;

    /** Empty if there were too few choices. */
    public Optional<Grade> grade(ReportCard card) {
        return card.choices() < FEWEST_CHOICES ? Optional.empty() : Optional.of(grade(card.cost() / card.choices()));
    }

    private Grade grade(double cost) {
        if (cost < NEGLIGIBLE) {
            return Grade.FLAWLESS;
        }
        if (cost < normal / 2) {
            return Grade.EXPERT;
        }
        if (cost < (normal + easy) / 2) {
            return Grade.SOLID;
        }
        return cost < WILD_FROM * easy ? Grade.CASUAL : Grade.WILD;
    }

    /** A slip's cost as a multiple of the easy computer's mean cost, so that games can be compared. */
    public double weight(Judgement slip) {
        return slip.cost() / Math.max(easy, NEGLIGIBLE);
    }
}
