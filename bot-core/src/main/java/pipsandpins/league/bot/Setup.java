package pipsandpins.league.bot;

/** What a row of an export's setup is about. The names are part of that file's format. */
enum Setup {
    SEASON,
    NAME,
    WEEKS,
    GAMES,
    GAME_POINTS,
    TOTAL_POINTS,
    BASIS,
    PERCENT,
    CAP,
    BLIND,
    VACANCY,
    ESTABLISHED,
    POSITION,
    LINEUP,
    SIZE,
    START,
    SKIP,
    TEAM,
    ROSTER,
    NOT_PLAYING,
    LAST_WEEK,
    AVERAGE,
    PAIRING
}
