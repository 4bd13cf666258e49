package pipsandpins.bowling.bot.card;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.Leave;
import pipsandpins.bowling.Reading;
import pipsandpins.bowling.Score;
import pipsandpins.chat.Block;
import pipsandpins.chat.Text;
import pipsandpins.chat.TextTable;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Games and faults as text, at most 32 columns wide. */
public final class CardText {
    /** Longer series get a line a game, to fit one message. */
    private static final int MOST_FULL_CARDS = 4;

    private static final int FRAMES_A_ROW = 5;
    /** Faults whose details are repaired lines to copy. Those hold only notation, so they are shown uncut. */
    private static final Set<Reading.Cause> WITH_REPAIRS =
            Set.of(Reading.Cause.PADDED_STRIKES, Reading.Cause.LAST_IS_SUM);

    private static final Set<Reading.Cause> OF_TOTALS = Set.of(Reading.Cause.SERIES_DIFFERS, Reading.Cause.LAST_IS_SUM);

    static final String PENDING = "…";

    private CardText() {}

    public static Text fault(Reading.Fault fault, Words words) {
        Object[] details = fault.details().stream()
                .map(detail -> WITH_REPAIRS.contains(fault.cause()) ? detail : Names.quote(detail))
                .toArray();
        Text where = fault.game() > 0
                ? words.text("fault.in-game", fault.game(), fault.frame())
                : words.text("fault.in-frame", fault.frame());
        return Text.join(
                " ",
                List.of(
                        OF_TOTALS.contains(fault.cause()) ? Text.EMPTY : where,
                        words.text("fault." + Words.key(fault.cause()), details)));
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
    public static List<Block> blocks(Reading.Games games, boolean brief, Words words) {
        List<Score> scores = games.scores();
        if (scores.size() == 1) {
            return games.last().card().map(card -> brief ? brief(card) : grid(card)).stream()
                    .toList();
        }
        if (scores.stream().allMatch(score -> score.card().isEmpty())) {
            return List.of();
        }
        boolean inALine = brief || scores.size() > MOST_FULL_CARDS;
        List<Block> blocks = new ArrayList<>();
        for (int game = 0; game < scores.size(); game++) {
            Optional<Card> card = scores.get(game).card();
            Text balls = Text.of(
                    Text.Style.CODE,
                    card.filter(known -> inALine).map(Card::toString).orElse(""));
            blocks.add(Block.paragraph(Text.join(
                    " ",
                    List.of(words.text("bowl.game", game + 1, scores.get(game).total()), balls))));
            card.filter(known -> !inALine).map(CardText::grid).ifPresent(blocks::add);
        }
        return blocks;
    }

    private static Block brief(Card card) {
        return Block.paragraph(
                Text.of(Text.Style.CODE, card.toString()),
                Text.plain(card.runningTotals().stream().map(String::valueOf).collect(joining(" "))));
    }

    private static Block grid(Card card) {
        TextTable.Builder grid = TextTable.of(Collections.nCopies(FRAMES_A_ROW, new TextTable.Column(true, 4)));
        for (int first = 0; first == 0 || first < card.frames().size(); first += FRAMES_A_ROW) {
            grid.head(cells(first, FRAMES_A_ROW, frame -> "" + (frame + 1)));
            grid.row(cells(first, FRAMES_A_ROW, frame -> marks(card, frame)));
            grid.row(cells(first, FRAMES_A_ROW, frame -> total(card, frame)));
        }
        return grid.ruled();
    }

    public static List<String> cells(int firstFrame, int frames, IntFunction<String> cell) {
        return IntStream.range(firstFrame, firstFrame + frames).mapToObj(cell).toList();
    }

    public static String marks(Card card, int frame) {
        return frame < card.frames().size() ? card.frames().get(frame).brief() : "";
    }

    public static String total(Card card, int frame) {
        List<Integer> totals = card.runningTotals();
        if (frame < totals.size()) {
            return "" + totals.get(frame);
        }
        return frame < card.frames().size() ? PENDING : "";
    }

    /** Such as "10 pin" or "7-10". A bare number would look like a count. */
    public static String leave(Leave leave, Words words) {
        return leave.pins().size() == 1 ? words.plain("leave.single", leave) : leave.toString();
    }
}
