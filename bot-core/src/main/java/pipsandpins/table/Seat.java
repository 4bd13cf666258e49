package pipsandpins.table;

import org.jspecify.annotations.Nullable;
import pipsandpins.coach.ReportCard;

/**
 * A player and their tallies in one game.
 *
 * @param level null for a person
 * @param missed turns missed in a row
 */
public record Seat(
        String id,
        String name,
        @Nullable Level level,
        int turns,
        int missed,
        int bestTurn,
        double luck,
        Part part,
        ReportCard card) {
    /** What part they have had in the game. */
    public enum Part {
        NONE_YET,
        MOVED,
        /** Put out by the host or an admin, for the rest of this game. */
        KICKED
    }

    public Seat(
            String id,
            String name,
            @Nullable Level level,
            int turns,
            int missed,
            int bestTurn,
            double luck,
            Part part) {
        this(id, name, level, turns, missed, bestTurn, luck, part, ReportCard.EMPTY);
    }

    public Seat(String id, String name, @Nullable Level level, int turns, int missed, int bestTurn, double luck) {
        this(id, name, level, turns, missed, bestTurn, luck, turns > missed ? Part.MOVED : Part.NONE_YET);
    }

    public static Seat person(String id, String name) {
        return new Seat(id, name, null, 0, 0, 0, 0);
    }

    public static Seat computer(int number, Level level) {
        return new Seat("computer:" + number, "", level, 0, 0, 0, 0);
    }

    public boolean person() {
        return level == null;
    }

    public boolean moved() {
        return part == Part.MOVED;
    }

    Seat fresh() {
        return new Seat(id, name, level, 0, 0, 0, 0);
    }

    Seat known(String newId, String newName) {
        return new Seat(newId, newName, level, turns, missed, bestTurn, luck, part, card);
    }

    Seat with(ReportCard next) {
        return new Seat(id, name, level, turns, missed, bestTurn, luck, part, next);
    }

    /** This seat with that part, and with its count of missed turns reset. */
    Seat present(Part now) {
        return new Seat(id, name, level, turns, 0, bestTurn, luck, now, card);
    }

    Seat after(Turn turn) {
        int nowMissed = turn.status() == Turn.Status.TIMED_OUT ? missed + 1 : 0;
        return new Seat(
                id,
                name,
                level,
                turns + 1,
                nowMissed,
                Math.max(bestTurn, turn.banked()),
                luck + turn.luck(),
                part,
                card);
    }

    /** As it was before this turn ended. */
    Seat before(Turn turn, int earlierBest) {
        return new Seat(
                id, name, level, turns - 1, missed, earlierBest, luck - turn.luck(), part, card.withoutLatest());
    }
}
