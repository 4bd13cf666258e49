package pipsandpins.bot;

import java.util.ArrayList;
import java.util.List;
import pipsandpins.commands.bowling.BowlingFeature;
import pipsandpins.commands.guests.Guests;
import pipsandpins.commands.recap.Recap;
import pipsandpins.commands.server.ServerData;
import pipsandpins.commands.sheets.Sheets;
import pipsandpins.commands.standings.Standings;
import pipsandpins.commands.table.DiceTable;
import pipsandpins.commands.verify.Verification;
import pipsandpins.daily.bot.Daily;
import pipsandpins.dice.DiceSource;
import pipsandpins.feature.Feature;
import pipsandpins.league.bot.League;
import pipsandpins.notation.bot.FreeRolls;
import pipsandpins.picture.Painter;

/** The one list of features. */
final class Features {
    private Features() {}

    static List<Feature> all(DiceSource dice, Painter painter) {
        return all(new DiceTable(dice, painter, FreeRolls.roller()), painter);
    }

    static List<Feature> all(DiceTable table, Painter painter) {
        return served(
                painter,
                table,
                new Daily(),
                new FreeRolls(painter),
                new BowlingFeature(painter),
                new League(painter),
                new Sheets());
    }

    /** Adds the features that prove, rank, sum up, set and erase for all the others. */
    private static List<Feature> served(Painter painter, Feature... listed) {
        List<Feature> features = new ArrayList<>(List.of(listed));
        features.addAll(List.of(
                new Verification(List.of(listed)),
                new Guests(List.of(listed)),
                new Standings(List.of(listed), painter),
                new Recap(List.of(listed), painter)));
        features.add(new ServerData(List.copyOf(features)));
        return List.copyOf(features);
    }
}
