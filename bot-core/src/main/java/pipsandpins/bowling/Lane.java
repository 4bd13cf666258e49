package pipsandpins.bowling;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Several bowlers' cards in their order of play.
 *
 * @param game which game of the series this is, from 1
 */
public record Lane(Format format, List<Bowler> bowlers, int game) {
    public static final int MAX_BOWLERS = 8;

    /** A bowler, with the pins from earlier games of this series. */
    public record Bowler(String id, String name, Card card, int earlier) {
        /** The pins of the whole series so far. */
        public int series() {
            return earlier + card.total();
        }

        Bowler with(Card next) {
            return new Bowler(id, name, next, earlier);
        }
    }

    public Lane {
        bowlers = List.copyOf(bowlers);
    }

    public static Lane empty(Format format) {
        return new Lane(format, List.of(), 1);
    }

    public boolean finished() {
        return bowlers.stream().allMatch(bowler -> bowler.card().finished());
    }

    public boolean started() {
        return bowlers.stream().anyMatch(bowler -> !bowler.card().frames().isEmpty());
    }

    public boolean has(String id) {
        return bowlers.stream().anyMatch(bowler -> bowler.id().equals(id));
    }

    /** There is room, and nobody has begun the second frame. */
    public boolean open() {
        return bowlers.size() < MAX_BOWLERS
                && bowlers.stream().allMatch(bowler -> bowler.card().frames().size() <= 1);
    }

    public Lane join(String id, String name) {
        return new Lane(
                format,
                Stream.concat(bowlers.stream(), Stream.of(new Bowler(id, name, Card.empty(format), 0)))
                        .toList(),
                game);
    }

    /** The bowler who is up: the first of those with the fewest frames done. */
    public int up() {
        List<Integer> done =
                bowlers.stream().map(bowler -> bowler.card().completedFrames()).toList();
        return done.indexOf(Collections.min(done));
    }

    /** Who threw the latest ball. Needs a started lane. */
    public int previous() {
        List<Integer> begun =
                bowlers.stream().map(bowler -> bowler.card().frames().size()).toList();
        return begun.lastIndexOf(Collections.max(begun));
    }

    /** The bowlers with the highest total. */
    public List<Integer> leaders() {
        int best =
                bowlers.stream().mapToInt(bowler -> bowler.card().total()).max().orElse(0);
        return IntStream.range(0, bowlers.size())
                .filter(i -> card(i).total() == best)
                .boxed()
                .toList();
    }

    public Card card(int bowler) {
        return bowlers.get(bowler).card();
    }

    /** Whether this card adds balls to the current frame of the bowler who is up, and none beyond it. */
    public boolean accepts(Card next) {
        return !next.equals(card(up())) && next.frames().size() <= card(up()).frame();
    }

    /** Replaces the card of the bowler who is up with one that the lane {@link #accepts}. */
    public Lane bowl(Card next) {
        return change(up(), bowler -> bowler.with(next));
    }

    public Lane undo() {
        return change(previous(), bowler -> bowler.with(bowler.card().withoutLastBall()));
    }

    public Lane nextGame() {
        return new Lane(
                format,
                bowlers.stream()
                        .map(b -> new Bowler(b.id(), b.name(), Card.empty(format), b.series()))
                        .toList(),
                game + 1);
    }

    /** Gives a bowler's place to another identity, as when a guest is linked to a member. */
    public Lane replace(String id, String newId, String newName) {
        return new Lane(
                format,
                bowlers.stream()
                        .map(b -> b.id().equals(id) ? new Bowler(newId, newName, b.card(), b.earlier()) : b)
                        .toList(),
                game);
    }

    /** The total that beats everyone else whatever they do. Needs two bowlers. */
    public int neededToWin() {
        return rivals(Card::max) + 1;
    }

    /** The total that beats what everyone else is already sure of. Needs two bowlers. */
    public int neededToLead() {
        return rivals(Card::min) + 1;
    }

    private int rivals(ToIntFunction<Card> outcome) {
        int up = up();
        return IntStream.range(0, bowlers.size())
                .filter(i -> i != up)
                .mapToObj(this::card)
                .mapToInt(outcome)
                .max()
                .orElseThrow();
    }

    private Lane change(int index, UnaryOperator<Bowler> how) {
        List<Bowler> next = new ArrayList<>(bowlers);
        next.set(index, how.apply(bowlers.get(index)));
        return new Lane(format, next, game);
    }
}
