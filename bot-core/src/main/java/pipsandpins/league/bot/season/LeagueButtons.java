package pipsandpins.league.bot.season;

import pipsandpins.chat.Button;
import pipsandpins.engine.Call;

/** The buttons that lead from one of the league's commands to another. */
public final class LeagueButtons {
    /** The first value of a button of {@code /league}. */
    public enum Action {
        ASK_NEXT,
        NEXT,
        KEEP_TEAMS,
        SET_UP,
        TEMPLATE
    }

    private LeagueButtons() {}

    public static Button nextSeason(Call call, int latest) {
        return call.button("button.next-season", "league", Action.ASK_NEXT, latest);
    }

    public static Button standings(Call call, int season) {
        return call.button("button.standings", "standings", season);
    }

    public static Button schedule(Call call, int season) {
        return call.button("button.schedule", "schedule", season, 0);
    }
}
