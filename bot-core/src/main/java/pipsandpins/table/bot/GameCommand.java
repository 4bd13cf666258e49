package pipsandpins.table.bot;

import java.util.Map;
import java.util.Optional;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.game.MoveCommand;
import pipsandpins.game.TableGame;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.text.Words;

/** A move that one game has a command of its own for. */
final class GameCommand extends TableCommand {
    private final TableGame game;
    private final MoveCommand move;

    GameCommand(TableActions actions, TableGame game, MoveCommand move) {
        super(actions, move.declaration());
        this.game = game;
        this.move = move;
    }

    @Override
    public Reply run(Call call) {
        Saved<Sitting> saved = inPlay(call)
                .orElseThrow(() ->
                        new Refusal("table.other-game", declaration().name(), game.title(call.words()), game.key()));
        return actions.move(call, saved, table -> move.typed(table.play(), call.arguments(), call.words()));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return actions.tables.onPressedMove(call, data, saved -> {
            actions.requireThrow(call, saved, data.number(2));
            return actions.move(call, saved, table -> move.pressed(data.text(3)));
        });
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return move.suggestions(Optional.empty(), Words.in("")).findAny().isEmpty()
                ? Map.of()
                : Map.of(
                        declaration().options().get(0).name(),
                        Suggester.among(call -> move.suggestions(
                                inPlay(call).map(saved -> saved.game().table().play()), call.words())));
    }

    private Optional<Saved<Sitting>> inPlay(Call call) {
        return actions.tables
                .latest(call)
                .filter(found ->
                        found.game().running() && found.game().table().game().equals(game.key()));
    }
}
