package pipsandpins.bowling;

/** Which games a figure covers. */
public enum GameKind {
    LEAGUE,
    OTHER,
    ALL;

    public boolean includes(Bowled game) {
        return this == ALL || game.league() == (this == LEAGUE);
    }
}
