package pipsandpins.league;

/**
 * What some places have scored in some games.
 *
 * @param present whether any of them was bowled, in a game that was not forfeited
 * @param target the scratch score that earns the point where there is nobody to beat
 */
record Effort(boolean present, int scratch, int withHandicap, int target) {
    static final Effort NONE = new Effort(false, 0, 0, 0);

    Effort plus(Effort more) {
        return new Effort(
                present || more.present,
                scratch + more.scratch,
                withHandicap + more.withHandicap,
                target + more.target);
    }
}
