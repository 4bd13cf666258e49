package pipsandpins.bot;

import java.io.IOException;
import java.nio.file.Path;
import pipsandpins.table.bot.game.TableGame;
import pipsandpins.text.Bundles;

/** The build step that indexes the sentence bundles and has each game precompute its data. */
public final class Precompute {
    private Precompute() {}

    /** Takes the folder of the compiled classes, and that of the resources. */
    public static void main(String[] arguments) throws IOException {
        Bundles.writeIndex(Path.of(arguments[1]), Path.of(arguments[0]));
        for (TableGame<?> game : DiceGames.ALL.all()) {
            game.precompute(Path.of(arguments[0]));
        }
    }
}
