package pipsandpins.table.bot.moves;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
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

/** The {@link PlayMode} where everyone plays at once. Each has a private board, and the group's shows only how far they have come. */
public record AtOnce(TableActions actions) implements PlayMode {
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
        return new OwnBoardView(call, actions.games(), saved, actions.played(call, saved), name, call.words()).reply();
    }

    /** The boards in others' own chats that change without a press: when a lobby becomes all at once, and at the end. */
    List<Reply> unasked(Call call, Saved<ChannelTable> saved, BoardView.Occasion occasion, Text news) {
        Table table = saved.game().table();
        boolean switched = !table.started() && occasion.stage() == Reply.Stage.URGENT;
        if (!PrivateViews.inOwnChats(call.server()) || (table.running() && !switched)) {
            return List.of();
        }

        List<Reply> boards = new ArrayList<>();
        for (int seat : table.peopleSeated()) {
            String player = table.seats().get(seat).id();
            boolean wanted = switched
                    ? saved.game().controls().ownBoards().contains(seat)
                    : table.seats().get(seat).moved()
                            && !(player.equals(call.callerId())
                                    && call.privateBoard().isPresent());
            if (wanted && PrivateViews.isOpen(call, player, inGroup(call, saved))) {
                Saved<ChannelTable> played = new Saved<>(
                        saved.channel(),
                        saved.version(),
                        saved.game().with(ownTables(table).own(seat)));
                Reply board = new OwnBoardView(
                                call,
                                actions.games(),
                                saved,
                                played,
                                "",
                                call.wordsFor(saved.game().language()))
                        .reply()
                        .withLine(news);
                boards.add(PrivateViews.inOwnChat(
                        call, player, inGroup(call, saved), switched ? Reply.Stage.URGENT : Reply.Stage.FRESH, board));
            }
        }
        return boards;
    }

    /**
     * Shows the caller's private board, or a link to it where none can be shown here. It counts as playing on, unless they have finished. */
    public Reply open(Call call, Saved<ChannelTable> saved) {
        if (!PrivateViews.boardPossible(call) && !call.pressed()) {
            throw new Refusal("together.press-play").leadingTo(TableButtons.play(new ShownTable(saved, call.words())));
        }
        return ifOutOfTime(call, saved)
                .orElseGet(() -> playsOn(call, saved)
                        ? opened(call, saved, saved.game().table(), List.of())
                        : looked(call, saved));
    }

    private static boolean playsOn(Call call, Saved<ChannelTable> saved) {
        return saved.game().running()
                && saved.game().table().activeSeatOf(call.callerId()).isPresent();
    }

    private Reply looked(Call call, Saved<ChannelTable> saved) {
        if (PrivateViews.boardPossible(call)) {
            return page(call, saved, "")
                    .withToast(saved.game().running() ? call.words().text("together.no-result-yet") : Text.EMPTY);
        }

        PrivateViews.Link link = link(call, saved);
        call.save(link.saving());
        return link.reply();
    }

    private static PrivateViews.Link link(Call call, Saved<ChannelTable> saved) {
        return PrivateViews.link(call, inGroup(call, saved));
    }

    private static PrivateViews.InGroup inGroup(Call call, Saved<ChannelTable> saved) {
        return new PrivateViews.InGroup(
                saved.channel(), saved.game().id(), TableButtons.play(new ShownTable(saved, call.words())));
    }

    private Reply opened(Call call, Saved<ChannelTable> saved, Table table, List<Saved<ChannelTable>> left) {
        Saved<ChannelTable> next = saved.next(TableActions.heard(call, saved.game(), table));
        if (PrivateViews.boardPossible(call)) {
            return withProgress(
                    call, page(call, next, ""), actions.save(call, next, table, PROGRESS, left, Change.NONE));
        }
        PrivateViews.Link link = link(call, saved);
        return link.reply().andPosting(actions.save(call, next, table, PROGRESS, left, link.saving()));
    }

    @Override
    public Reply joined(Call call, Saved<ChannelTable> saved, Table table, List<Saved<ChannelTable>> left) {
        if (ownTables(table).erased(call.user().id())) {
            throw new Refusal("together.erased");
        }
        if (saved.game().outOfTime(call.now())) {
            return close(call, saved, saved.game().givenUp(call.now()));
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
        ChannelTable stored = saved.game();
        // Nobody could answer a call while the bot was away.
        ChannelTable fair = stored.endCalled() && stored.touched() < upSince.toEpochMilli()
                ? stored.after(stored.table(), upSince)
                : stored;
        if (fair.outOfTime(call.now())) {
            return Optional.of(close(call, saved, fair.givenUp(call.now())));
        }
        actions.saveUnshown(call, saved.next(fair), TableActions.due(call, fair));
        return Optional.empty();
    }

    /** For someone who has finished. It ends the game if all have, and otherwise calls the others. */
    public Reply end(Call call, Saved<ChannelTable> saved) {
        ChannelTable game = saved.game();
        int seat = game.table()
                .seatOf(call.callerId())
                .filter(game.table().play()::done)
                .orElseThrow(() -> new Refusal("together.finish-first"));
        if (game.outOfTime(call.now()) || ownTables(game.table()).allHaveFinished()) {
            return close(call, saved, game.givenUp(call.now()));
        }
        if (game.endCalled()) {
            throw new Refusal(
                    "together.closing",
                    call.words().time(game.closingTime().atZone(call.settings().zone())));
        }
        return actions.save(
                call,
                saved.next(game.after(game.table(), call.now())
                        .with(game.controls().withVote(seat))),
                game.table(),
                BoardView.Occasion.fresh(true, BoardView.Note.about("note.end-called", seat)));
    }

    private Reply close(Call call, Saved<ChannelTable> saved, Table ended) {
        boolean unfinished = !ownTables(ended).unfinished().isEmpty();
        return actions.save(
                call,
                saved.next(saved.game().after(ended, call.now())),
                ended,
                BoardView.Occasion.fresh(
                        false, BoardView.Note.about("note.unfinished", 0).filter(note -> unfinished)));
    }

    /** Where the bot cannot post, no clock ends the game, so the first press after its time does. */
    public Optional<Reply> ifOutOfTime(Call call, Saved<ChannelTable> saved) {
        return saved.game().outOfTime(call.now())
                ? Optional.of(close(call, saved, saved.game().givenUp(call.now())))
                : Optional.empty();
    }

    private Reply save(Call call, Saved<ChannelTable> saved, Table own) {
        Table before = saved.game().table();
        int seat = Seating.seatOf(call, before);
        OwnTables played =
                ownTables(actions.maker().computersPlay(ownTables(before).with(seat, own)));
        boolean nobodyToWaitFor = call.server().privateChat()
                ? played.unfinished().isEmpty()
                : saved.game().endCalled() && played.allHaveFinished();
        Table table = nobodyToWaitFor ? played.ended(Together.Cut.ENDED_EARLY) : played.table();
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
