package pipsandpins.table.bot;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    public Optional<Instant> engagedAt(Call call) {
        return actions.tables().engagedAt(call);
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
        return Optional.of(new OwnRanges("", gameOfPosition(call, given).hints().options()));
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

        TableGame<?> game = gameOfPosition(call, given);
        if (!game.hints().options().isEmpty()) {
            SharedOptions.refuseStray(call, game, given, game.hints().options());
        }
        // Typing in a position of one's own game is a hint like any other.
        return new HintTaking(actions, call)
                .taken(
                        actions.tables().playedAnywhere(call).stream()
                                .filter(own -> actions.games()
                                        .named(own.game().table().game())
                                        .family()
                                        .equals(game.family()))
                                .toList(),
                        () -> game.hints().inPosition(call.arguments(), call.words()));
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

    /** The one named, or else the first that has all these options, and before it the caller's own. */
    private TableGame<?> gameOfPosition(Call call, Map<String, String> given) {
        List<TableGame<?>> all = actions.games().all();
        Stream<TableGame<?>> own = actions.tables().inChannel(call).own().stream()
                .map(saved -> actions.games().named(saved.game().table().game()));
        return SharedOptions.named(actions.games(), given)
                .or(() -> Stream.concat(own, all.stream())
                        .filter(game -> SharedOptions.stray(given, game.hints().options())
                                .isEmpty())
                        .findFirst())
                .orElse(all.get(0));
    }

    private Reply atTheTable(Call call, Saved<ChannelTable> saved) {
        HintTaking taking = new HintTaking(actions, call);
        Table table = saved.game().table();
        if (table.together().isEmpty()
                && !actions.games().named(table.game()).hints().secret()) {
            return taking.taken(List.of(saved), () -> forWhoeverMoves(call, saved));
        }
        Seating.seatOf(call, table);
        if (table.activeSeatOf(call.callerId()).isEmpty()) {
            throw new Refusal("table.done");
        }
        if (saved.game().controls().hints().allowed() && !PrivateViews.glimpsePossible(call)) {
            return Reply.privately(call.words().text("hint.press"))
                    .withButton(TableButtons.hint(
                            new ShownTable(saved, call.words()), actions.games().of(table)));
        }
        ShownTable own = new ShownTable(actions.played(call, saved), call.words()).seenBy(call.callerId());
        return taking.taken(
                        List.of(saved), () -> actions.games().of(own.table()).hint(own))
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
