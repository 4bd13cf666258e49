package pipsandpins.table.bot;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.Arguments;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.engine.Weight;
import pipsandpins.game.SeatNames;
import pipsandpins.game.TableGame;
import pipsandpins.table.Table;

/** The best move now, or in a position given. */
record HintCommand(TableActions actions) implements Command {
    /** The first game's options stand before "game", since they are the ones that are typed without names. */
    @Override
    public Declaration declaration() {
        List<TableGame> games = actions.games.all();
        return Declaration.of(
                        "hint",
                        Declaration.Access.ANYONE,
                        SharedOptions.merged(Stream.of(
                                        games.get(0).hints().options().stream(),
                                        Stream.of(TableBoards.option(actions.games)),
                                        games.stream().flatMap(game -> game.hints().options().stream()))
                                .flatMap(options -> options)))
                .asFavourite();
    }

    @Override
    public Map<String, Suggester> suggesters() {
        Map<String, Suggester> all = new HashMap<>();
        actions.games.all().forEach(game -> all.putAll(game.hints().suggesters()));
        return all;
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        call.needs(Weight.HEAVY);
        return Reply.privately(atTheTable(
                call, actions.tables.pressedRunning(call, data).game().table()));
    }

    @Override
    public Reply run(Call call) {
        call.needs(Weight.HEAVY);
        Arguments given = call.arguments();
        Optional<TableGame> named = given.text("game").map(actions.games::named);
        boolean position = SharedOptions.stray(given, List.of()).isPresent();
        Optional<Table> table = position
                ? Optional.empty()
                : actions.tables
                        .latest(call)
                        .map(saved -> saved.game().table())
                        .filter(Table::running)
                        .filter(running -> named.isEmpty() || named.get().key().equals(running.game()));
        if (table.isPresent()) {
            return Reply.privately(atTheTable(call, table.get()));
        }
        if (given.values().isEmpty()) {
            throw new Refusal("hint.no-game");
        }
        TableGame game = named.orElseGet(() -> actions.games.all().stream()
                .filter(each ->
                        SharedOptions.stray(given, each.hints().options()).isEmpty())
                .findFirst()
                .orElse(actions.games.all().get(0)));
        if (!game.hints().options().isEmpty()) {
            SharedOptions.refuseStray(call, game, game.hints().options());
        }
        return Reply.privately(game.hints().inPosition(given, call.words()));
    }

    private Text atTheTable(Call call, Table table) {
        boolean own =
                call.caller().map(User::id).equals(Optional.of(table.current().id()));
        return Text.lines(
                actions.games.of(table).hints().atTheTable(table.play(), call.words()),
                own
                        ? Text.EMPTY
                        : call.words()
                                .text(
                                        "hint.for",
                                        new SeatNames(table, call.words())
                                                .full(table.play().scores().turn())));
    }
}
