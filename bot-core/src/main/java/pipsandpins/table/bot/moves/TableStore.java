package pipsandpins.table.bot.moves;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.people.Roster;
import pipsandpins.store.Change;
import pipsandpins.store.Games;
import pipsandpins.store.PrivateBoard;
import pipsandpins.store.PrivateBoards;
import pipsandpins.store.Reads;
import pipsandpins.store.Saved;
import pipsandpins.table.Objection;
import pipsandpins.table.Table;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.GameList;

/** Finds the table that a command or a button means, and says how to save one. */
public final class TableStore {
    private static final int BUSY_TABLES = 1000;

    /** Finished games stay for their Details and Again buttons. */
    private static final int FINISHED_KEPT = 8;

    /** The running table that each busy channel moved at last. */
    private final Cache<Channel, Saved<ChannelTable>> justSaved = Caffeine.newBuilder()
            .maximumSize(BUSY_TABLES)
            .executor(Runnable::run)
            .build();

    private final TableForm form;

    public TableStore(GameList games) {
        form = new TableForm(games);
    }

    public <T> T read(Reads reads, Function<Games<ChannelTable>, T> query) {
        return reads.read(form::in, query);
    }

    public ChannelTables inChannel(Call call) {
        return inChannel(call, call.channel());
    }

    public ChannelTables inChannel(Call call, Channel channel) {
        return new ChannelTables(call, channel, read(call, games -> games.runningIn(channel)));
    }

    /** The running game at hand, or else the one that ended last. */
    public Optional<Saved<ChannelTable>> latest(Call call) {
        return inChannel(call).atHand().or(() -> read(call, games -> games.in(call.channel())));
    }

    public Saved<ChannelTable> running(Call call) {
        return inChannel(call).atHand().orElseThrow(() -> new Refusal("table.no-game"));
    }

    /** The games that the caller has more to play in, on all of their platform. */
    public List<Saved<ChannelTable>> playedAnywhere(Call call) {
        return Roster.serversOfCaller(call).stream()
                .flatMap(server -> read(call, games -> games.runningWith(server, call.callerId())).stream())
                .filter(saved ->
                        saved.game().table().seatToPlayOnIn(call.callerId()).isPresent()
                                && !saved.game().abandoned(call.now()))
                .toList();
    }

    /** The channel's finished games, the caller's own first and then the latest first. */
    public Stream<Saved<ChannelTable>> finished(Call call) {
        String caller = call.callerId();
        return read(call, games -> games.allIn(call.channel())).stream()
                .filter(saved -> !saved.game().running())
                .sorted(Comparator.comparing(saved -> saved.game().table().seats().stream()
                        .noneMatch(seat -> seat.id().equals(caller))));
    }

    /** The game that a button belongs to, found by its id because an old message may not tell its topic. */
    public Saved<ChannelTable> pressed(Call call, ButtonData data) {
        return read(call, games -> games.withId(call.server(), data.text(0)))
                .orElseThrow(() -> new Refusal("table.old-game"));
    }

    public Saved<ChannelTable> pressedRunning(Call call, ButtonData data) {
        Saved<ChannelTable> saved = pressed(call, data);
        if (!saved.game().running()) {
            throw read(call, games -> games.in(saved.channel()))
                            .filter(other -> other.game().running())
                            .isPresent()
                    ? new Refusal("table.old-game")
                    : Seating.refusal(Objection.GAME_OVER);
        }
        return saved;
    }

    /** Acts on a move by button, which is most of the bot's work. */
    public Reply onPressedMove(Call call, ButtonData data, Function<Saved<ChannelTable>, Reply> move) {
        return onRemembered(call, channelTable -> channelTable.id().equals(data.text(0)), move)
                .orElseGet(() -> move.apply(pressedRunning(call, data)));
    }

    /**
     * Tries a typed move on the remembered table. If that gives nothing, the caller must read it with {@link
     * #inChannel}.
     */
    public Optional<Reply> onTypedMove(Call call, Function<Saved<ChannelTable>, Reply> move) {
        return onRemembered(call, channelTable -> takesTypedMove(channelTable, call), move);
    }

    public static boolean takesTypedMove(ChannelTable channelTable, Call call) {
        return channelTable.table().activeSeatOf(call.callerId()).isPresent() && !channelTable.abandoned(call.now());
    }

    /** The table behind a private board, if the caller has more to play there. */
    public Optional<Table> behind(Call call, PrivateBoard board) {
        return read(call, games -> games.withId(board.channel().server(), board.game()))
                .map(Saved::game)
                .filter(game -> game.table().together().isPresent() || TurnBoards.hasCaller(call, game))
                .map(ChannelTable::table)
                .filter(table ->
                        table.running() && table.activeSeatOf(call.callerId()).isPresent());
    }

    /** In the caller's own chat, the group's table that their typed moves go to. */
    public Optional<Table> behindTypedMoves(Call call) {
        return call.server().privateChat()
                ? call.read(PrivateBoards.PART, boards -> boards.chosen(call.server())).stream()
                        .flatMap(board -> behind(call, board).stream())
                        .findFirst()
                : Optional.empty();
    }

    /** When the caller last pressed at this table. */
    public static Instant pressedAt(Call call, ChannelTable channelTable) {
        return Instant.ofEpochMilli(channelTable
                .table()
                .seatOf(call.callerId())
                .map(channelTable.controls().pressed()::get)
                .orElse(0L));
    }

    /** The same for the table where their typed moves go, if they have one. */
    public Optional<Instant> engagedAt(Call call) {
        return inChannel(call)
                .own()
                .map(Saved::game)
                .filter(channelTable -> takesTypedMove(channelTable, call))
                .map(channelTable -> pressedAt(call, channelTable));
    }

    /**
     * Starts from the table as this process last saved it, and so spares a read. If the table has changed since, the move's
     * write conflicts and the engine runs it again. A refusal may be due to such a change too, so it gives nothing here,
     * and the caller reads the stored table.
     */
    private Optional<Reply> onRemembered(
            Call call, Predicate<ChannelTable> meant, Function<Saved<ChannelTable>, Reply> move) {
        try {
            return Optional.ofNullable(justSaved.getIfPresent(call.channel()))
                    .filter(saved -> meant.test(saved.game()))
                    .map(move);
        } catch (RuntimeException perhapsOutdated) {
            justSaved.invalidate(call.channel());
            if (perhapsOutdated instanceof Refusal) {
                return Optional.empty();
            }
            throw perhapsOutdated;
        }
    }

    void remember(Saved<ChannelTable> saved) {
        if (saved.game().running()) {
            justSaved.put(saved.channel(), saved);
        } else {
            justSaved.invalidate(saved.channel());
        }
    }

    public void forgetRemembered() {
        justSaved.invalidateAll();
    }

    public Change saving(Saved<ChannelTable> saved, Optional<Instant> due) {
        return Change.to(form::in, games -> {
            games.save(saved, due);
            if (saved.version() == 1) {
                games.keepFinished(saved.channel(), FINISHED_KEPT);
            }
        });
    }
}
