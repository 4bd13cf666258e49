package pipsandpins.table;

import java.util.List;
import java.util.Set;

/**
 * One seat's own game, at a table where everyone plays at once.
 *
 * @param play a game for one player
 * @param turns every finished turn, oldest first
 * @param tapped as in {@link Table#tapped}
 * @param drawn how many dice it has thrown
 */
public record OwnGame(Play play, List<Turn> turns, Set<Integer> tapped, int drawn) {
    public OwnGame {
        turns = List.copyOf(turns);
        tapped = Set.copyOf(tapped);
    }

    static OwnGame of(Play rules) {
        return new OwnGame(rules.reset(1), List.of(), Set.of(), 0);
    }

    int total() {
        return play.scores().totals().get(0);
    }
}
