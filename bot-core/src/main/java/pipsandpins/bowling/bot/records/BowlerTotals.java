package pipsandpins.bowling.bot.records;

import java.util.List;
import java.util.Optional;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.Career;
import pipsandpins.bowling.FirstBalls;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Handicap;
import pipsandpins.bowling.Marks;

/**
 * One bowler's results of all time.
 *
 * @param lastDay of their latest result, as it is stored
 * @param otherFormats how many results are not traditional, and so in none of the other figures
 */
public record BowlerTotals(String lastDay, Career career, Marks marks, FirstBalls firstBalls, int otherFormats) {
    static BowlerTotals none(Handicap handicap, int minimumGames) {
        return new BowlerTotals(
                "", Career.after(Career.Sum.NONE, handicap, minimumGames), Marks.NONE, FirstBalls.NONE, 0);
    }

    /** Empty unless each game is dated and comes last, since series and handicaps depend on the order. */
    Optional<BowlerTotals> plus(List<Bowled> games) {
        BowlerTotals totals = this;
        for (Bowled game : games) {
            if (game.day() == null || day(game).compareTo(totals.lastDay) < (totals.career.isTonight(game) ? 0 : 1)) {
                return Optional.empty();
            }
            totals = totals.plus(game);
        }
        return Optional.of(totals);
    }

    BowlerTotals plus(Bowled game) {
        if (game.format() != Format.TRADITIONAL) {
            return new BowlerTotals(day(game), career, marks, firstBalls, otherFormats + 1);
        }
        Optional<Card> card = game.card();
        return new BowlerTotals(
                day(game),
                career.plus(game),
                card.map(marks::plus).orElse(marks),
                card.map(firstBalls::plus).orElse(firstBalls),
                otherFormats);
    }

    private static String day(Bowled game) {
        return BowlingBook.storedDay(game.day());
    }
}
