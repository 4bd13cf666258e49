package pipsandpins.bowling.bot.records;

import java.util.List;
import pipsandpins.bowling.Career;
import pipsandpins.bowling.Figures;
import pipsandpins.bowling.FirstBalls;
import pipsandpins.bowling.Handicap;
import pipsandpins.bowling.Marks;
import pipsandpins.bowling.bot.card.CardText;
import pipsandpins.chat.Text;
import pipsandpins.text.Words;

/** A bowler's figures in words, with the arithmetic behind them. */
record FiguresText(Figures figures, Words words) {
    Text summary(Text handicap) {
        Career career = figures.career();
        Career.Sum sum = career.counted();
        Text otherFormats =
                figures.otherFormats() == 0 ? Text.EMPTY : words.text("stats.other-formats", figures.otherFormats());
        if (sum.games() == 0) {
            return otherFormats;
        }
        return Text.lines(
                words.text("stats.average", sum.average(), sum.pins(), sum.games()),
                Text.join(
                        " · ",
                        List.of(
                                career.high() == 0 ? Text.EMPTY : words.text("stats.high", career.high()),
                                career.highSeries() == 0
                                        ? Text.EMPTY
                                        : words.text("stats.series", career.highSeries()))),
                marks(),
                handicap,
                otherFormats);
    }

    private Text marks() {
        Marks marks = figures.marks();
        FirstBalls firstBalls = figures.firstBalls();
        return marks.games() == 0
                ? Text.EMPTY
                : Text.lines(
                        rate("stats.strikes", marks.strikes(), marks.fullRacks()),
                        rate("stats.spares", marks.spares(), marks.secondBalls()),
                        words.text("stats.first-ball", firstBalls.average()),
                        rate(
                                "stats.singles",
                                firstBalls.singles().made(),
                                firstBalls.singles().left()),
                        rate(
                                "stats.splits",
                                firstBalls.splits().made(),
                                firstBalls.splits().left()),
                        words.text("stats.clean", marks.cleanGames(), marks.games()));
    }

    private Text rate(String key, int made, int chances) {
        return chances == 0 ? Text.EMPTY : words.text(key, Math.round(100.0 * made / chances), made, chances);
    }

    static Text handicap(Handicap handicap, int average, Words words) {
        if (average >= handicap.basis()) {
            return words.text("stats.scratch", handicap.basis());
        }
        return words.text(
                handicap.uncapped(average) > handicap.cap() ? "stats.handicap-capped" : "stats.handicap",
                handicap.forAverage(average),
                handicap.basis(),
                average,
                handicap.percent(),
                handicap.uncapped(average));
    }

    /** The commonest leaves, each with made and tried. */
    List<Text> leaves(int most) {
        return figures.leaves().commonest().stream()
                .limit(most)
                .map(count ->
                        words.text("stats.leave", CardText.leave(count.leave(), words), count.made(), count.tried()))
                .toList();
    }

    /** Empty until a leave has been tried often enough. */
    Text verdict() {
        return figures.costliestLeave()
                .map(cost -> words.text(
                        "stats.costliest", CardText.leave(cost.count().leave(), words), cost.pins()))
                .orElse(Text.EMPTY);
    }
}
