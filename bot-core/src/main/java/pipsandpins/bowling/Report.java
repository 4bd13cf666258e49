package pipsandpins.bowling;

import java.util.Comparator;

/**
 * One telling of a game. However many reports point to a game, it counts once.
 *
 * @param id grows in the order told; {@link #UNSAVED} until it is stored
 * @param game tells a bowler's games apart
 * @param turn puts a night's games in the order bowled
 * @param partOf the {@code game} of the season totals that include this one, or 0
 * @param joinedBy the request that pointed it to a known game, and whose button parts them; or empty, or {@link #APART}
 */
public record Report(long id, long game, long turn, Bowled bowled, Origin origin, long partOf, String joinedBy) {
    public static final long UNSAVED = Long.MAX_VALUE;

    /** Someone has said that it is another game than the one that it looks like. */
    public static final String APART = "-";

    /** A sheet's report counts before any other, and otherwise the latest. The view {@code best_reports} agrees. */
    static final Comparator<Report> BY_WEIGHT =
            Comparator.comparing(Report::onSheet).thenComparingLong(Report::id);

    public int pins() {
        return bowled.pins();
    }

    public boolean onSheet() {
        return origin.source() == Origin.Source.SHEET;
    }

    public boolean fromFile() {
        return origin.source() == Origin.Source.FILE;
    }

    public boolean saved() {
        return id != UNSAVED;
    }

    public Report pointingTo(long other, String by) {
        return new Report(id, other, turn, bowled, origin, partOf, by);
    }

    public Report includedIn(Report totals) {
        return new Report(
                id,
                game,
                turn,
                bowled.inLeague(bowled.league() || totals.bowled.league()),
                origin,
                totals.game,
                joinedBy);
    }

    /** As another game than the one that it was joined to. Reports of one game stay together if given the same offset. */
    public Report parted(long offset) {
        return new Report(id, game + offset, turn, bowled, origin, 0, APART);
    }

    public Report with(Bowled other) {
        return new Report(id, game, turn, other, origin, partOf, joinedBy);
    }

    /** In a known report's place among its night's games, or so many places after it. */
    public Report beside(Report known, long places) {
        return new Report(
                id,
                game,
                known.turn + places,
                bowled.on(known.bowled.day(), known.bowled.night()),
                origin,
                partOf,
                joinedBy);
    }

    Report datedAs(Report known) {
        return new Report(
                id,
                game,
                turn,
                bowled.on(known.bowled.day(), bowled.night()),
                origin.leaving(bowled.day(), known.origin),
                partOf,
                joinedBy);
    }

    /** A lane reports a game as it ends, so nothing that was told earlier is that game. */
    boolean mayBe(Report other) {
        boolean parted = saved() && other.saved() && (joinedBy.equals(APART) || other.joinedBy.equals(APART));
        return !parted && !bowledAfter(other) && !other.bowledAfter(this);
    }

    private boolean bowledAfter(Report other) {
        return origin.source() == Origin.Source.LANE && other.id < id;
    }
}
