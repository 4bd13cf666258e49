package pipsandpins.commands.bowling;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.Reading;
import pipsandpins.bowling.Score;
import pipsandpins.chat.Text;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Games and faults as text, at most 32 columns wide. */
public final class CardView {
    /** Longer series get a line a game, to fit one message. */
    private static final int MOST_FULL_CARDS = 4;

    private static final int FRAMES_A_ROW = 5;
    static final String PENDING = "…";

    private CardView() {}

    public static Text fault(Reading.Fault fault, Words words) {
        Object[] details = fault.details().stream()
                .map(detail -> fault.cause() == Reading.Cause.PADDED_STRIKES ? detail : Names.quote(detail))
                .toArray();
        Text where = fault.game() > 0
                ? words.text("fault.in-game", fault.game(), fault.frame())
                : words.text("fault.in-frame", fault.frame());
        return Text.join(" ", List.of(where, words.text("fault." + Words.key(fault.cause()), details)));
    }

    /** The totals, in a line. */
    public static Text outcome(Reading.Games games, Words words) {
        Score last = games.last();
        if (games.scores().size() > 1) {
            List<Score> done = games.scores().stream().filter(Score::finished).toList();
            Text series = words.text(
                    "bowl.series",
                    done.stream().map(score -> "" + score.total()).collect(joining(" + ")),
                    done.stream().mapToInt(Score::total).sum());
            return Text.lines(
                    done.size() > 1 ? series : Text.EMPTY,
                    last.finished() ? Text.EMPTY : outcome(new Reading.Games(List.of(last)), words));
        }
        return last.card()
                .filter(card -> !card.finished())
                .map(card -> words.text("bowl.partial", card.total(), card.frame(), card.max()))
                .orElseGet(() -> words.text("bowl.total", last.total()));
    }

    /** Every game frame by frame, or briefly beside a picture that shows the same. */
    public static Text cards(Reading.Games games, boolean brief, Words words) {
        List<Score> scores = games.scores();
        if (scores.size() == 1) {
            return games.last()
                    .card()
                    .map(card -> brief ? brief(card) : grid(card))
                    .orElse(Text.EMPTY);
        }
        if (scores.stream().allMatch(score -> score.card().isEmpty())) {
            return Text.EMPTY;
        }
        List<Text> lines = new ArrayList<>();
        for (Score score : scores) {
            Text heading = words.text("bowl.game", lines.size() + 1, score.total());
            boolean inALine = brief || scores.size() > MOST_FULL_CARDS;
            lines.add(score.card()
                    .map(card -> inALine
                            ? Text.join(" ", List.of(heading, Text.of(Text.Style.CODE, card.toString())))
                            : Text.lines(heading, grid(card)))
                    .orElse(heading));
        }
        return Text.lines(lines);
    }

    private static Text brief(Card card) {
        return Text.lines(
                Text.of(Text.Style.CODE, card.toString()),
                Text.plain(card.runningTotals().stream().map(String::valueOf).collect(joining(" "))));
    }

    private static Text grid(Card card) {
        List<String> lines = new ArrayList<>();
        for (int first = 0; first == 0 || first < card.frames().size(); first += FRAMES_A_ROW) {
            lines.add(row(first, frame -> "" + (frame + 1), '─', "┬"));
            lines.add(row(first, frame -> marks(card, frame), ' ', "│"));
            lines.add(row(first, frame -> total(card, frame), ' ', "│"));
        }
        return Text.of(Text.Style.BLOCK, String.join("\n", lines));
    }

    private static String row(int first, IntFunction<String> cell, char fill, String between) {
        return IntStream.range(first, first + FRAMES_A_ROW)
                .mapToObj(frame -> "%4s ".formatted(cell.apply(frame)).replace(' ', fill))
                .collect(joining(between))
                .stripTrailing();
    }

    static String marks(Card card, int frame) {
        return frame < card.frames().size() ? card.frames().get(frame).toString() : "";
    }

    static String total(Card card, int frame) {
        List<Integer> totals = card.runningTotals();
        if (frame < totals.size()) {
            return "" + totals.get(frame);
        }
        return frame < card.frames().size() ? PENDING : "";
    }
}
