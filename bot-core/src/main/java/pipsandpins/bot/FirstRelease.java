package pipsandpins.bot;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import org.apiguardian.api.API;
import pipsandpins.commands.bowling.LaneForm;
import pipsandpins.commands.table.DiceTable;
import pipsandpins.commands.table.TableForm;
import pipsandpins.dice.Secret;
import pipsandpins.engine.Command;
import pipsandpins.engine.Settings;
import pipsandpins.feature.Feature;
import pipsandpins.games.GameList;
import pipsandpins.notation.bot.FreeRolls;
import pipsandpins.picture.Painter;
import pipsandpins.store.Games;
import pipsandpins.store.LaneNight;
import pipsandpins.store.Sitting;
import pipsandpins.store.Store;

/**
 * The standard games and features, for the members of 1.0.0 that are not told which there are.
 *
 * @deprecated only such members may use it
 */
@Deprecated
@API(status = INTERNAL)
public final class FirstRelease {
    private FirstRelease() {}

    public static List<Feature> features() {
        return features(new DiceTable(Secret::die));
    }

    public static List<Feature> features(DiceTable table) {
        return Features.all(table, Painter.NONE);
    }

    public static Command freeRolls() {
        return FreeRolls.roller();
    }

    public static Games<Sitting> tables(Store store) {
        return new TableForm(GameList.standard()).in(store);
    }

    public static Games<LaneNight> lanes(Store store) {
        return LaneForm.LANES.in(store);
    }

    public static String usualGame(Settings settings) {
        return GameList.standard().usual(settings).key();
    }
}
