package pipsandpins.commands.bowling;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Frame;
import pipsandpins.bowling.Lane;
import pipsandpins.bowling.Score;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Button;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.ButtonData;
import pipsandpins.picture.CardRow;
import pipsandpins.picture.Painter;
import pipsandpins.store.LaneNight;
import pipsandpins.store.Saved;
import pipsandpins.text.Columns;
import pipsandpins.text.Labels;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** The one message that shows a lane. */
final class LaneView {
    /** As many frames as fit a phone. Like a lane's monitor, the card scrolls. */
    private static final int FRAMES_SHOWN = 7;

    private static final int ENDGAME_FRAME = 9;
    private static final int BUTTONS_A_ROW = 4;

    private final Words words;
    private final Saved<LaneNight> saved;
    private final Lane lane;
    private final Labels names;

    LaneView(Words words, Saved<LaneNight> saved) {
        this.words = words;
        this.saved = saved;
        lane = saved.game().lane();
        names = new Labels(lane.bowlers().stream()
                .map(bowler ->
                        bowler.id().startsWith(Scorer.FORGOTTEN) ? words.plain("player.forgotten") : bowler.name())
                .toList());
    }

    String nameOf(String id) {
        return names.full(lane.bowlers().stream().map(Lane.Bowler::id).toList().indexOf(id));
    }

    Reply reply(boolean fresh, Text note, boolean pictured) {
        boolean running = saved.game().running();
        Text news = note.empty() && running ? lastBall() : note;
        Text heading = words.text(
                lane.format() == Format.TRADITIONAL ? "lane.heading" : "lane.heading-format",
                lane.game(),
                words.text("format." + Words.key(lane.format())));
        Text text = Text.lines(
                heading,
                lane.finished() ? results(pictured) : card(),
                news,
                whoIsUp(),
                running ? needed() : Text.EMPTY);
        Reply.Stage stage = running ? Reply.Stage.MOVE : Reply.Stage.FINAL;
        Reply board = Reply.at(
                new Reply.Board(
                        saved.channel(),
                        "lane:" + saved.game().entry(),
                        fresh ? Reply.Stage.FRESH : stage,
                        Optional.empty()),
                text);
        return withButtons(board).withToast(Text.lines(news, whoIsUp()));
    }

    Text lastBall() {
        if (!lane.started()) {
            return Text.EMPTY;
        }
        Card card = lane.card(lane.previous());
        return words.text(
                "lane.ball",
                names.full(lane.previous()),
                card.frames().get(card.frames().size() - 1).marks().stream()
                        .map(Frame.Mark::toString)
                        .collect(joining(" ")),
                card.frames().size());
    }

    Text whoIsUp() {
        if (saved.game().closed()) {
            return words.text("lane.closed");
        }
        if (lane.finished()) {
            return winner();
        }
        Card card = lane.card(lane.up());
        return words.text(
                card.fullRack() ? "lane.up" : "lane.up-standing", names.full(lane.up()), card.frame(), card.standing());
    }

    Optional<Attachment> picture(Painter painter) {
        List<CardRow> rows = bowlers()
                .mapToObj(i -> new CardRow(
                        names.full(i),
                        words.plain("picture.bowler", i + 1),
                        Score.of(lane.card(i)),
                        lane.card(i).total() == best()))
                .toList();
        return painter.cards(
                Bowling.caption(LocalDate.parse(saved.game().day()), lane.format(), words),
                words.plain("picture.game", lane.game()),
                rows);
    }

    private Text card() {
        int first = Math.max(0, lane.card(lane.up()).frame() - FRAMES_SHOWN);
        List<String> lines = new ArrayList<>(List.of(frames(first, frame -> "" + (frame + 1))));
        for (int i = 0; i < lane.bowlers().size(); i++) {
            Card card = lane.card(i);
            String name = (i == lane.up() && saved.game().running() ? "› " : "") + names.cell(i);
            String figures = card.finished() ? "" + card.total() : words.plain("lane.max", card.total(), card.max());
            lines.add(name + " " + "·".repeat(Math.max(1, 27 - Names.width(name) - figures.length())) + " " + figures);
            if (!card.frames().isEmpty()) {
                lines.add(frames(first, frame -> CardView.marks(card, frame)));
                lines.add(frames(first, frame -> CardView.total(card, frame)));
            }
        }
        return Text.of(Text.Style.BLOCK, String.join("\n", lines));
    }

    private static String frames(int first, IntFunction<String> cell) {
        return IntStream.range(first, first + FRAMES_SHOWN)
                .mapToObj(frame -> " %3s".formatted(cell.apply(frame)))
                .collect(joining())
                .stripTrailing();
    }

    /** Numbered in the order of the picture, which has only the number where it cannot draw a name. */
    private Text results(boolean pictured) {
        Columns columns = new Columns("><>>");
        if (lane.game() > 1) {
            columns.row("", "", words.plain("picture.game", lane.game()), words.plain("lane.series"));
        }
        bowlers()
                .forEach(i -> columns.row(
                        "#" + (i + 1),
                        names.cell(i),
                        lane.card(i).total(),
                        lane.game() > 1
                                ? ""
                                        + (lane.bowlers().get(i).earlier()
                                                + lane.card(i).total())
                                : ""));
        Text balls = Text.of(
                Text.Style.BLOCK,
                bowlers().mapToObj(i -> "#" + (i + 1) + " " + lane.card(i)).collect(joining("\n")));
        return Text.lines(columns.text(), pictured ? Text.EMPTY : balls);
    }

    private Text winner() {
        List<String> winners = bowlers()
                .filter(i -> lane.card(i).total() == best())
                .mapToObj(names::full)
                .toList();
        Text recorded = words.text("lane.recorded");
        return lane.bowlers().size() == 1
                ? recorded
                : Text.join(
                        " ",
                        List.of(
                                words.text(
                                        winners.size() > 1 ? "board.shared" : "board.won",
                                        String.join(", ", winners),
                                        best()),
                                recorded));
    }

    private Text needed() {
        Card card = lane.card(lane.up());
        if (lane.bowlers().size() < 2 || card.frame() < ENDGAME_FRAME) {
            return Text.EMPTY;
        }
        String name = names.full(lane.up());
        if (card.min() >= lane.neededToWin()) {
            return words.text("lane.has-won", name);
        }
        if (card.max() >= lane.neededToWin()) {
            return words.text("lane.needs-to-win", name, lane.neededToWin(), lane.neededToWin() - card.min());
        }
        if (card.min() >= lane.neededToLead()) {
            return words.text("lane.leads", name);
        }
        if (card.max() >= lane.neededToLead()) {
            return words.text("lane.needs-to-lead", name, lane.neededToLead(), lane.neededToLead() - card.min());
        }
        return words.text(card.max() == lane.neededToLead() - 1 ? "lane.can-tie" : "lane.cannot-win", name);
    }

    private Reply withButtons(Reply board) {
        if (saved.game().closed()) {
            return board;
        }
        if (lane.finished()) {
            return board.withRow(List.of(
                    button("button.next-game", "lane", LaneCommand.Action.NEXT).as(Button.Style.MAIN),
                    button("button.undo", "undo")));
        }
        Card card = lane.card(lane.up());
        // Where nine counts as a strike, it needs no button of its own.
        int most = card.fullRack() && lane.format() == Format.NOTAP ? card.standing() - 2 : card.standing() - 1;
        List<Button> pins = new ArrayList<>(IntStream.rangeClosed(0, most)
                .mapToObj(count -> pinButton("" + count, count))
                .toList());
        pins.add(pinButton(card.fullRack() ? "X" : "/", card.standing()).as(Button.Style.MAIN));

        List<Button> others = new ArrayList<>();
        if (lane.started()) {
            others.add(button("button.undo", "undo"));
        }
        if (lane.open() && !saved.channel().server().privateChat()) {
            others.add(button("button.join-lane", "lane", LaneCommand.Action.JOIN));
        }
        others.add(button("button.close", "close"));
        return board.withRows(pins, BUTTONS_A_ROW).withRow(others);
    }

    private Button pinButton(String label, int pins) {
        return ButtonData.onBoard(saved, label, "ball", pins);
    }

    private Button button(String key, String command, Object... more) {
        return ButtonData.onBoard(saved, words.plain(key), command, more);
    }

    private IntStream bowlers() {
        return IntStream.range(0, lane.bowlers().size());
    }

    private int best() {
        return bowlers().map(i -> lane.card(i).total()).max().orElseThrow();
    }
}
