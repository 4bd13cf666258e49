package pipsandpins.league;

/** Which of a season's sheets. */
public record TeamWeek(int team, int week) {}
