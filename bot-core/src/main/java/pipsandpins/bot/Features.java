package pipsandpins.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import pipsandpins.commands.guests.Guests;
import pipsandpins.commands.recap.Recap;
import pipsandpins.commands.server.ServerData;
import pipsandpins.commands.standings.Standings;
import pipsandpins.commands.verify.Verification;
import pipsandpins.dice.DiceSource;
import pipsandpins.feature.Feature;
import pipsandpins.game.GameList;
import pipsandpins.picture.Painter;

/** The one list of features. Each is named in full, so that it takes this one line and no import. */
final class Features {
    private Features() {}

    static List<Feature> all(GameList games, DiceSource dice, Painter painter) {
        return served(
                painter,
                new pipsandpins.table.bot.TableFeature(
                        games, dice, painter, pipsandpins.notation.bot.FreeRolls.roller()),
                new pipsandpins.daily.bot.Daily(painter),
                new pipsandpins.ladder.bot.LadderFeature(),
                new pipsandpins.coach.bot.CoachFeature(),
                new pipsandpins.notation.bot.FreeRolls(painter),
                new pipsandpins.bowling.bot.BowlingFeature(painter),
                new pipsandpins.league.bot.League(painter),
                new pipsandpins.sheet.bot.SheetFeature());
    }

    /** Adds the features that serve all the others: /verify, guests, leaderboards, the recap, settings and erasure. */
    private static List<Feature> served(Painter painter, Feature... listed) {
        List<Feature> features = new ArrayList<>(
                Stream.of(listed).map(feature -> feature.among(List.of(listed))).toList());
        features.addAll(List.of(
                new Verification(List.copyOf(features)),
                new Guests(List.copyOf(features)),
                new Standings(List.copyOf(features), painter),
                new Recap(List.copyOf(features), painter)));
        features.add(new ServerData(List.copyOf(features)));
        return List.copyOf(features);
    }
}
