package pipsandpins.bot;

import pipsandpins.dice.DiceSource;
import pipsandpins.dice.bot.DiceFeature;
import pipsandpins.feature.FeatureList;
import pipsandpins.feature.HasGames;
import pipsandpins.feature.HasHighlights;
import pipsandpins.feature.HasProofs;
import pipsandpins.feature.HasStats;
import pipsandpins.feature.KeepsGuests;
import pipsandpins.feature.ListedGame;
import pipsandpins.ladder.bot.HasContests;
import pipsandpins.ladder.bot.LadderFeature;
import pipsandpins.notation.bot.FreeRolls;
import pipsandpins.people.Guests;
import pipsandpins.picture.Painter;
import pipsandpins.server.ServerData;
import pipsandpins.standings.Recap;
import pipsandpins.standings.Standings;
import pipsandpins.store.Database;
import pipsandpins.store.HasTables;
import pipsandpins.store.JobRunner;
import pipsandpins.table.bot.game.GameList;

/** The one list of features. A subject is named in full, so that it takes this one line and no import. */
final class Features {
    private Features() {}

    /** Each is given the roles that it needs: those listed above it, or a supplier if later ones count too. */
    static FeatureList of(Database database, GameList games, DiceSource dice, Painter painter) {
        FeatureList list = new FeatureList();
        JobRunner jobs = jobs(database, list);
        LadderFeature ladder = new LadderFeature(() -> list.taking(HasContests.class));

        list.add(new pipsandpins.table.bot.TableFeature(games, dice, ladder, painter, FreeRolls.roller()));
        list.add(new pipsandpins.daily.bot.Daily(games, ladder, () -> list.taking(HasHighlights.class), painter));
        list.add(ladder);
        list.add(new pipsandpins.coach.bot.CoachFeature(ListedGame.of(list.taking(HasGames.class))));
        list.add(new FreeRolls(painter));
        list.add(new pipsandpins.bowling.bot.BowlingFeature(painter, list));
        list.add(new pipsandpins.league.bot.League(painter));
        list.add(new pipsandpins.sheet.bot.SheetFeature(list, jobs));

        list.add(new DiceFeature(list.taking(HasProofs.class)));
        list.add(new Guests(list.taking(KeepsGuests.class), jobs));
        list.add(new Standings(ListedGame.of(list.taking(HasGames.class)), list.taking(HasStats.class), painter));
        list.add(new Recap(list.taking(HasHighlights.class), painter));
        list.add(new ServerData(list, jobs));
        return list;
    }

    static JobRunner jobs(Database database, FeatureList list) {
        return new JobRunner(database, () -> list.taking(HasTables.class));
    }
}
