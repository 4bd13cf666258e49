package pipsandpins.table;

import java.util.List;
import java.util.stream.Stream;

/**
 * What has happened at a table.
 *
 * @param drawn how many dice have been thrown, and so the index of the next
 * @param turns the latest finished turns, oldest first
 */
public record History(int drawn, List<Turn> turns, List<Decision> decisions) {
    static final History NONE = new History(0, List.of(), List.of());

    History drawnTo(int count) {
        return new History(count, turns, decisions);
    }

    History with(Turn turn, int keep) {
        return new History(
                drawn,
                Stream.concat(turns.stream().skip(Math.max(0, turns.size() + 1 - keep)), Stream.of(turn))
                        .toList(),
                decisions);
    }

    History with(Decision decision) {
        return new History(
                drawn,
                turns,
                Stream.concat(decisions.stream(), Stream.of(decision)).toList());
    }
}
