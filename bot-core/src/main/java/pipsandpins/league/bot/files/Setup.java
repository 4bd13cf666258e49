package pipsandpins.league.bot.files;

/** What a row of an export's setup is about. The names are part of that file's format. */
enum Setup {
    SEASON,
    NAME,
    WEEKS,
    GAMES,
    GAME_POINTS,
    TOTAL_POINTS,
    DUEL_POINTS,
    DUEL_SERIES_POINTS,
    SWEDISH,
    LANES,
    HALF,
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
    /** One that the bot has chosen. */
    PAIRING,
    /** One that the league has given. */
    OWN_PAIRING,
    AWAITED
}
