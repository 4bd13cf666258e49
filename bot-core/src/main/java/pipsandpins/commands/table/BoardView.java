package pipsandpins.commands.table;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.game.GameView;
import pipsandpins.game.Scene;
import pipsandpins.game.TableGame;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.table.Table;
import pipsandpins.table.Turn;
import pipsandpins.text.Words;

/** The one message that shows a table: what all games share, around the parts that the game draws. */
final class BoardView {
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
    record Occasion(Reply.Stage stage, boolean calling, Optional<Note> note) {
        static Occasion fresh(boolean calling, Optional<Note> note) {
            return new Occasion(Reply.Stage.FRESH, calling, note);
        }
    }

    private final Call call;
    private final Saved<Sitting> saved;
    private final Scene scene;
    private final GameView game;
    private final Table table;
    private final Words words;

    BoardView(Call call, Saved<Sitting> saved, TableGame game) {
        this.call = call;
        this.saved = saved;
        table = saved.game().table();
        words = call.wordsFor(saved.game().language());
        scene = new Scene(saved, words);
        this.game = game.view(scene);
    }

    Scene scene() {
        return scene;
    }

    Reply reply(Occasion occasion, Text record) {
        List<Block> blocks = new ArrayList<>(List.of(Block.heading(game.heading())));
        blocks.addAll(game.scores());
        blocks.add(Block.paragraph(
                Text.lines(table.history().turns().stream().map(game::line).toList())));
        if (table.running() && table.play().midTurn()) {
            blocks.addAll(game.turnUnderWay());
        }
        blocks.add(Block.paragraph(note(occasion.note()), prompt(occasion.calling()), record));
        if (table.status() == Table.Status.FINISHED) {
            blocks.addAll(game.review());
        }
        blocks.add(Block.smallPrint(words.text(
                table.running() || !table.started() ? "board.commitment" : "board.verify",
                table.secret().commitment())));
        if (occasion.stage() == Reply.Stage.FRESH
                && table.running()
                && !call.settings().turnTime().isZero()) {
            call.lacks(Request.Ability.POST)
                    .ifPresent(permission -> blocks.add(Block.paragraph(words.text("permission.post", permission))));
        }
        Reply board = Reply.of(place(occasion), blocks);
        return table.running()
                ? board.withRows(game.buttons()).withRow(seating())
                : board.withButton(button("again").as(Button.Style.MAIN));
    }

    /** All that a presser needs to play on while the board lags. */
    Text toast(Turn theirs, Optional<Note> note) {
        return Text.lines(
                note.isPresent() || theirs.hands().isEmpty() ? note(note) : game.toast(theirs), prompt(false));
    }

    private Reply.Board place(Occasion occasion) {
        Reply.Stage stage =
                table.running() || occasion.stage() == Reply.Stage.FRESH ? occasion.stage() : Reply.Stage.FINAL;
        Optional<User> up = Optional.of(table.current())
                .filter(seat -> table.running())
                .map(seat -> new User(seat.id(), seat.name(), ""));
        return new Reply.Board(saved.channel(), "table:" + saved.game().id(), stage, up);
    }

    private Text note(Optional<Note> about) {
        return about.map(note -> words.text(note.key(), scene.names().full(note.seat()), note.number()))
                .orElse(Text.EMPTY);
    }

    private Text prompt(boolean calling) {
        if (!table.running()) {
            return ending();
        }
        if (table.playing().size() < table.play().fewestPlayers()) {
            return words.text("board.waiting");
        }
        int seat = table.play().scores().turn();
        return game.prompt(
                calling && table.people() > 1
                        ? scene.names().mention(seat)
                        : Text.of(Text.Style.BOLD, scene.names().full(seat)));
    }

    private Text ending() {
        List<Integer> winners = table.winners();
        if (winners.isEmpty()) {
            return words.text("board.abandoned");
        }
        String who = winners.stream().map(scene.names()::full).collect(joining(", "));
        if (table.status() == Table.Status.FORFEITED) {
            return Text.lines(
                    words.text("board.forfeit", who), table.started() ? Text.EMPTY : words.text("board.unplayed"));
        }
        return table.playing().size() == 1
                ? game.finishedAlone(winners.get(0))
                : words.text(
                        winners.size() > 1 ? "board.shared" : "board.won",
                        who,
                        table.play().scores().best());
    }

    private List<Button> seating() {
        List<Button> row = new ArrayList<>();
        if (table.closed().isEmpty()) {
            if (!call.server().privateChat()) {
                row.add(button("join"));
            }
            row.add(button("computer"));
        }
        if (!table.started() && table.people() > 1) {
            row.add(button("leave"));
        }
        return row;
    }

    private Button button(String command) {
        return scene.button(words.plain("button." + command), command);
    }
}
