package pipsandpins.table.bot.moves;

import java.util.List;
import java.util.stream.Stream;
import pipsandpins.table.Decision;
import pipsandpins.table.History;
import pipsandpins.table.Scoreboard;

/** The older strides and decisions of a long game. They are stored apart, so that a move writes only the latest. */
record SettledHistory(List<History.Stride> race, List<Decision> decisions) {
    /** Entries settle this many at a time. */
    private static final int BATCH = 16;

    static SettledHistory of(History history) {
        return new SettledHistory(settled(history.race()), settled(history.decisions()));
    }

    boolean none() {
        return race.isEmpty() && decisions.isEmpty();
    }

    /** Changes whenever its entries do. */
    String extent() {
        return race.size() + " " + decisions.size() + " " + race.hashCode();
    }

    History takenFrom(History whole) {
        return new History(
                whole.drawn(),
                whole.turns(),
                whole.decisions().subList(decisions.size(), whole.decisions().size()),
                whole.race().subList(race.size(), whole.race().size()));
    }

    History before(History latest) {
        return new History(
                latest.drawn(),
                latest.turns(),
                Stream.concat(decisions.stream(), latest.decisions().stream()).toList(),
                Stream.concat(race.stream(), latest.race().stream()).toList());
    }

    /** An undo seldom reaches back more than one lap, but a full list loses its oldest at each move. */
    private static <T> List<T> settled(List<T> entries) {
        int beyondUndo = Math.max(0, entries.size() - Scoreboard.MAX_PLAYERS);
        return entries.subList(0, entries.size() >= History.MOST_KEPT ? 0 : beyondUndo / BATCH * BATCH);
    }
}
