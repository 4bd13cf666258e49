package pipsandpins.table.bot;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.feature.UnaskedPosts;
import pipsandpins.game.Faces;
import pipsandpins.game.GameInPlay;
import pipsandpins.game.GameView;
import pipsandpins.game.ShownTable;
import pipsandpins.picture.Painter;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.table.Scoreboard;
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

    private static final int TOTALS_IN_A_TOAST = 4;

    private final Call call;
    private final Saved<Sitting> saved;
    private final ShownTable shown;
    private final GameInPlay<?, ?> inPlay;
    private final GameView game;
    private final Table table;
    private final Words words;
    private final Ending ending;

    BoardView(Call call, Saved<Sitting> saved, GameInPlay<?, ?> inPlay, Painter painter) {
        this.call = call;
        this.saved = saved;
        table = saved.game().table();
        words = call.wordsFor(saved.game().language());
        shown = new ShownTable(saved, words);
        this.inPlay = inPlay;
        game = inPlay.view(shown);
        ending = new Ending(call, shown, game, painter);
    }

    ShownTable shown() {
        return shown;
    }

    Reply reply(Occasion occasion, Text record) {
        return reply(occasion, record, false);
    }

    /** The board as it is, with or without its rare actions. */
    Reply unfolded(boolean more) {
        return reply(new Occasion(Reply.Stage.URGENT, false, Optional.empty()), Text.EMPTY, more);
    }

    private Reply reply(Occasion occasion, Text record, boolean unfolded) {
        BoardButtons buttons = new BoardButtons(call, shown, game);
        // Only a finished game has a picture.
        return table.running()
                ? call.board(place(occasion), () -> blocks(occasion, record), () -> buttons.rows(unfolded))
                : Reply.of(place(occasion), blocks(occasion, record)).withRows(buttons.rows(unfolded));
    }

    Reply details() {
        if (table.status() != Table.Status.FINISHED) {
            throw ButtonData.unknown();
        }
        Block heading = Block.heading(words.text("review.heading", words.text("game." + table.game())));
        return Reply.of(
                Reply.Simply.PRIVATE,
                Stream.concat(Stream.of(heading), game.review().stream()).toList());
    }

    /** The whole position, which is all that a presser needs to play on while the board lags. */
    Text toast(Turn theirs, Optional<Note> note) {
        Text done = note(note);
        if (note.isEmpty() && !theirs.hands().isEmpty()) {
            GameView own = inPlay.view(shown.seenBy(call.callerId()));
            List<Block.Icons> dice = own.dice(theirs);
            done = Text.lines(Faces.emojis(dice.get(dice.size() - 1)), own.line(theirs));
        }
        return Text.lines(done, prompt(false), totals(theirs.seat()));
    }

    private List<Block> blocks(Occasion occasion, Text record) {
        List<Block> blocks = new ArrayList<>(List.of(Block.heading(game.heading())));
        blocks.addAll(game.scores());
        Turn latest = table.play().latest();
        List<Turn> earlier = new ArrayList<>(table.history().turns());
        Collections.reverse(earlier);
        boolean showing = !latest.open() || (table.running() && table.play().midTurn());
        if (showing && !latest.hands().isEmpty()) {
            blocks.addAll(game.dice(latest));
        }
        if (!earlier.isEmpty() && earlier.get(0).equals(latest)) {
            earlier.remove(0);
        }
        blocks.add(Block.paragraph(
                showing ? game.line(latest) : Text.EMPTY,
                note(occasion.note()),
                prompt(occasion.calling()),
                ending.bigMoment(),
                record));
        ending.picture().ifPresent(blocks::add);
        blocks.add(Block.smallPrint(Text.lines(
                table.running() || table.people() < table.playing().size()
                        ? Text.lines(earlier.stream().map(game::recap).toList())
                        : Text.EMPTY,
                table.running() ? game.aim() : Text.EMPTY,
                table.running() && saved.game().slow() ? words.text("board.slow") : Text.EMPTY,
                words.text(
                        table.running() || !table.started() ? "board.commitment" : "board.verify",
                        table.secret().commitment()),
                occasion.stage() == Reply.Stage.FRESH ? missingPermission() : Text.EMPTY)));
        return blocks;
    }

    /** Where the bot is no member, or there is nobody to wait for, no reminder is expected. */
    private Text missingPermission() {
        boolean reminds = table.running()
                && !call.outsider()
                && !call.server().privateChat()
                && !saved.game().turnTime(call.settings().turnTime()).isZero();
        return UnaskedPosts.obstacle(call, words)
                .filter(why -> reminds)
                .map(why -> words.text("board.no-reminders", why))
                .orElse(Text.EMPTY);
    }

    /** The presser's own total, and the leaders'. */
    private Text totals(int own) {
        Scoreboard scores = table.play().scores();
        return Text.plain(scores.playing().stream()
                .sorted(Comparator.comparing((Integer seat) -> seat != own)
                        .thenComparing(seat -> -scores.totals().get(seat)))
                .limit(TOTALS_IN_A_TOAST)
                .sorted()
                .map(seat -> shown.names().cell(seat) + " " + scores.totals().get(seat))
                .collect(joining(" · ")));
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
        return about.map(note -> words.text(note.key(), shown.names().full(note.seat()), note.number()))
                .orElse(Text.EMPTY);
    }

    private Text prompt(boolean calling) {
        if (!table.running()) {
            return ending.verdict();
        }
        if (table.playing().size() < table.play().fewestPlayers()) {
            return words.text("board.waiting");
        }
        int seat = table.play().scores().turn();
        return game.prompt(
                calling && table.people() > 1
                        ? shown.names().mention(seat)
                        : Text.of(Text.Style.BOLD, shown.names().full(seat)));
    }
}
