package pipsandpins.league;

/** What a season hands out. Only people who have been on a roster count. */
public enum Prize {
    /** Among the regulars, who have bowled two thirds of the games. */
    AVERAGE,
    /** A regular's average less their entering one. */
    IMPROVED,
    GAME,
    /** The best week in which the bowler bowled every game. */
    SERIES,
    GAME_HANDICAP,
    SERIES_HANDICAP,
    /** Scratch, in a match that counts. */
    TEAM_GAME,
    TEAM_SERIES;

    public boolean forTeams() {
        return this == TEAM_GAME || this == TEAM_SERIES;
    }

    public boolean withHandicap() {
        return this == GAME_HANDICAP || this == SERIES_HANDICAP;
    }
}
