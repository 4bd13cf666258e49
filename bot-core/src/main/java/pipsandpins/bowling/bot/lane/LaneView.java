package pipsandpins.bowling.bot.lane;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import pipsandpins.bowling.Ball;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Frame;
import pipsandpins.bowling.Lane;
import pipsandpins.bowling.Leave;
import pipsandpins.bowling.Outlook;
import pipsandpins.bowling.Score;
import pipsandpins.bowling.bot.card.CardPicture;
import pipsandpins.bowling.bot.card.CardRow;
import pipsandpins.bowling.bot.card.CardText;
import pipsandpins.bowling.bot.records.Recording;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Choice;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.TextTable;
import pipsandpins.engine.ButtonData;
import pipsandpins.people.Roster;
import pipsandpins.picture.Painter;
import pipsandpins.store.Saved;
import pipsandpins.text.Labels;
import pipsandpins.text.Words;

/** The one message that shows a lane. */
final class LaneView {
    /** As many frames as fit a phone. Like a lane's monitor, the card scrolls. */
    private static final int FRAMES_SHOWN = 7;

    /** With more bowlers than this, running totals would make the card taller than a phone. */
    private static final int MOST_WITH_TOTALS = 4;

    /** With more than this, only the latest bowler and the next show their marks. */
    private static final int MOST_WITH_MARKS = 6;

    private static final Set<String> FAMOUS =
            Set.of("7-10", "4-6-7-10", "4-6-7-8-10", "4-6-7-9-10", "5-7-10", "2-7", "3-10", "2-7-10", "3-7-10", "5-10");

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
                .map(bowler -> Roster.forgotten(bowler.id()) ? words.plain("player.forgotten") : bowler.name())
                .toList());
    }

    String nameOf(String id) {
        return names.full(lane.bowlers().stream().map(Lane.Bowler::id).toList().indexOf(id));
    }

    Reply reply(boolean fresh, Text note, boolean pictured, List<Leave> offered) {
        boolean running = saved.game().running();
        Text news = note.empty() && (running || famous()) ? lastBall() : note;
        Text heading = words.text(
                lane.format() == Format.TRADITIONAL ? "lane.heading" : "lane.heading-format",
                lane.game(),
                words.text("format." + Words.key(lane.format())),
                saved.game().number() == 1 ? "" : " " + saved.game().number());
        List<Block> blocks = List.of(
                Block.heading(heading),
                lane.finished() ? results() : card(),
                lane.finished() && !pictured ? balls() : Block.NOTHING,
                Block.paragraph(
                        news,
                        Text.join(
                                " ",
                                List.of(
                                        whoIsUp(),
                                        offered.isEmpty() || saved.game().asides() > 0
                                                ? Text.EMPTY
                                                : words.text("lane.which-pins"))),
                        running ? outlook() : Text.EMPTY));
        Reply.Stage stage = !running
                ? Reply.Stage.FINAL
                : saved.game().asides() > 0 && note.empty() ? Reply.Stage.ASIDE : Reply.Stage.URGENT;
        Reply board = Reply.of(
                new Reply.Board(
                        saved.channel(),
                        "lane:" + saved.game().entry(),
                        fresh ? Reply.Stage.FRESH : stage,
                        Optional.empty()),
                blocks);
        return withButtons(board, offered).withToast(Text.lines(news, whoIsUp()));
    }

    Text lastBall() {
        if (!lane.started()) {
            return Text.EMPTY;
        }
        Card card = lane.card(lane.previous());
        int number = card.frames().size();
        Frame frame = card.frames().get(number - 1);
        List<Frame.Mark> marks = frame.marks();
        Text ball = words.text(
                "lane.ball",
                names.full(lane.previous()),
                IntStream.range(0, marks.size())
                        .mapToObj(
                                i -> marks.get(i) + frame.balls().get(i).leave().written())
                        .collect(joining(" ")),
                number);
        return famous()
                ? Text.join(" ", List.of(ball, words.text("lane.famous", words.text("leave." + justMade()))))
                : ball;
    }

    private boolean famous() {
        return FAMOUS.contains(justMade().toString());
    }

    /** The leave that the latest ball has cleared, if it is known. */
    private Leave justMade() {
        List<Ball> balls = lane.started() ? lane.card(lane.previous()).balls() : List.of();
        Leave before =
                balls.size() < 2 ? Leave.UNKNOWN : balls.get(balls.size() - 2).leave();
        return before.known()
                        && before.pins().size() == balls.get(balls.size() - 1).pins()
                ? before
                : Leave.UNKNOWN;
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
                        !teamMates() && lane.leaders().contains(i)))
                .toList();
        return CardPicture.of(
                painter,
                Recording.caption(saved.game().day(), lane.format(), words),
                words.plain("picture.game", lane.game()),
                rows);
    }

    /** A caption counts every pin that is certain, bonuses too, as the line about what a bowler needs does. */
    private Block card() {
        int first = Math.max(0, lane.card(lane.up()).frame() - FRAMES_SHOWN);
        TextTable.Builder table = TextTable.of(IntStream.range(0, FRAMES_SHOWN)
                .mapToObj(column -> new TextTable.Column(true, column == 0 ? 4 : 3))
                .toList());
        table.head(CardText.cells(first, FRAMES_SHOWN, frame -> "" + (frame + 1)));
        for (int i = 0; i < lane.bowlers().size(); i++) {
            Card card = lane.card(i);
            table.caption(
                    (i == lane.up() && saved.game().running() ? "› " : "") + names.cell(i),
                    card.finished() ? "" + card.total() : words.plain("lane.max", card.min(), card.max()));
            if (card.frames().isEmpty()) {
                continue;
            }
            if (lane.bowlers().size() <= MOST_WITH_MARKS || i == lane.up() || i == lane.previous()) {
                table.row(CardText.cells(first, FRAMES_SHOWN, frame -> CardText.marks(card, frame)));
            }
            if (lane.bowlers().size() <= MOST_WITH_TOTALS) {
                table.row(CardText.cells(first, FRAMES_SHOWN, frame -> CardText.total(card, frame)));
            }
        }
        return table.build();
    }

    /** Numbered in the order of the picture, which has only the number where it cannot draw a name. */
    private Block results() {
        TextTable.Builder table = TextTable.aligned("><>>");
        if (lane.game() > 1) {
            table.head(List.of("", "", words.plain("picture.game", lane.game()), words.plain("lane.series")));
        }
        bowlers()
                .forEach(i -> table.row(List.of(
                        "#" + (i + 1),
                        names.cell(i),
                        lane.card(i).total(),
                        lane.game() > 1 ? "" + lane.bowlers().get(i).series() : "")));
        return table.build();
    }

    private Block balls() {
        TextTable.Builder table = TextTable.aligned("><");
        bowlers().forEach(i -> table.row(List.of("#" + (i + 1), lane.card(i).brief())));
        return table.build();
    }

    private Text winner() {
        List<Integer> winners = lane.leaders();
        Text won = words.text(
                winners.size() > 1 ? "board.shared" : "board.won",
                winners.stream().map(names::full).collect(joining(", ")),
                lane.card(winners.get(0)).total());
        return Text.join(
                " ",
                List.of(lane.bowlers().size() == 1 || teamMates() ? Text.EMPTY : won, words.text("lane.recorded")));
    }

    /** Nobody wins among those. */
    private boolean teamMates() {
        return saved.game().booking().forMatch();
    }

    private Text outlook() {
        return Outlook.on(lane)
                .map(outlook -> words.text(
                        "lane." + Words.key(outlook.prospect()),
                        names.full(lane.up()),
                        outlook.target(),
                        outlook.missing()))
                .orElse(Text.EMPTY);
    }

    private Reply withButtons(Reply board, List<Leave> offered) {
        if (saved.game().closed()) {
            return board;
        }
        Booking booking = saved.game().booking();
        if (lane.finished() && booking.forMatch() && lane.game() >= booking.games()) {
            return board.withRow(List.of(
                    ButtonData.button(
                                    words.plain("button.enter-match"),
                                    booking.match(),
                                    saved.game().id())
                            .as(Button.Style.MAIN),
                    button("button.undo", "undo")));
        }
        if (lane.finished()) {
            return board.withRow(List.of(
                    button("button.next-game", "lane", LaneCommand.Action.NEXT).as(Button.Style.MAIN),
                    button("button.undo", "undo")));
        }
        Card card = lane.card(lane.up());
        // Impossible counts keep their buttons, so that a lone scorer can enter the next ball on an outdated card.
        List<Button> pins = new ArrayList<>(IntStream.range(0, Frame.PINS)
                .mapToObj(count -> pinButton("" + count).idleIf(count > card.mostWithoutClearing()))
                .toList());
        pins.add(pinButton("/").as(Button.Style.GOOD).idleIf(card.fullRack()));
        pins.add(pinButton("X").as(Button.Style.MAIN).idleIf(!card.fullRack()));
        List<Button> others =
                new ArrayList<>(List.of(button("button.undo", "undo").idleIf(!lane.started() && !lane.justSkipped())));
        if (lane.canSkip()) {
            others.add(button("button.skip", "skip"));
        }
        if (lane.open() && !saved.channel().server().privateChat()) {
            others.add(button("button.join-lane", "lane", LaneCommand.Action.JOIN));
        }
        others.add(button("button.close", "close"));
        List<Button> leaves = offered.stream()
                .map(leave -> ButtonData.onBoard(saved, "📍" + CardText.leave(leave, words), "ball", leave.written()))
                .toList();
        return board.withRows(pins, BUTTONS_A_ROW)
                .withRow(new Choice(words.plain("button.pins-left"), leaves).row())
                .withRow(others);
    }

    private Button pinButton(String ball) {
        return ButtonData.onBoard(saved, ball, "ball", ball);
    }

    private Button button(String key, String command, Object... more) {
        return ButtonData.onBoard(saved, words.plain(key), command, more);
    }

    private IntStream bowlers() {
        return IntStream.range(0, lane.bowlers().size());
    }
}
