package pipsandpins.table;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What has happened at a table.
 *
 * @param drawn how many dice have been thrown, and so the index of the next
 * @param turns the latest finished turns, oldest first
 * @param race what every finished turn came to, oldest first
 */
public record History(int drawn, List<Turn> turns, List<Decision> decisions, List<Stride> race) {
    /** The most strides and the most decisions kept. Older ones are dropped, so that the stored game stays small. */
    public static final int MOST_KEPT = 1000;

    /** One finished turn in brief: whose it was, and the points banked, or below 0 those lost to a bust. */
    public record Stride(int seat, int points) {}

    public History {
        turns = List.copyOf(turns);
        decisions = List.copyOf(decisions);
        race = List.copyOf(race);
    }

    static final History NONE = new History(0, List.of(), List.of(), List.of());

    History drawnTo(int count) {
        return new History(count, turns, decisions, race);
    }

    History with(Turn turn, int keep) {
        Stride stride = new Stride(turn.seat(), turn.status() == Turn.Status.BUST ? -turn.points() : turn.banked());
        return new History(drawn, latest(turns, turn, keep), decisions, latest(race, stride, MOST_KEPT));
    }

    History with(Decision decision) {
        return new History(drawn, turns, latest(decisions, decision, MOST_KEPT), race);
    }

    /** Without a seat's latest turn. */
    History without(Turn turn) {
        List<Turn> kept = new ArrayList<>(turns);
        kept.remove(turns.lastIndexOf(turn));
        List<Stride> strides = new ArrayList<>(race);
        IntStream.range(0, race.size())
                .filter(index -> race.get(index).seat() == turn.seat())
                .max()
                .ifPresent(strides::remove);
        return new History(drawn, kept, decisions, strides);
    }

    int bestTurn(int seat) {
        return race.stream()
                .filter(stride -> stride.seat() == seat)
                .mapToInt(Stride::points)
                .reduce(0, Math::max);
    }

    private static <T> List<T> latest(List<T> earlier, T newest, int most) {
        List<T> all = new ArrayList<>(earlier);
        all.add(newest);
        all.subList(0, Math.max(0, all.size() - most)).clear();
        return all;
    }
}
