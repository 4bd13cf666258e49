package pipsandpins.table.bot.moves;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;
import pipsandpins.engine.PrivateViews;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Change;
import pipsandpins.store.Saved;
import pipsandpins.table.Move;
import pipsandpins.table.OwnTables;
import pipsandpins.table.Table;
import pipsandpins.table.Together;
import pipsandpins.table.bot.board.BoardView;
import pipsandpins.table.bot.board.OwnBoardView;
import pipsandpins.table.bot.board.TableButtons;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.GameInPlay;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.text.Words;

/** PlayMode at a table where everyone plays at once. Each has a private board, and the group's shows only how far they have come. */
public record OwnBoards(TableActions actions) implements PlayMode {
    private static final BoardView.Occasion PROGRESS =
            new BoardView.Occasion(Reply.Stage.MOVE, false, Optional.empty());

    @Override
    public Table played(Call call, Table table) {
        return ownTables(table).own(Seating.seatOf(call, table));
    }

    @Override
    public Reply move(Call call, Saved<ChannelTable> saved, Function<GameInPlay<?>, Move> choice) {
        if (!PrivateViews.boardPossible(call)) {
            return open(call, saved);
        }
        return ifOutOfTime(call, saved).orElseGet(() -> {
            Table own = played(call, saved.game().table());
            if (own.play().over()) {
                throw new Refusal("table.done");
            }
            return save(call, saved, actions.maker().play(call, own, choice, OwnTables.dice(own)));
        });
    }

    @Override
    public Reply tapped(Call call, Saved<ChannelTable> saved, Table played) {
        return ifOutOfTime(call, saved).orElseGet(() -> save(call, saved, played));
    }

    /** The turn's dice come back with it, so it must not be answered where others see the answer. */
    @Override
    public Reply takenBack(Call call, Saved<ChannelTable> saved, Table played) {
        return PrivateViews.boardPossible(call) ? tapped(call, saved, played) : open(call, saved);
    }

    @Override
    public Reply page(Call call, Saved<ChannelTable> saved, String name) {
        return new OwnBoardView(actions.games(), saved, actions.played(call, saved), call.words(), name).reply();
    }

    /**
     * Shows the caller's private board, or a link to it where none can be shown here. It counts as a press, so the
     * caller is not taken to be away.
     */
    Reply open(Call call, Saved<ChannelTable> saved) {
        if (!PrivateViews.boardPossible(call) && !call.pressed()) {
            throw new Refusal("together.press-play").leadingTo(TableButtons.play(new ShownTable(saved, call.words())));
        }
        return ifOutOfTime(call, saved)
                .orElseGet(() -> opened(call, saved, saved.game().table(), List.of()));
    }

    private Reply opened(Call call, Saved<ChannelTable> saved, Table table, List<Saved<ChannelTable>> left) {
        Saved<ChannelTable> next = saved.next(TableActions.heard(call, saved.game(), table));
        if (PrivateViews.boardPossible(call)) {
            return withProgress(
                    call, page(call, next, ""), actions.save(call, next, table, PROGRESS, left, Change.NONE));
        }
        PrivateViews.Link link = PrivateViews.link(
                call, saved.channel(), saved.game().id(), TableButtons.play(new ShownTable(saved, call.words())));
        return link.reply().andPosting(actions.save(call, next, table, PROGRESS, left, link.saving()));
    }

    @Override
    public Reply joined(Call call, Saved<ChannelTable> saved, Table table, List<Saved<ChannelTable>> left) {
        if (ownTables(table).erased(call.user().id())) {
            throw new Refusal("together.erased");
        }
        if (saved.game().outOfTime(call.now())) {
            return cutShort(call, saved, Together.Cut.OUT_OF_TIME);
        }
        if (PrivateViews.boardPossible(call) || call.pressed()) {
            return opened(call, saved, table, left);
        }
        return actions.save(
                call,
                saved.next(TableActions.heard(call, saved.game(), table)),
                table,
                BoardView.Occasion.fresh(false, BoardView.Note.about("note.joined", Seating.seatOf(call, table))),
                left,
                Change.NONE);
    }

    @Override
    public Optional<Reply> deadline(Call call, Saved<ChannelTable> saved, Instant upSince) {
        Optional<Reply> ended = ifOutOfTime(call, saved);
        if (ended.isEmpty()) {
            actions.saveUnshown(call, saved.next(saved.game()), TableActions.due(call, saved.game()));
        }
        return ended;
    }

    /** Whether the caller has finished, and everyone who has not is away. */
    public static boolean mayEnd(Call call, ChannelTable channelTable) {
        Table table = channelTable.table();
        return table.seatOf(call.callerId()).filter(table.play()::done).isPresent()
                && OwnTables.at(table)
                        .filter(ownTables -> channelTable.away(ownTables.unfinished(), call.now()))
                        .isPresent();
    }

    public Reply cutShort(Call call, Saved<ChannelTable> saved, Together.Cut why) {
        Table ended = ownTables(saved.game().table()).cutShort(why);
        return actions.save(
                call,
                saved.next(saved.game().after(ended, call.now())),
                ended,
                BoardView.Occasion.fresh(
                        false,
                        BoardView.Note.about(
                                "note." + Words.key(why),
                                ended.seatOf(call.callerId()).orElse(0))));
    }

    /** Where the bot cannot post, no clock ends the game, so the first press after its day does. */
    public Optional<Reply> ifOutOfTime(Call call, Saved<ChannelTable> saved) {
        return saved.game().outOfTime(call.now())
                ? Optional.of(cutShort(call, saved, Together.Cut.OUT_OF_TIME))
                : Optional.empty();
    }

    private Reply save(Call call, Saved<ChannelTable> saved, Table own) {
        Table before = saved.game().table();
        int seat = Seating.seatOf(call, before);
        Table table = actions.maker().computersPlay(ownTables(before).with(seat, own));
        Saved<ChannelTable> next = saved.next(TableActions.heard(call, saved.game(), table));
        Reply progress = actions.save(call, next, table, PROGRESS);
        if (!table.running()) {
            return call.server().privateChat() ? progress : page(call, next, "").andPosting(progress);
        }
        boolean advanced = !before.started()
                || own.current().turns() != before.seats().get(seat).turns();
        return advanced ? withProgress(call, page(call, next, ""), progress) : page(call, next, "");
    }

    /** In a private chat there is nobody else to show it to. */
    private static Reply withProgress(Call call, Reply own, Reply progress) {
        return call.server().privateChat() ? own : own.andPosting(progress);
    }

    private static OwnTables ownTables(Table table) {
        return OwnTables.at(table).orElseThrow();
    }
}
