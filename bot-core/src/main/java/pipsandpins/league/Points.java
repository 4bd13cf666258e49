package pipsandpins.league;

/**
 * What a match is bowled for.
 *
 * @param game for the team's higher score in each game
 * @param total for its higher total
 * @param duel for each duel in each game
 * @param duelSeries for each duel's total
 * @param swedish whether the duels change opponents with each game, a tie gives nothing, and the table counts won matches
 */
public record Points(int game, int total, int duel, int duelSeries, boolean swedish) {
    public static final Points USUAL = new Points(1, 1, 0, 0, false);
    public static final Points SWEDISH = new Points(1, 0, 1, 0, true);

    /** In each game. It takes as many games for everyone to meet everyone. */
    static final int SWEDISH_DUELS = 4;

    public boolean duels() {
        return duel + duelSeries > 0;
    }
}
