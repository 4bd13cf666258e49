package pipsandpins.bot;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.io.IOException;
import java.nio.file.Path;
import org.apiguardian.api.API;
import pipsandpins.game.TableGame;

/** The step of the build in which each game works out what it needs ready. */
@API(status = INTERNAL)
public final class Precompute {
    private Precompute() {}

    /** Takes the folder of the compiled classes. */
    public static void main(String[] arguments) throws IOException {
        for (TableGame game : DiceGames.ALL.all()) {
            game.precompute(Path.of(arguments[0]));
        }
    }
}
