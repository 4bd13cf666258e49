package pipsandpins.table.bot;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.store.PrivateBoard;
import pipsandpins.store.Saved;
import pipsandpins.table.Play;
import pipsandpins.table.Table;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.GameInPlay;
import pipsandpins.table.bot.game.MoveCommand;
import pipsandpins.table.bot.game.TableGame;
import pipsandpins.table.bot.moves.TableActions;
import pipsandpins.text.Words;

/** A move that one game has a command of its own for. */
final class GameCommand<P extends Play> extends TableCommand {
    private final TableGame<P> game;
    private final MoveCommand<P> move;

    private GameCommand(TableActions actions, TableGame<P> game, MoveCommand<P> move) {
        super(actions, move.declaration());
        this.game = game;
        this.move = move;
    }

    static <P extends Play> List<Command> of(TableActions actions, TableGame<P> game) {
        return game.commands().stream()
                .filter(move -> game.family().equals(game.key()))
                .<Command>map(move -> new GameCommand<>(actions, game, move))
                .toList();
    }

    @Override
    public Reply run(Call call) {
        Saved<ChannelTable> saved = inPlay(call)
                .orElseThrow(() ->
                        new Refusal("table.other-game", declaration().name(), game.title(call.words()), game.key()));
        return actions.move(call, saved, own -> move.typed(state(own.table()), call.arguments(), call.words()));
    }

    @Override
    public boolean playsOn(Call call, PrivateBoard board) {
        return actions.tables().behind(call, board).filter(this::serves).isPresent();
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return actions.tables().onPressedMove(call, data, saved -> {
            actions.requireThrow(call, saved, data.number(2));
            return actions.move(call, saved, own -> move.pressed(data.text(3)));
        });
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return move.suggestions(Optional.empty(), Words.in("")).findAny().isEmpty()
                ? Map.of()
                : Map.of(
                        declaration().options().get(0).name(),
                        Suggester.among(call -> move.suggestions(
                                inPlay(call).map(saved -> state(actions.seenBy(call, saved))), call.words())));
    }

    private P state(Table table) {
        return new GameInPlay<>(game, table).state();
    }

    private Optional<Saved<ChannelTable>> inPlay(Call call) {
        return actions.tables()
                .latest(call)
                .filter(found -> found.game().running() && serves(found.game().table()));
    }

    private boolean serves(Table table) {
        return actions.games().named(table.game()).family().equals(game.key());
    }
}
