package pipsandpins.commands.bowling;

import java.util.List;
import java.util.function.Consumer;
import pipsandpins.bowling.bot.BowlingFeature;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.picture.Painter;
import pipsandpins.store.Store;

/**
 * The bowling commands under their released name.
 *
 * @deprecated {@code GameBot} has them with every other command
 */
@Deprecated
public final class Bowling {
    private Bowling() {}

    public static List<Command> commands(Painter painter) {
        return new BowlingFeature(painter).commands();
    }

    public static Consumer<Store> forgetting(Call call, String player) {
        return new BowlingFeature(Painter.NONE).forget(call, player)::applyTo;
    }
}
