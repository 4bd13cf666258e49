package pipsandpins.table.bot.moves;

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
import pipsandpins.engine.PrivateViews;
import pipsandpins.engine.Refusal;
import pipsandpins.ladder.Contest;
import pipsandpins.ladder.bot.LadderFeature;
import pipsandpins.picture.Painter;
import pipsandpins.store.Change;
import pipsandpins.store.Saved;
import pipsandpins.table.Move;
import pipsandpins.table.Result;
import pipsandpins.table.Scoreboard;
import pipsandpins.table.Table;
import pipsandpins.table.bot.board.BoardView;
import pipsandpins.table.bot.board.PrivatePages;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.GameInPlay;
import pipsandpins.table.bot.game.GameList;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.table.bot.game.TurnTime;
import pipsandpins.table.bot.records.TableRecords;
import pipsandpins.table.bot.records.TableResults;
import pipsandpins.text.Words;

/** What every table command does after deciding: lets computers play, saves, and shows the board. */
public record TableActions(
        GameList games,
        TableStore tables,
        TableResults results,
        MoveMaker maker,
        LadderFeature ladder,
        Painter painter) {
    public TableActions(GameList games, DiceSource dice, LadderFeature ladder, Painter painter) {
        this(games, new TableStore(games), new TableResults(games), new MoveMaker(games, dice), ladder, painter);
    }

    public PlayMode mode(Saved<ChannelTable> saved) {
        return saved.game().table().together().isPresent() ? new AtOnce(this) : new InTurns(this);
    }

    /** The table that the caller plays on, or watches if they have no seat. */
    public Table seenBy(Call call, Saved<ChannelTable> saved) {
        Table table = saved.game().table();
        return table.seatOf(call.callerId()).isPresent() ? mode(saved).played(call, table) : table;
    }

    /** The same channel table, with the table that the caller {@linkplain PlayMode#played plays on} in it. It is only for showing. */
    public Saved<ChannelTable> played(Call call, Saved<ChannelTable> saved) {
        return new Saved<>(
                saved.channel(),
                saved.version(),
                saved.game().with(mode(saved).played(call, saved.game().table())));
    }

    public Reply move(Call call, Saved<ChannelTable> saved, Function<GameInPlay<?>, Move> choice) {
        return mode(saved).move(call, saved, choice);
    }

    /** Ends a break, if the table is on one and the caller has a seat. */
    public Optional<Reply> resume(Call call, Saved<ChannelTable> saved) {
        Table table = saved.game().table();
        return table.seatOf(call.callerId())
                .filter(seat -> saved.game().parked())
                .map(seat -> change(call, saved, table, BoardView.Note.about("note.resumed", seat)));
    }

    public Reply tap(Call call, Saved<ChannelTable> saved, int position) {
        if (saved.game().parked()) {
            return resume(call, saved).orElseThrow(() -> new Refusal("table.no-seat"));
        }
        Table table = mode(saved).played(call, saved.game().table());
        MoveMaker.requireCallersTurn(call, table);
        if (!games.of(table).tappable()
                || position >= table.play().latest().lastHand().size()) {
            throw ButtonData.unknown();
        }
        return mode(saved).tapped(call, saved, table.tap(position));
    }

    /** Refuses a button that was made for another {@linkplain Table#position position}, and tells how things stand instead. */
    public void requireThrow(Call call, Saved<ChannelTable> saved, long position) {
        Saved<ChannelTable> played = played(call, saved);
        Table table = played.game().table();
        Seating.seatOf(call, table);
        if (position != table.position() || !table.play().midTurn()) {
            Words words = call.words();
            boolean lagging = PrivateViews.inOwnChats(call.server())
                    && call.privateBoard().isEmpty();
            throw new Refusal(
                    "text",
                    Text.lines(
                            words.text(words.wordingOf(table.game(), "table.old-throw")),
                            lagging ? words.text("own-board.offer") : Text.EMPTY,
                            view(call, played).toast(table.play().latest(), Optional.empty())));
        }
    }

    /** Saves what a person did to a running table. */
    public Reply change(Call call, Saved<ChannelTable> saved, Table changed, Optional<BoardView.Note> note) {
        return change(call, saved, changed, note, List.of());
    }

    /** The same, together with what it did to other tables. */
    Reply change(
            Call call,
            Saved<ChannelTable> saved,
            Table changed,
            Optional<BoardView.Note> note,
            List<Saved<ChannelTable>> others) {
        Table table = maker.computersPlay(changed);
        ChannelTable channelTable = heard(call, saved.game(), table);
        Scoreboard before = saved.game().table().play().scores();
        boolean turnBegins = table.together().isEmpty()
                && ((saved.game().parked() && !channelTable.parked())
                        || table.play().scores().round() != before.round()
                        || table.play().scores().turn() != before.turn());
        // Dice that the game throws by itself begin a new round, as after a lift in which the lifter lost.
        boolean news = turnBegins
                || !saved.game().table().started()
                || note.isPresent()
                || table.history().drawn() > changed.history().drawn();
        // The toast tells a player enough to roll on or hold, but dice to tap and boxes to fill are only on the board.
        boolean tapping =
                games.of(saved.game().table()).tappable() || games.of(table).tappable();
        // A player who has been away needs a new message, since editing the board gives no notification.
        boolean calling = turnBegins
                && table.running()
                && !channelTable.parked()
                && table.people() > 1
                && channelTable
                        .controls()
                        .mustCall(table.play().scores().turn(), call.now().toEpochMilli());
        Reply.Stage stage = calling
                ? Reply.Stage.FRESH
                : news ? Reply.Stage.URGENT : withinATurn(call, tapping ? Reply.Stage.URGENT : Reply.Stage.MOVE);
        return save(
                call,
                saved.next(channelTable),
                changed,
                new BoardView.Occasion(stage, turnBegins, note),
                others,
                Change.NONE);
    }

    /**
     * The channel table with the changed table, and with the caller's press noted. That ends a break, unless the change was
     * someone joining or being removed.
     */
    static ChannelTable heard(Call call, ChannelTable before, Table changed) {
        ChannelTable after = before.after(changed, call.now());
        boolean reseated = !changed.play()
                .scores()
                .playing()
                .equals(before.table().play().scores().playing());
        return changed.seatOf(call.callerId())
                .filter(seat -> !(reseated && before.parked()))
                .map(seat -> after.hearing(seat, call.now()))
                .orElse(after);
    }

    /** What a player does on their own board within a turn costs the group no edit. */
    static Reply.Stage withinATurn(Call call, Reply.Stage otherwise) {
        return call.privateBoard().isPresent() ? Reply.Stage.ASIDE : otherwise;
    }

    /** The board again, as a new message. In a private chat it is the caller's own. */
    public Reply show(Call call) {
        Saved<ChannelTable> saved = tables.latest(call).orElseThrow(() -> new Refusal("table.no-game"));
        return call.privateBoard().isPresent()
                        && saved.game().table().seatOf(call.callerId()).isPresent()
                ? mode(saved).page(call, saved, "")
                : view(call, saved).reply(BoardView.Occasion.fresh(false, Optional.empty()), Text.EMPTY);
    }

    /** Saves a table and shows it. {@code moved} is the table before any computer played, for the presser's toast. */
    public Reply save(Call call, Saved<ChannelTable> saved, Table moved, BoardView.Occasion occasion) {
        return save(call, saved, moved, occasion, List.of(), Change.NONE);
    }

    /**
     * The same, with one more change, and with other tables that lost a player or were closed to make room. Their
     * boards are posted if they go on or have a winner.
     */
    Reply save(
            Call call,
            Saved<ChannelTable> saved,
            Table moved,
            BoardView.Occasion occasion,
            List<Saved<ChannelTable>> left,
            Change more) {
        List<Saved<ChannelTable>> others = left.stream()
                .map(other -> new Saved<>(
                        other.channel(),
                        other.version(),
                        other.game().after(maker.computersPlay(other.game().table()), call.now())))
                .toList();
        BoardView view = view(call, saved);
        List<Result> results = this.results.of(saved.game().table());
        Text news = Text.lines(
                TableRecords.line(call, games.named(moved.game()), view.shown(), results),
                results.isEmpty()
                        ? Text.EMPTY
                        : ladder.lines(call, view.shown().words())
                                .after(Contest.of(
                                        saved.game().id(),
                                        call.today(),
                                        saved.game().table(),
                                        results,
                                        saved.game().controls().hints())));
        TurnBoards.Updates own = new TurnBoards(this).on(call, saved, occasion, news);

        call.save(
                saving(call, saved),
                more,
                own.saving(),
                Change.all(others.stream().map(other -> saving(call, other)).toList()));
        tables.remember(saved);

        Reply group = view.reply(occasion, news)
                .withToast(
                        call.lacks(Request.Ability.TOAST).isPresent()
                                ? Text.EMPTY
                                : view.toast(moved.play().latest(), occasion.note()));
        Reply reply = own.after(group);
        for (Saved<ChannelTable> other : others) {
            if (other.game().running() || !other.game().table().winners().isEmpty()) {
                BoardView.Occasion anew = BoardView.Occasion.fresh(true, Optional.empty());
                reply = reply.andPosting(new TurnBoards(this)
                        .on(call, other, anew, Text.EMPTY)
                        .after(view(call, other).reply(anew, Text.EMPTY)));
            }
        }
        return reply;
    }

    /** Posts the boards of a table whose {@linkplain ChannelTable#postDue post is due}, where the bot can post. */
    public Optional<Reply> post(Call call, Saved<ChannelTable> saved) {
        Saved<ChannelTable> next =
                saved.next(saved.game().waitingFrom(saved.game().table(), call.now()));
        BoardView.Occasion anew = BoardView.Occasion.fresh(true, Optional.empty());
        TurnBoards.Updates own = new TurnBoards(this).on(call, next, anew, Text.EMPTY);
        call.save(tables.saving(next, due(call, next.game())), own.saving());
        tables.remember(next);
        return call.outsider()
                ? Optional.empty()
                : Optional.of(own.after(view(call, next).reply(anew, Text.EMPTY)));
    }

    /** Saves a change that the board does not show. */
    public void saveUnshown(Call call, Saved<ChannelTable> saved, Optional<Instant> due) {
        call.save(tables.saving(saved, due));
        tables.remember(saved);
    }

    private Change saving(Call call, Saved<ChannelTable> saved) {
        return tables.saving(saved, due(call, saved.game())).and(results.saving(saved, call.now()));
    }

    public static Optional<Instant> due(Call call, ChannelTable channelTable) {
        return call.outsider() ? Optional.empty() : channelTable.due(TurnTime.of(call.settings()));
    }

    public BoardView view(Call call, Saved<ChannelTable> saved) {
        return view(call, saved, "");
    }

    /** With that {@linkplain ShownTable#page page} of the game's buttons. A board keeps its opener's language. */
    BoardView view(Call call, Saved<ChannelTable> saved, String page) {
        return new BoardView(
                call,
                saved,
                games,
                new ShownTable(saved, call.wordsFor(saved.game().language())).onPage(page),
                painter);
    }

    public PrivatePages pages(Call call, Saved<ChannelTable> saved) {
        ShownTable shown = new ShownTable(saved, call.words());
        return new PrivatePages(call, saved.game(), shown, games.of(saved.game().table()), painter);
    }
}
