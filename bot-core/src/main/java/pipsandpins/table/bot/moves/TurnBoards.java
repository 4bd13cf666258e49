package pipsandpins.table.bot.moves;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.ButtonCommand;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.PrivateViews;
import pipsandpins.engine.Refusal;
import pipsandpins.people.OptIn;
import pipsandpins.store.Change;
import pipsandpins.store.Saved;
import pipsandpins.table.Seat;
import pipsandpins.table.Table;
import pipsandpins.table.TableControls;
import pipsandpins.table.bot.board.BoardView;
import pipsandpins.table.bot.board.TableButtons;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.ShownTable;

/** Players' own boards in a game of turns. They live in each player's own chat, where the group's limit on edits does not hold. */
public record TurnBoards(TableActions actions) {
    /** Own boards, and what must be saved for their buttons to work. */
    record Updates(List<Reply> boards, Change saving) {
        Reply after(Reply group) {
            return boards.stream().reduce(group, Reply::andPosting);
        }
    }

    public Command command() {
        return new ButtonCommand(TableButtons.OWN_BOARD, Declaration.Access.PERSON, this::press);
    }

    /** Whether the caller has one at this table. */
    static boolean hasCaller(Call call, ChannelTable channelTable) {
        Table table = channelTable.table();
        return table.together().isEmpty()
                && table.seatOf(call.callerId())
                        .filter(channelTable.controls().ownBoards()::contains)
                        .isPresent();
    }

    /** Gives a board to each who sits at this table and has had one in the group before. */
    static Saved<ChannelTable> openedForRegulars(Call call, Saved<ChannelTable> saved, Table table) {
        if (!PrivateViews.inOwnChats(call.server())) {
            return saved;
        }
        TableControls controls = saved.game().controls();
        for (User player : regulars(call).people(call)) {
            Optional<Integer> seat = table.seatOf(player.id());
            controls = seat.isPresent() ? controls.withOwnBoard(seat.get(), true) : controls;
        }
        return new Saved<>(saved.channel(), saved.version(), saved.game().with(controls));
    }

    /** Each own board that this occasion changes. {@code news} goes with a result. */
    Updates on(Call call, Saved<ChannelTable> saved, BoardView.Occasion occasion, Text news) {
        Table table = saved.game().table();
        Set<Integer> seats = saved.game().controls().ownBoards();
        if (table.together().isPresent()) {
            return new Updates(new AtOnce(actions).unasked(call, saved, occasion, news), Change.NONE);
        }
        if (seats.isEmpty()) {
            return new Updates(List.of(), Change.NONE);
        }
        List<Reply> boards = new ArrayList<>();
        List<Change> openings = new ArrayList<>();
        // Whoever has left the group, or has closed an earlier game's board, is no regular any more.
        for (User player : regulars(call).people(call)) {
            int seat = table.seats().stream().map(Seat::id).toList().lastIndexOf(player.id());
            // Whoever has just lost their seat is shown why, once.
            boolean named = occasion.note().filter(note -> note.seat() == seat).isPresent();
            if (seats.contains(seat) && (named || table.seatOf(player.id()).isPresent())) {
                Reply.Stage stage = stage(table, seat, player.id().equals(call.callerId()), occasion);
                // Opening it again sends typed moves to the board whose turn has come.
                if (stage == Reply.Stage.FRESH || !PrivateViews.isOpen(call, player.id(), inGroup(call, saved))) {
                    openings.add(PrivateViews.opening(call, player.id(), inGroup(call, saved)));
                }
                boards.add(board(call, saved, seat, stage, "", view -> view.own(occasion.note(), news, false)));
            }
        }
        return new Updates(boards, Change.all(openings));
    }

    /** The caller's, as it is. */
    public Reply shown(Call call, Saved<ChannelTable> saved, String page, boolean unfolded) {
        if (saved.game().table().together().isPresent()) {
            return new AtOnce(actions).open(call, saved);
        }
        if (!hasCaller(call, saved.game())) {
            throw new Refusal("own-board.none");
        }
        return board(
                call,
                saved,
                Seating.seatOf(call, saved.game().table()),
                Reply.Stage.URGENT,
                page,
                view -> view.own(Optional.empty(), Text.EMPTY, unfolded));
    }

    /** A turn begins with a new message, since an edit gives no notification. */
    private static Reply.Stage stage(Table table, int seat, boolean caller, BoardView.Occasion occasion) {
        if (caller || !table.running()) {
            return Reply.Stage.URGENT;
        }
        if (!table.toMove(seat)) {
            return Reply.Stage.WATCHED;
        }
        return occasion.calling() ? Reply.Stage.FRESH : Reply.Stage.URGENT;
    }

    private Reply board(
            Call call,
            Saved<ChannelTable> saved,
            int seat,
            Reply.Stage stage,
            String page,
            Function<BoardView, Reply> content) {
        ShownTable shown = new ShownTable(saved, call.wordsFor(saved.game().language()))
                .seenFrom(seat)
                .onPage(page);
        return PrivateViews.inOwnChat(
                call,
                saved.game().table().seats().get(seat).id(),
                inGroup(call, saved),
                stage,
                content.apply(new BoardView(call, saved, actions.games(), shown, actions.painter())));
    }

    private Reply press(Call call, ButtonData data) {
        if (!PrivateViews.inOwnChats(call.server())) {
            throw ButtonData.unknown();
        }
        if (data.values().contains(TableButtons.CLOSE)) {
            return close(call, actions.tables().pressed(call, data));
        }
        Saved<ChannelTable> saved = actions.tables().pressedRunning(call, data);
        if (saved.game().table().together().isPresent()) {
            return new Seating(actions).join(call, saved);
        }
        if (call.privateBoard().isPresent()) {
            return open(call, saved);
        }
        PrivateViews.Link link = PrivateViews.link(call, inGroup(call, saved));
        call.save(link.saving());
        return link.reply();
    }

    /** Someone without a seat takes one. */
    private Reply open(Call call, Saved<ChannelTable> saved) {
        Table table = saved.game().table();

        boolean seated = table.seatOf(call.callerId()).isPresent();
        if (seated || (table.objectionToJoin(call.callerId()).isEmpty() && !KeptOut.holds(call, call.callerId()))) {
            call.savePiece(regulars(call).setting(call.callerId(), true));
        }
        if (!seated) {
            return new Seating(actions).join(call, saved);
        }
        Saved<ChannelTable> next =
                saved.next(openedForRegulars(call, saved, table).game());
        actions.saveUnshown(call, next, TableActions.due(call, next.game()));
        return shown(call, next, "", false);
    }

    /** The button may stand under an earlier game's result, so the boards of the games under way are closed as well. */
    private Reply close(Call call, Saved<ChannelTable> pressed) {
        call.savePiece(regulars(call)
                .setting(call.callerId(), false)
                .and(PrivateViews.closing(call.callerId(), inGroup(call, pressed))));
        Reply closed = Reply.replacing(call.words().text("own-board.closed"));
        for (Saved<ChannelTable> saved :
                actions.tables().read(call, games -> games.runningWith(call.server(), call.callerId()))) {
            if (hasCaller(call, saved.game())) {
                closed = closed.andPosting(backToTheGroup(call, saved));
            }
        }
        return closed;
    }

    /** Gives the group's board, which has not shown what was done on the caller's own. */
    private Reply backToTheGroup(Call call, Saved<ChannelTable> saved) {
        Saved<ChannelTable> next = saved.next(saved.game()
                .with(saved.game()
                        .controls()
                        .withOwnBoard(Seating.seatOf(call, saved.game().table()), false)));
        call.savePiece(PrivateViews.closing(call.callerId(), inGroup(call, saved)));
        actions.saveUnshown(call, next, TableActions.due(call, next.game()));
        return actions.view(call, next).unfolded(false);
    }

    private static OptIn regulars(Call call) {
        return OptIn.inAllOf(call.server(), "own-board");
    }

    private static PrivateViews.InGroup inGroup(Call call, Saved<ChannelTable> saved) {
        return new PrivateViews.InGroup(
                saved.channel(), saved.game().id(), TableButtons.ownBoard(new ShownTable(saved, call.words())));
    }
}
