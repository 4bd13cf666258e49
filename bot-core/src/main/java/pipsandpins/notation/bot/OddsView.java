package pipsandpins.notation.bot;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Text;
import pipsandpins.chat.TextTable;
import pipsandpins.notation.Comparison;
import pipsandpins.notation.Distribution;
import pipsandpins.notation.Range;
import pipsandpins.notation.Roll;
import pipsandpins.picture.Painter;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** A roll's odds: its range, its mean, the chance of its check, and a chart. */
public record OddsView(Roll roll, Distribution odds, Words words) {
    private static final int BARS_IN_TEXT = 20;
    private static final int BARS_IN_PICTURE = 60;
    private static final int LONGEST_BAR = 12;

    /** The share of rolls at each end that a chart of many totals may leave out. */
    private static final double TAIL = 0.0005;

    public List<Block> blocks(boolean withChart) {
        Range range = roll.expression().range();
        return List.of(
                Block.heading(words.text("odds.heading", Names.shorten(roll.formula(), 100))),
                Block.paragraph(
                        roll.check()
                                .map(check -> words.text("odds.chance", chance(odds, check, range, words)))
                                .orElse(Text.EMPTY),
                        words.text("odds.mean", mean()),
                        words.text(
                                "odds.range",
                                range.openBelow() ? words.plain("odds.unlimited") : range.least(),
                                range.openAbove() ? words.plain("odds.unlimited") : range.most())),
                withChart ? table() : Block.NOTHING,
                Block.smallPrint(Text.lines(RollView.facesMeant(roll, words))));
    }

    /** Says so if only the first of several rolls has been worked out. */
    public static Block firstOnly(List<Roll> rolls, Words words) {
        return Block.smallPrint(
                rolls.size() > 1 || rolls.get(0).times() > 1 ? words.text("odds.first-only") : Text.EMPTY);
    }

    Optional<Attachment> picture(Painter painter) {
        return painter.png(
                "odds.png",
                font -> BarPicture.draw(
                        font,
                        Names.shorten(roll.formula(), 60),
                        words.plain("odds.mean", mean()),
                        bars(BARS_IN_PICTURE)));
    }

    /** Only what is impossible or certain is shown as 0% or 100%. */
    static String chance(Distribution odds, Comparison check, Range range, Words words) {
        if (check.most() < range.least() || check.least() > range.most()) {
            return words.plain("odds.percent", 0);
        }
        return check.passes(range.least()) && check.passes(range.most())
                ? words.plain("odds.percent", 100)
                : percent(odds.chanceOf(check::passes), words);
    }

    static String percent(double chance, Words words) {
        double shown = Math.max(0.01, Math.min(99.99, 100 * chance));
        return (shown == 100 * chance ? "" : shown < 1 ? "<" : ">")
                + words.plain("odds.percent", words.hundredths(shown));
    }

    private String mean() {
        return words.hundredths(odds.mean());
    }

    private Block table() {
        List<Bar> bars = bars(BARS_IN_TEXT);
        double highest = bars.stream().mapToDouble(Bar::height).max().orElseThrow();
        int room = Math.max(
                4,
                Math.min(
                        LONGEST_BAR,
                        21
                                - bars.stream()
                                        .mapToInt(bar -> bar.label().length())
                                        .max()
                                        .orElseThrow()));
        TextTable.Builder table = TextTable.aligned(">><");
        bars.forEach(bar -> table.row(List.of(bar.label(), bar.figure(), (bar.marked() ? "█" : "░").repeat((int)
                        Math.round(room * bar.height() / highest)))));
        return table.build();
    }

    /** Of equal width, with the totals that pass the check marked. */
    private List<Bar> bars(int most) {
        Range range = roll.expression().range();
        boolean whole = range.most() - range.least() < most;
        long first = whole ? range.least() : odds.quantile(TAIL);
        long last = whole ? range.most() : odds.quantile(1 - TAIL);
        long width = (last - first) / most + 1;
        return LongStream.iterate(first, from -> from <= last, from -> from + width)
                .mapToObj(from -> {
                    long to = Math.min(range.most(), from + width - 1);
                    double chance = odds.chanceOf(total -> total >= from && total <= to);
                    return new Bar(
                            from == to ? "" + from : from + "…" + to,
                            chance,
                            chance == 0
                                    ? ""
                                    : range.least() == range.most()
                                            ? words.plain("odds.percent", 100)
                                            : percent(chance, words),
                            roll.check()
                                    .map(check -> check.passes(from) && check.passes(to))
                                    .orElse(true));
                })
                .toList();
    }
}
