package pipsandpins.table.bot;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.OwnRanges;
import pipsandpins.engine.PrivateViews;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.engine.Weight;
import pipsandpins.store.PrivateBoard;
import pipsandpins.store.Saved;
import pipsandpins.table.HintUse;
import pipsandpins.table.Table;
import pipsandpins.table.bot.board.TableButtons;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.table.bot.game.TableGame;
import pipsandpins.table.bot.moves.Seating;
import pipsandpins.table.bot.moves.TableActions;

/** The best move now, or in a position given. */
record HintCommand(TableActions actions) implements Command {
    /** The first game's options stand before "game", since they are the ones that are typed without names. */
    @Override
    public Declaration declaration() {
        List<TableGame<?>> games = actions.games().all();
        return Declaration.of(
                        "hint",
                        Declaration.Access.ANYONE,
                        SharedOptions.merged(Stream.of(
                                        games.get(0).hints().options().stream(),
                                        Stream.of(SharedOptions.game(actions.games())),
                                        games.stream().flatMap(game -> game.hints().options().stream()))
                                .flatMap(options -> options)))
                .asFavourite();
    }

    @Override
    public Weight weight() {
        return Weight.HEAVY;
    }

    @Override
    public Map<String, Suggester> suggesters() {
        Map<String, Suggester> all = new HashMap<>();
        actions.games().all().forEach(game -> all.putAll(game.hints().suggesters()));
        return all;
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return atTheTable(call, actions.tables().pressedRunning(call, data));
    }

    /**
     * Checks against the game's hint options. The key is empty, so that a game's own range refusals, which are about
     * {@code /new}, are not used.
     */
    @Override
    public Optional<OwnRanges> ranges(Call call, Map<String, String> given) {
        return Optional.of(new OwnRanges("", gameOfPosition(given).hints().options()));
    }

    @Override
    public Reply run(Call call) {
        Map<String, String> given = call.arguments().values();
        boolean position = SharedOptions.stray(given, List.of()).isPresent();
        Optional<Saved<ChannelTable>> table = position
                ? Optional.empty()
                : actions.tables()
                        .latest(call)
                        .filter(saved -> saved.game().running())
                        .filter(saved -> !given.containsKey("game")
                                || saved.game().table().game().equals(given.get("game")));
        if (table.isPresent()) {
            return atTheTable(call, table.get());
        }
        if (given.isEmpty()) {
            throw new Refusal("hint.no-game");
        }
        TableGame<?> game = gameOfPosition(given);
        if (!game.hints().options().isEmpty()) {
            SharedOptions.refuseStray(call, game, game.hints().options());
        }
        Supplier<Text> advice = () -> game.hints().inPosition(call.arguments(), call.words());
        // Typing in the position of one's own game is a hint like any other.
        return actions.tables()
                .inChannel(call)
                .own()
                .filter(own -> actions.games()
                        .of(own.game().table())
                        .game()
                        .stateType()
                        .equals(game.stateType()))
                .map(own -> taken(call, own, advice))
                .orElseGet(() -> Reply.privately(advice.get()));
    }

    @Override
    public boolean playsOn(Call call, PrivateBoard board) {
        return SharedOptions.stray(call.arguments().values(), List.of()).isEmpty()
                && actions.tables()
                        .behind(call, board)
                        .filter(table -> call.arguments()
                                .text("game")
                                .orElse(table.game())
                                .equals(table.game()))
                        .isPresent();
    }

    /** Gives the hint if the table allows it, and notes that this player has had one, and for which move. */
    private Reply taken(Call call, Saved<ChannelTable> saved, Supplier<Text> advice) {
        ChannelTable channelTable = saved.game();
        HintUse hints = channelTable.controls().hints();
        if (!hints.allowed()) {
            throw new Refusal("hint.off");
        }
        Reply reply = Reply.privately(advice.get());
        Table table = channelTable.table();
        table.seatOf(call.callerId()).filter(seat -> table.started()).ifPresent(seat -> {
            Table own = actions.seenBy(call, saved);
            Table marked = own.seatOf(call.callerId())
                    .filter(own::toMove)
                    .flatMap(toMove -> actions.games().of(own).position())
                    .map(position -> table.withCard(seat, card -> card.hintedAt(position)))
                    .orElse(table);
            ChannelTable noted =
                    channelTable.with(marked).with(channelTable.controls().with(hints.with(seat)));
            if (!noted.equals(channelTable)) {
                actions.saveUnshown(call, saved.next(noted), TableActions.due(call, channelTable));
            }
        });
        return reply;
    }

    /** The one named, or else the first that has all these options. */
    private TableGame<?> gameOfPosition(Map<String, String> given) {
        List<TableGame<?>> all = actions.games().all();
        return SharedOptions.named(actions.games(), given)
                .or(() -> all.stream()
                        .filter(game -> SharedOptions.stray(given, game.hints().options())
                                .isEmpty())
                        .findFirst())
                .orElse(all.get(0));
    }

    private Reply atTheTable(Call call, Saved<ChannelTable> saved) {
        Table table = saved.game().table();
        if (table.together().isEmpty()
                && !actions.games().named(table.game()).hints().secret()) {
            return taken(call, saved, () -> forWhoeverMoves(call, saved));
        }
        Seating.seatOf(call, table);
        if (table.activeSeatOf(call.callerId()).isEmpty()) {
            throw new Refusal("table.done");
        }
        if (saved.game().controls().hints().allowed() && !PrivateViews.glimpsePossible(call)) {
            return Reply.privately(call.words().text("hint.press"))
                    .withButton(TableButtons.hint(new ShownTable(saved, call.words())));
        }
        ShownTable own = new ShownTable(actions.played(call, saved), call.words()).seenBy(call.callerId());
        return taken(call, saved, () -> actions.games().of(own.table()).hint(own))
                .movedTo(Reply.Simply.GLIMPSE);
    }

    private Text forWhoeverMoves(Call call, Saved<ChannelTable> saved) {
        Table table = saved.game().table();
        ShownTable shown = new ShownTable(saved, call.words());
        return Text.lines(
                actions.games().of(table).hint(shown),
                table.seatOf(call.callerId()).filter(table::toMove).isPresent()
                        ? Text.EMPTY
                        : call.words()
                                .text(
                                        "hint.for",
                                        shown.names().full(table.play().scores().turn())));
    }
}
