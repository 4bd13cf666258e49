package pipsandpins.commands.table;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import pipsandpins.chat.Button;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.dice100.Game;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.table.Play;
import pipsandpins.table.Table;
import pipsandpins.table.Turn;
import pipsandpins.text.Columns;
import pipsandpins.text.Words;
import pipsandpins.twos.Twos;

/** The one message that shows a table. */
final class BoardView {
    private static final int BAR = 10;

    /** A line about one seat that belongs to this moment only. Its template gets the name, then the number. */
    record Note(String key, int seat, long number) {
        static Optional<Note> about(String key, int seat) {
            return Optional.of(new Note(key, seat, 0));
        }
    }

    /**
     * Why the board is shown.
     *
     * @param calling whether to mention the player to move
     */
    record Occasion(boolean fresh, boolean calling, Optional<Note> note) {}

    private final Call call;
    private final Saved<Sitting> saved;
    private final Solvers solvers;
    private final Table table;
    private final Play play;
    private final Words words;
    private final SeatNames names;

    BoardView(Call call, Saved<Sitting> saved, Solvers solvers) {
        this.call = call;
        this.saved = saved;
        this.solvers = solvers;
        table = saved.game().table();
        play = table.play();
        words = call.wordsFor(saved.game().language());
        names = new SeatNames(table, words);
    }

    Reply reply(Occasion occasion, Text record) {
        List<Text> lines = new ArrayList<>(List.of(heading(), scores()));
        table.history().turns().forEach(turn -> lines.add(TurnView.line(table, turn, names, words)));
        if (table.running() && play.stake() > 0) {
            lines.add(TurnView.line(table, play.latest(), names, words));
        }
        lines.add(note(occasion));
        lines.add(prompt(occasion.calling()));
        lines.add(record);
        if (table.status() == Table.Status.FINISHED) {
            lines.add(ReviewView.of(table, solvers.of(play), names, words));
        }
        lines.add(words.text(
                table.running() || !table.started() ? "board.commitment" : "board.verify",
                table.secret().commitment()));
        if (occasion.fresh() && table.running() && !call.settings().turnTime().isZero()) {
            call.lacks(Request.Ability.POST)
                    .ifPresent(permission -> lines.add(words.text("permission.post", permission)));
        }
        return withButtons(Reply.at(place(occasion), Text.lines(lines)));
    }

    /** All that a presser needs to play on while the board lags. */
    Text toast(Turn theirs, Occasion occasion) {
        if (occasion.note().isPresent() || theirs.hands().isEmpty()) {
            return Text.lines(note(occasion), prompt(false));
        }
        return Text.lines(
                TurnView.line(table, theirs, names, words),
                words.text("toast.total", play.scores().totals().get(theirs.seat()), round()),
                prompt(false));
    }

    private Reply.Board place(Occasion occasion) {
        Reply.Stage stage = table.running() ? Reply.Stage.MOVE : Reply.Stage.FINAL;
        Optional<User> up = Optional.of(table.current())
                .filter(seat -> table.running())
                .map(seat -> new User(seat.id(), seat.name(), ""));
        return new Reply.Board(
                saved.channel(), "table:" + saved.game().id(), occasion.fresh() ? Reply.Stage.FRESH : stage, up);
    }

    private Text heading() {
        GameKind kind = GameKind.named(table.game());
        return words.text(
                play.dice() == kind.standard().dice() ? "board.heading" : "board.heading-dice",
                kind.title(words),
                play.goal(),
                round(),
                play.dice());
    }

    /** Dice100 counts every turn as a round; in Twos &amp; Fives a round is a turn each. */
    private int round() {
        return play instanceof Twos
                ? play.scores().lap() - (play.over() ? 1 : 0)
                : play.scores().round();
    }

    private Text scores() {
        Columns columns = new Columns("<<><");
        for (int seat : play.scores().playing()) {
            int total = play.scores().totals().get(seat);
            int filled = Math.min(BAR, total * BAR / play.goal());
            boolean toMove = table.running()
                    && seat == play.scores().turn()
                    && table.playing().size() > 1;
            columns.row(names.cell(seat), "▰".repeat(filled) + "▱".repeat(BAR - filled), total, toMove ? "‹" : "");
        }
        return columns.text();
    }

    private Text note(Occasion occasion) {
        return occasion.note()
                .map(note -> words.text(note.key(), names.full(note.seat()), note.number()))
                .orElse(Text.EMPTY);
    }

    private Text prompt(boolean calling) {
        if (!table.running()) {
            return ending();
        }
        if (table.playing().size() < play.fewestPlayers()) {
            return words.text("board.waiting");
        }
        int seat = play.scores().turn();
        Text name = calling && table.people() > 1 ? names.mention(seat) : Text.of(Text.Style.BOLD, names.full(seat));
        if (mostToPick() > 0) {
            return words.text("board.pick", name, mostToPick());
        }
        if (play.stake() > 0) {
            return words.text("board.roll-or-hold", name);
        }
        return words.text(play.scores().best() >= play.goal() ? "board.last-round" : "board.your-turn", name);
    }

    private Text ending() {
        List<Integer> winners = table.winners();
        if (winners.isEmpty()) {
            return words.text("board.abandoned");
        }
        String who = winners.stream().map(names::full).collect(joining(", "));
        if (table.status() == Table.Status.FORFEITED) {
            return Text.lines(
                    words.text("board.forfeit", who), table.started() ? Text.EMPTY : words.text("board.unplayed"));
        }
        if (table.playing().size() == 1) {
            return words.text(
                    "board.won-alone",
                    who,
                    play.scores().best(),
                    table.seats().get(winners.get(0)).turns());
        }
        return words.text(
                winners.size() > 1 ? "board.shared" : "board.won",
                who,
                play.scores().best());
    }

    /** Hold stays even when there is nothing to hold: on a lagging board it may be needed before the next edit. */
    private Reply withButtons(Reply board) {
        if (!table.running()) {
            return board.withButton(button(words.plain("button.again"), "again").as(Button.Style.MAIN));
        }
        List<Button> moves = new ArrayList<>();
        if (mostToPick() == 0) {
            moves.add(button(words.plain("button.roll"), "roll", 0).as(Button.Style.MAIN));
        }
        if (!(play instanceof Twos)) {
            moves.add(
                    button(words.plain(play.stake() > 0 ? "button.hold-stake" : "button.hold", play.stake()), "hold"));
        }
        List<Button> picks = IntStream.rangeClosed(1, mostToPick())
                .mapToObj(count -> button(words.plain("button.roll-lowest", count), "roll", count)
                        .as(Button.Style.MAIN))
                .toList();
        return board.withRows(picks, 2).withRow(moves).withRow(seating());
    }

    private List<Button> seating() {
        List<Button> row = new ArrayList<>();
        if (table.closed().isEmpty()) {
            if (!call.server().privateChat()) {
                row.add(button(words.plain("button.join"), "join"));
            }
            row.add(button(words.plain("button.computer"), "computer"));
        }
        if (!table.started() && table.people() > 1) {
            row.add(button(words.plain("button.leave"), "leave"));
        }
        return row;
    }

    private int mostToPick() {
        return play instanceof Game game ? game.mostToPick() : 0;
    }

    private Button button(String label, String command, Object... more) {
        return ButtonData.onBoard(saved, label, command, more);
    }
}
