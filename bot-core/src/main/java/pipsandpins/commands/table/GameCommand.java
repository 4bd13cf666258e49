package pipsandpins.commands.table;

import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.game.MoveCommand;
import pipsandpins.game.TableGame;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;

/** A move that one game has a command of its own for. */
final class GameCommand extends TableCommand {
    private final TableGame game;
    private final MoveCommand move;

    GameCommand(Dealer dealer, TableGame game, MoveCommand move) {
        super(dealer, move.declaration());
        this.game = game;
        this.move = move;
    }

    @Override
    public Reply run(Call call) {
        Saved<Sitting> saved = dealer.tables
                .latest(call)
                .filter(found ->
                        found.game().running() && found.game().table().game().equals(game.key()))
                .orElseThrow(() ->
                        new Refusal("table.other-game", declaration().name(), game.title(call.words()), game.key()));
        return dealer.move(call, saved, table -> move.typed(table.play(), call.arguments(), call.words()));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return dealer.tables.onPressedMove(call, data, saved -> {
            dealer.requireThrow(call, saved, data.number(2));
            return dealer.move(call, saved, table -> move.pressed(data.text(3)));
        });
    }
}
