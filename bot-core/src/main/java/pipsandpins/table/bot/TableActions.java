package pipsandpins.table.bot;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.Text;
import pipsandpins.dice.DiceSource;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.game.GameInPlay;
import pipsandpins.game.GameList;
import pipsandpins.game.ShownTable;
import pipsandpins.ladder.Contest;
import pipsandpins.ladder.bot.LadderLines;
import pipsandpins.picture.Painter;
import pipsandpins.store.Change;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.table.Move;
import pipsandpins.table.Result;
import pipsandpins.table.Scoreboard;
import pipsandpins.table.Table;

/** What every table command does after deciding: lets computers play, saves, and shows the board. */
final class TableActions {
    final GameList games;
    final Tables tables;
    final TableResults results;
    final MoveMaker maker;
    private final Painter painter;

    TableActions(GameList games, DiceSource dice, Painter painter) {
        this.painter = painter;
        this.games = games;
        maker = new MoveMaker(games, dice);
        tables = new Tables(games);
        results = new TableResults(games);
    }

    Moves moves(Saved<Sitting> saved) {
        return saved.game().table().together().isPresent() ? new OwnBoards(this) : new InTurns(this);
    }

    /** The table that the caller plays on, or watches if they have no seat. */
    Table seenBy(Call call, Saved<Sitting> saved) {
        Table table = saved.game().table();
        return table.seatOf(call.callerId()).isPresent() ? moves(saved).played(call, table) : table;
    }

    /** The same sitting, with the table that the caller {@linkplain Moves#played plays on} in it. It is only for showing. */
    Saved<Sitting> played(Call call, Saved<Sitting> saved) {
        return new Saved<>(
                saved.channel(),
                saved.version(),
                saved.game().with(moves(saved).played(call, saved.game().table())));
    }

    Reply move(Call call, Saved<Sitting> saved, Function<GameInPlay<?>, Move> choice) {
        return moves(saved).move(call, saved, choice);
    }

    /** Ends a break, if the table is on one and the caller has a seat. */
    Optional<Reply> resume(Call call, Saved<Sitting> saved) {
        Table table = saved.game().table();
        return table.seatOf(call.callerId())
                .filter(seat -> saved.game().parked())
                .map(seat -> change(call, saved, table, BoardView.Note.about("note.resumed", seat)));
    }

    Reply tap(Call call, Saved<Sitting> saved, int position) {
        if (saved.game().parked()) {
            return resume(call, saved).orElseThrow(() -> new Refusal("table.no-seat"));
        }
        Table table = moves(saved).played(call, saved.game().table());
        MoveMaker.requireCallersTurn(call, table);
        if (!games.of(table).tappable()
                || position >= table.play().latest().lastHand().size()) {
            throw ButtonData.unknown();
        }
        return moves(saved).tapped(call, saved, table.tap(position));
    }

    /** Refuses a button that was made for another {@linkplain Table#position position}, and tells how things stand instead. */
    void requireThrow(Call call, Saved<Sitting> saved, long position) {
        Saved<Sitting> played = played(call, saved);
        Table table = played.game().table();
        Seating.seatOf(call, table);
        if (position != table.position() || !table.play().midTurn()) {
            throw new Refusal(
                    call.words().wordingOf(table.game(), "table.old-throw"),
                    view(call, played).toast(table.play().latest(), Optional.empty()));
        }
    }

    /** Saves what a person did to a running table. */
    Reply change(Call call, Saved<Sitting> saved, Table changed, Optional<BoardView.Note> note) {
        return change(call, saved, changed, note, List.of());
    }

    /** The same, together with what it did to other tables. */
    Reply change(
            Call call,
            Saved<Sitting> saved,
            Table changed,
            Optional<BoardView.Note> note,
            List<Saved<Sitting>> others) {
        Table table = maker.computersPlay(changed);
        Sitting sitting = heard(call, saved.game(), table);
        Scoreboard before = saved.game().table().play().scores();
        boolean turnBegins = table.together().isEmpty()
                && ((saved.game().parked() && !sitting.parked())
                        || table.play().scores().round() != before.round()
                        || table.play().scores().turn() != before.turn());
        // The toast tells a player enough to roll on or hold, but dice to tap and boxes to fill are only on the board,
        // and a lobby has no Hold.
        boolean urgent = turnBegins
                || !saved.game().table().started()
                || note.isPresent()
                || games.of(saved.game().table()).tappable()
                || games.of(table).tappable();
        // A player who has been away needs a new message, since editing the board gives no notification.
        boolean calling = turnBegins
                && table.running()
                && !sitting.parked()
                && table.people() > 1
                && sitting.party()
                        .mustCall(table.play().scores().turn(), call.now().toEpochMilli());
        Reply.Stage stage = calling ? Reply.Stage.FRESH : urgent ? Reply.Stage.URGENT : Reply.Stage.MOVE;
        return save(
                call,
                saved.next(sitting),
                changed,
                new BoardView.Occasion(stage, turnBegins, note),
                others,
                Change.NONE);
    }

    /**
     * The sitting with the changed table, and with the caller's press noted. That ends a break, unless the change was
     * someone joining or being removed.
     */
    static Sitting heard(Call call, Sitting before, Table changed) {
        Sitting after = before.after(changed, call.now());
        boolean reseated = !changed.play()
                .scores()
                .playing()
                .equals(before.table().play().scores().playing());
        return changed.seatOf(call.callerId())
                .filter(seat -> !(reseated && before.parked()))
                .map(seat -> after.hearing(seat, call.now()))
                .orElse(after);
    }

    /** The board again, as a new message. In a private chat it is the caller's own. */
    Reply show(Call call) {
        Saved<Sitting> saved = tables.latest(call).orElseThrow(() -> new Refusal("table.no-game"));
        return call.privateBoard().isPresent()
                        && saved.game().table().seatOf(call.callerId()).isPresent()
                ? moves(saved).page(call, saved, "")
                : view(call, saved).reply(BoardView.Occasion.fresh(false, Optional.empty()), Text.EMPTY);
    }

    /** Saves a table and shows it. {@code moved} is the table before any computer played, for the presser's toast. */
    Reply save(Call call, Saved<Sitting> saved, Table moved, BoardView.Occasion occasion) {
        return save(call, saved, moved, occasion, List.of(), Change.NONE);
    }

    /**
     * The same, with one more change, and with other tables that lost a player or were closed to make room. Their
     * boards are posted if they go on or have a winner.
     */
    Reply save(
            Call call,
            Saved<Sitting> saved,
            Table moved,
            BoardView.Occasion occasion,
            List<Saved<Sitting>> left,
            Change more) {
        List<Saved<Sitting>> others = left.stream()
                .map(other -> new Saved<>(
                        other.channel(),
                        other.version(),
                        other.game().after(maker.computersPlay(other.game().table()), call.now())))
                .toList();
        BoardView view = view(call, saved);
        List<Result> results = this.results.of(saved.game().table());
        Text news = Text.lines(
                TableRecords.line(call, games.named(moved.game()), view.shown(), results),
                Tonight.tally(call, view.shown(), results),
                results.isEmpty()
                        ? Text.EMPTY
                        : new LadderLines(call, view.shown().words())
                                .after(Contest.of(
                                        saved.game().id(),
                                        call.today(),
                                        saved.game().table(),
                                        results)));
        call.save(
                saving(call, saved),
                more,
                Change.all(others.stream().map(other -> saving(call, other)).toList()));
        tables.remember(saved);
        Reply reply = view.reply(occasion, news)
                .withToast(
                        call.lacks(Request.Ability.TOAST).isPresent()
                                ? Text.EMPTY
                                : view.toast(moved.play().latest(), occasion.note()));
        for (Saved<Sitting> other : others) {
            if (other.game().running() || !other.game().table().winners().isEmpty()) {
                reply = reply.andPosting(
                        view(call, other).reply(BoardView.Occasion.fresh(true, Optional.empty()), Text.EMPTY));
            }
        }
        return reply;
    }

    /** Saves a change that the board does not show. */
    void saveUnshown(Call call, Saved<Sitting> saved, Optional<Instant> due) {
        call.save(tables.saving(saved, due));
        tables.remember(saved);
    }

    private Change saving(Call call, Saved<Sitting> saved) {
        return tables.saving(saved, due(call, saved.game())).and(results.saving(saved, call.now()));
    }

    static Optional<Instant> due(Call call, Sitting sitting) {
        return call.outsider() ? Optional.empty() : sitting.due(call.settings().turnTime());
    }

    BoardView view(Call call, Saved<Sitting> saved) {
        return view(call, saved, "");
    }

    /** With that {@linkplain ShownTable#page page} of the game's buttons. A board keeps its opener's language. */
    BoardView view(Call call, Saved<Sitting> saved, String page) {
        return new BoardView(
                call,
                saved,
                games.of(saved.game().table()),
                new ShownTable(saved, call.wordsFor(saved.game().language())).onPage(page),
                painter);
    }

    PrivatePages pages(Call call, Saved<Sitting> saved) {
        ShownTable shown = new ShownTable(saved, call.words());
        return new PrivatePages(call, saved.game(), shown, games.of(saved.game().table()), painter);
    }
}
