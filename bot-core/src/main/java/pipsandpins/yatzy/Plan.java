package pipsandpins.yatzy;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import pipsandpins.dice.Die;
import pipsandpins.table.Level;
import pipsandpins.table.Move;

/** What every move of one turn is worth. It plays for points, and knows no opponent. */
public final class Plan {
    /** A move and the points still to come after it on average, this turn's and a bonus not yet reached included. */
    public record Advice(Move move, double toCome) {}

    @FunctionalInterface
    private interface Worth {
        float of(Box box, int points);
    }

    private final OpenBoxes open;
    private final Worth worth;
    private final TurnValues turn = new TurnValues(1);
    private final double beforeThrowing;

    private Plan(OpenBoxes open, Worth worth) {
        this.open = open;
        this.worth = worth;
        beforeThrowing = turn.solve(open, (box, points, row) -> row[0] = worth.of(box, points))[0];
    }

    /** Exact, for a sheet with at least one box open. */
    public static Plan exact(OpenBoxes open, int upper) {
        Solution solution = Solution.of(open.rules());
        return new Plan(open, (box, points) -> solution.afterFilling(open.after(box, points), upper, box, points));
    }

    /** An easy computer takes the most points now. A normal one knows what each box usually brings. */
    public static Plan of(ScoreSheet sheet, Level level) {
        return switch (level) {
            case EASY -> new Plan(sheet.open(), (box, points) -> points);
            case NORMAL -> byRuleOfThumb(sheet.open());
            case PERFECT -> exact(sheet.open(), sheet.towardsBonus());
        };
    }

    private static Plan byRuleOfThumb(OpenBoxes open) {
        Solution solution = Solution.of(open.rules());
        // What a point above or below three of a face adds to the hope of the bonus.
        float bonusAPoint = (float) open.rules().bonus() / ScoreSheet.NEEDED_FOR_BONUS;
        return new Plan(
                open,
                (box, points) -> points
                        - solution.alone(box)
                        + (box.upper() ? bonusAPoint * (points - ScoreSheet.DICE_ON_PACE * box.face()) : 0));
    }

    /** The best move. An empty hand is a turn before its first throw. */
    public Advice best(List<Die> hand, int throwsLeft) {
        return ranked(hand, throwsLeft).get(0);
    }

    /** Every different move, best first. Where they are equal, filling a box comes before throwing. */
    public List<Advice> ranked(List<Die> hand, int throwsLeft) {
        if (hand.isEmpty()) {
            return List.of(new Advice(Move.ROLL, beforeThrowing));
        }
        Set<Integer> keeps = new HashSet<>();
        Stream<Move> rolls = Move.everyRoll(Yatzy.DICE).stream()
                .filter(roll -> throwsLeft > 0 && keeps.add(Keeps.number(Yatzy.kept(hand, roll))));
        return Stream.concat(open.allowed(hand).stream().map(Fill::new), rolls)
                .map(move -> new Advice(move, toCome(hand, throwsLeft, move)))
                .sorted(Comparator.comparingDouble(advice -> -advice.toCome()))
                .toList();
    }

    double toCome(List<Die> hand, int throwsLeft, Move move) {
        return move instanceof Fill fill
                ? worth.of(fill.box(), open.score(fill.box(), hand)) + open.extra(hand)
                : turn.keeping(Yatzy.kept(hand, move), throwsLeft);
    }
}
