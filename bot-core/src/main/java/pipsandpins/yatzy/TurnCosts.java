package pipsandpins.yatzy;

import java.util.ArrayList;
import java.util.List;
import pipsandpins.table.Level;
import pipsandpins.table.Turn;

/** What each turn's choices gave away, on average, against the best ones. */
public final class TurnCosts {
    private TurnCosts() {}

    /**
     * The cost of each of one player's turns, given from their first: the expected total before it, plus its luck,
     * minus the expected total after it.
     */
    public static List<Double> of(YatzyRules rules, List<Turn> turns) {
        List<Double> costs = new ArrayList<>();
        ScoreSheet sheet = ScoreSheet.empty(rules);
        double before = expectedTotal(sheet);
        for (Turn turn : turns) {
            sheet = sheet.with(Box.valueOf(turn.detail()), turn.lastHand());
            double after = expectedTotal(sheet);
            costs.add(before + turn.luck() - after);
            before = after;
        }
        return costs;
    }

    private static double expectedTotal(ScoreSheet sheet) {
        return sheet.total()
                + (sheet.full()
                        ? 0
                        : Plan.of(sheet, Level.PERFECT)
                                .best(List.of(), Yatzy.THROWS)
                                .toCome());
    }
}
