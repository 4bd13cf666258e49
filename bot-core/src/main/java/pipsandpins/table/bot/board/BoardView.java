package pipsandpins.table.bot.board;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import pipsandpins.chat.Block;
import pipsandpins.chat.Monospace;
import pipsandpins.chat.PhoneRows;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.dice.bot.Faces;
import pipsandpins.engine.Call;
import pipsandpins.engine.LazyBoard;
import pipsandpins.engine.PrivateViews;
import pipsandpins.feature.Attaching;
import pipsandpins.feature.UnaskedPosts;
import pipsandpins.picture.Painter;
import pipsandpins.store.Saved;
import pipsandpins.table.Scoreboard;
import pipsandpins.table.Table;
import pipsandpins.table.Turn;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.GameInPlay;
import pipsandpins.table.bot.game.GameList;
import pipsandpins.table.bot.game.GameView;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.table.bot.game.TableGame;
import pipsandpins.table.bot.game.TurnTime;
import pipsandpins.text.Words;

/** The one message that shows a table: what all games share, around the parts that the game draws. */
public final class BoardView {
    /** A line about one seat that belongs to this moment only. Its template gets the name, then the number. */
    public record Note(String key, int seat, long number) {
        public static Optional<Note> about(String key, int seat) {
            return Optional.of(new Note(key, seat, 0));
        }
    }

    /**
     * Why the board is shown.
     *
     * @param calling whether to mention the player to move
     */
    public record Occasion(Reply.Stage stage, boolean calling, Optional<Note> note) {
        public static Occasion fresh(boolean calling, Optional<Note> note) {
            return new Occasion(Reply.Stage.FRESH, calling, note);
        }
    }

    private static final int TOTALS_IN_A_TOAST = 4;

    /** What a line of small print holds on a phone. */
    private static final int HISTORY_COLUMNS = 38;

    private final Call call;
    private final Saved<ChannelTable> saved;
    private final ShownTable shown;
    private final GameInPlay<?> inPlay;
    private final GameView game;
    private final Table table;
    private final Words words;
    private final Ending ending;
    private final List<TableGame<?>> variants;

    public BoardView(Call call, Saved<ChannelTable> saved, GameList games, ShownTable shown, Painter painter) {
        this.call = call;
        this.saved = saved;
        table = saved.game().table();
        this.shown = shown;
        words = shown.words();
        inPlay = games.of(table);
        variants = games.variantsOf(inPlay.game());
        game = inPlay.view(shown);
        ending = new Ending(call, shown, game, Attaching.ifAllowed(call, painter));
    }

    public ShownTable shown() {
        return shown;
    }

    public Reply reply(Occasion occasion, Text record) {
        return reply(occasion, record, false);
    }

    /** The board as it is, with or without its rare actions. */
    public Reply unfolded(boolean more) {
        return reply(new Occasion(Reply.Stage.URGENT, false, Optional.empty()), Text.EMPTY, more);
    }

    /** What the {@linkplain ShownTable#viewer viewer}'s own board shows: the same without pictures, and what only they may see. */
    public Reply own(Optional<Note> note, Text record, boolean unfolded) {
        Reply board = Reply.of(
                        Reply.Simply.OWN_BOARD, blocks(new Occasion(Reply.Stage.MOVE, false, note), record, unfolded))
                .withoutFiles();
        boolean seated = !table.play().scores().out().contains(shown.viewer().orElseThrow());
        return seated
                ? board.withAll(table.running() && table.started() ? game.glimpse() : List.of())
                        .withRows(buttons().rows(unfolded))
                : board;
    }

    /** The rare actions for one person alone, so that the board stays as it is for the rest. */
    public Reply menu() {
        return Reply.of(
                        Reply.Simply.PRIVATE,
                        List.of(Block.heading(Text.plain(inPlay.game().title(words))), Block.smallPrint(terms())))
                .withRows(PhoneRows.of(
                        buttons().rare(table.seatOf(call.callerId()).isPresent())));
    }

    private BoardButtons buttons() {
        return new BoardButtons(call, saved.game(), shown, inPlay, variants, game);
    }

    private Reply reply(Occasion occasion, Text record, boolean unfolded) {
        BoardButtons buttons = buttons(); // Only a finished game has a picture.
        return table.running()
                ? LazyBoard.of(
                        place(occasion),
                        call.words(),
                        () -> blocks(occasion, record, unfolded),
                        () -> buttons.rows(unfolded))
                : Reply.of(place(occasion), blocks(occasion, record, unfolded)).withRows(buttons.rows(unfolded));
    }

    /** The whole position, which is all that a presser needs to play on while the board lags. */
    public Text toast(Turn theirs, Optional<Note> note) {
        Text done = note(note);
        if (atOnce()) {
            return done;
        }
        if (note.isEmpty() && !theirs.hands().isEmpty()) {
            List<Block.Icons> dice = game.dice(theirs);
            done = Text.lines(Faces.emojis(dice.get(dice.size() - 1)), game.line(theirs));
        }
        return Text.lines(
                done,
                note.isEmpty() ? game.revealed() : Text.EMPTY,
                computersReply(theirs),
                prompt(false),
                table.play().playedForPoints() ? totals(theirs.seat()) : Text.EMPTY);
    }

    /** The last turn that a computer has played since this one, in brief. */
    private Text computersReply(Turn theirs) {
        Turn latest = table.play().latest();
        boolean replied = !latest.equals(theirs)
                && !latest.open()
                && !table.seats().get(latest.seat()).person();
        return replied && !game.brief(latest).isEmpty() ? Text.plain(brief(latest)) : Text.EMPTY;
    }

    private String brief(Turn turn) {
        return shown.names().cell(turn.seat()) + " " + game.brief(turn);
    }

    private List<Block> blocks(Occasion occasion, Text record, boolean unfolded) {
        if (atOnce()) {
            return new ProgressView(
                            saved.game(), shown, inPlay.game(), call.settings().zone())
                    .blocks(
                            note(occasion.note()),
                            occasion.calling(),
                            Text.lines(PrivateViews.whereBoardsOpen(call, words), terms()));
        }
        if (table.running() && !table.started()) {
            return lobby(occasion);
        }
        List<Block> blocks = new ArrayList<>(List.of(Block.heading(game.heading())));
        blocks.addAll(game.scores());
        Turn latest = table.play().latest();
        boolean showing = !latest.open() || (table.running() && table.play().midTurn());
        if (showing && !latest.hands().isEmpty()) {
            blocks.addAll(game.dice(latest));
        }
        blocks.add(Block.paragraph(
                showing ? game.line(latest) : Text.EMPTY,
                note(occasion.note()),
                prompt(occasion.calling()),
                table.running() ? game.choices() : Text.EMPTY,
                record,
                table.running() ? Text.EMPTY : Ending.hintsTaken(saved.game(), shown)));
        blocks.addAll(ending.picture());
        boolean first = saved.version() == 1;
        if (table.running()) {
            blocks.add(Block.smallPrint(Text.lines(
                    history(), game.aim(), first || unfolded ? terms() : Text.EMPTY, missingPermission(occasion))));
        }
        return blocks;
    }

    /** The board before the first throw. */
    private List<Block> lobby(Occasion occasion) {
        String names = table.play().scores().playing().stream()
                .map(shown.names()::full)
                .collect(joining(", "));
        return List.of(
                Block.heading(words.text("lobby.heading", inPlay.game().title(words))),
                Block.paragraph(
                        Text.join(" ", List.of(words.text("rules." + table.game() + ".line"), game.aim())),
                        words.text("lobby.players", names),
                        note(occasion.note()),
                        prompt(occasion.calling())),
                Block.smallPrint(Text.lines(terms(), missingPermission(occasion))));
    }

    /** The small print on the game's options: slow pace, hints off, and the commitment to its dice. */
    private Text terms() {
        return Text.lines(
                saved.game().slow() ? words.text("board.slow") : Text.EMPTY,
                !saved.game().controls().hints().allowed()
                        ? words.text("board.no-hints")
                        : inPlay.forLadderPoints() && !table.started() ? words.text("board.hints-cost") : Text.EMPTY,
                words.text("board.commitment", table.secret().commitment()));
    }

    /** The turns before the one shown, the newest first, as far as one line goes. */
    private Text history() {
        List<Turn> earlier = new ArrayList<>(table.history().turns());
        Collections.reverse(earlier);
        StringJoiner line = new StringJoiner(" · ");
        for (Turn turn : earlier.subList(earlier.indexOf(table.play().latest()) == 0 ? 1 : 0, earlier.size())) {
            if (game.brief(turn).isEmpty()) {
                continue;
            }
            String brief = brief(turn);
            if (line.length() > 0
                    && Monospace.width(words.plain("board.history", line + " · " + brief)) > HISTORY_COLUMNS) {
                break;
            }
            line.add(brief);
        }
        return line.length() == 0 ? Text.EMPTY : words.text("board.history", line);
    }

    /**
     * A warning that reminders cannot be posted here. Empty where none would be due anyway: the bot is no member, the
     * chat is private, or turns are not timed.
     */
    private Text missingPermission(Occasion occasion) {
        boolean reminds = occasion.stage() == Reply.Stage.FRESH
                && !call.outsider()
                && !call.server().privateChat()
                && !saved.game().turnTime(TurnTime.of(call.settings())).isZero();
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
                .filter(seat -> table.running() && !atOnce())
                .map(seat -> new User(seat.id(), seat.name(), ""));
        return new Reply.Board(saved.channel(), "table:" + saved.game().id(), stage, up);
    }

    private boolean atOnce() {
        return table.running() && table.together().isPresent();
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
        if (saved.game().parked()) {
            return words.text("board.parked");
        }
        int seat = table.play().scores().turn();
        Text name = calling && table.people() > 1
                ? shown.names().mention(seat)
                : Text.of(Text.Style.BOLD, shown.names().full(seat));
        return table.started() ? game.prompt(name) : words.text("lobby.first", name);
    }
}
