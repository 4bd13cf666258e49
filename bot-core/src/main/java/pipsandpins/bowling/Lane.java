package pipsandpins.bowling;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Several bowlers' cards in their order of play.
 *
 * @param game which game of the series this is, from 1
 * @param steps this game's balls and skips in order, for undo
 */
public record Lane(Format format, List<Bowler> bowlers, int game, List<Step> steps) {
    public static final int MAX_BOWLERS = 8;

    /** A ball by the bowler at this index, or their turn passed over. */
    public record Step(int bowler, boolean skipped) {}

    /**
     * A bowler, with the pins from earlier games of this series.
     *
     * @param seat the place that they took, counted from 0. It stays when others leave, and goes to a substitute
     */
    public record Bowler(String id, String name, Card card, int earlier, int seat) {
        /** The pins of the whole series so far. */
        public int series() {
            return earlier + card.total();
        }

        Bowler with(Card next) {
            return new Bowler(id, name, next, earlier, seat);
        }
    }

    public Lane {
        bowlers = List.copyOf(bowlers);
        steps = List.copyOf(steps);
        for (Step step : steps) {
            Objects.checkIndex(step.bowler(), bowlers.size());
        }
    }

    public Lane(Format format, List<Bowler> bowlers, int game) {
        this(format, bowlers, game, List.of());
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

    /** A latecomer is up until they have caught up. */
    public Lane join(String id, String name) {
        int seat = bowlers.stream().mapToInt(bowler -> bowler.seat() + 1).max().orElse(0);
        return new Lane(format, plus(bowlers, new Bowler(id, name, Card.empty(format), 0, seat)), game, steps);
    }

    /** The bowler who is up: one in the middle of a frame, or else the first of those with the fewest frames behind them. */
    public int up() {
        return IntStream.range(0, bowlers.size())
                .boxed()
                .min(Comparator.comparingInt(this::precedence))
                .orElseThrow();
    }

    private int precedence(int bowler) {
        Card card = card(bowler);
        int skips = skipsSinceLastBall(bowler);
        if (card.finished()) {
            return Integer.MAX_VALUE;
        }
        return skips == 0 && !card.betweenFrames() ? -1 : card.completedFrames() + skips;
    }

    private int skipsSinceLastBall(int bowler) {
        int lastBall = steps.lastIndexOf(new Step(bowler, false));
        return Collections.frequency(steps.subList(lastBall + 1, steps.size()), new Step(bowler, true));
    }

    /** Who threw the latest ball. Needs a started lane. */
    public int previous() {
        return steps.stream()
                .filter(step -> !step.skipped())
                .map(Step::bowler)
                .reduce((older, newer) -> newer)
                .orElseThrow();
    }

    /** Whether there is someone else to bowl meanwhile. */
    public boolean canSkip() {
        return bowlers.stream().filter(bowler -> !bowler.card().finished()).count() > 1;
    }

    /** Passes over the bowler who is up. They are asked again a frame later, and then bowl what they missed. */
    public Lane skip() {
        int skipped = up();
        Lane next = this;
        // One who is several frames behind is passed over for all of them.
        while (canSkip() && next.up() == skipped) {
            next = new Lane(format, bowlers, game, plus(next.steps, new Step(skipped, true)));
        }
        return next;
    }

    /** Whether what {@link #undo} would take back is a skip. */
    public boolean justSkipped() {
        return !steps.isEmpty() && steps.get(steps.size() - 1).skipped();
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

    /** Whether this card adds balls or a leave to the current frame of the bowler who is up, and nothing beyond it. */
    public boolean accepts(Card next) {
        return (!next.equals(card(up())) || !next.fullRack())
                && next.frames().size() <= card(up()).frame();
    }

    /** Replaces the card of the bowler who is up with one that the lane {@link #accepts}. */
    public Lane bowl(Card next) {
        int up = up();
        int added = next.balls().size() - card(up).balls().size();
        return withCard(
                up,
                next,
                Stream.concat(
                                steps.stream(),
                                Stream.generate(() -> new Step(up, false)).limit(Math.max(0, added)))
                        .toList());
    }

    /** Takes back the latest ball or skip. There must be one. */
    public Lane undo() {
        int kept = steps.size() - 1;
        if (!justSkipped()) {
            return withCard(previous(), card(previous()).withoutLastBall(), steps.subList(0, kept));
        }
        while (kept > 0 && steps.get(kept - 1).equals(steps.get(kept))) {
            kept--;
        }
        return new Lane(format, bowlers, game, steps.subList(0, kept));
    }

    public Lane nextGame() {
        return new Lane(
                format,
                bowlers.stream()
                        .map(b -> new Bowler(b.id(), b.name(), Card.empty(format), b.series(), b.seat()))
                        .toList(),
                game + 1);
    }

    /** Gives a bowler's place to another identity, as when a guest is linked to a member. */
    public Lane replace(String id, String newId, String newName) {
        return change(id, old -> new Bowler(newId, newName, old.card(), old.earlier(), old.seat()));
    }

    /** Another person takes over a bowler's card as it stands, with a series of their own. */
    public Lane substitute(String id, String newId, String newName) {
        return change(id, old -> new Bowler(newId, newName, old.card(), 0, old.seat()));
    }

    public Lane without(String id) {
        int gone = bowlers.stream().map(Bowler::id).toList().indexOf(id);
        return new Lane(
                format,
                bowlers.stream().filter(bowler -> !bowler.id().equals(id)).toList(),
                game,
                steps.stream()
                        .filter(step -> step.bowler() != gone)
                        .map(step -> step.bowler() > gone ? new Step(step.bowler() - 1, step.skipped()) : step)
                        .toList());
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

    private Lane change(String id, UnaryOperator<Bowler> how) {
        return new Lane(
                format,
                bowlers.stream()
                        .map(bowler -> bowler.id().equals(id) ? how.apply(bowler) : bowler)
                        .toList(),
                game,
                steps);
    }

    private Lane withCard(int index, Card card, List<Step> taken) {
        List<Bowler> next = new ArrayList<>(bowlers);
        next.set(index, bowlers.get(index).with(card));
        return new Lane(format, next, game, taken);
    }

    private static <T> List<T> plus(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
