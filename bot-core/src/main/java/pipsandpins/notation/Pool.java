package pipsandpins.notation;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * One dice term with its modifiers, which act in the order that they have here.
 *
 * @param sides {@link #FATE} for dice of −1, 0 and 1
 * @param floor what a lower die is raised to, or 0
 * @param ceiling what a higher die is lowered to, or 0
 */
public record Pool(
        int count,
        int sides,
        Optional<Reroll> reroll,
        Optional<Explosion> explosion,
        int floor,
        int ceiling,
        Keep keep,
        Optional<Count> counting,
        Order order)
        implements Expression {
    static final int FATE = 0;

    /** The most extra dice that one die's explosions can add. The last of them does not explode. */
    static final int MOST_EXTRA_DICE = 100;

    public record Reroll(List<Comparison> tests, boolean once) {}

    /** With {@code compound}, an extra die is added to the one that threw it instead of joining the pool. */
    public record Explosion(Comparison test, boolean compound) {}

    /** Successes, less any failures. */
    public record Count(Comparison success, Optional<Comparison> failure) {
        int of(long value) {
            return (success.passes(value) ? 1 : 0)
                    - (failure.filter(test -> test.passes(value)).isPresent() ? 1 : 0);
        }
    }

    public enum Order {
        THROWN,
        RISING,
        FALLING
    }

    static Pool of(int count, int sides) {
        return new Pool(
                count, sides, Optional.empty(), Optional.empty(), 0, 0, Keep.ALL, Optional.empty(), Order.THROWN);
    }

    Pool keepingOneOf(int dice, boolean highest) {
        return new Pool(dice, sides, reroll, explosion, floor, ceiling, Keep.only(1, highest), counting, order);
    }

    /** Whether extra dice join the pool. */
    boolean grows() {
        return explosion.filter(found -> !found.compound()).isPresent();
    }

    boolean compounds() {
        return explosion.filter(Explosion::compound).isPresent();
    }

    int clamped(int face) {
        return Math.min(ceiling == 0 ? Integer.MAX_VALUE : ceiling, floor == 0 ? face : Math.max(floor, face));
    }

    /** What a kept die adds to the total. */
    int worth(int face) {
        return counting.isPresent() ? counting.get().of(clamped(face)) : clamped(face);
    }

    @Override
    public Range range() {
        return new PoolRange(this).whole();
    }

    @Override
    public Stream<Pool> pools() {
        return Stream.of(this);
    }

    @Override
    public long total(ToLongFunction<Pool> dice) {
        return dice.applyAsLong(this);
    }

    @Override
    public String text(Function<Pool, String> dice) {
        return dice.apply(this);
    }

    @Override
    public Expression with(UnaryOperator<Pool> change) {
        return change.apply(this);
    }

    @Override
    public String toString() {
        String middle = (floor == 0 ? "" : "mi" + floor) + (ceiling == 0 ? "" : "ma" + ceiling) + keep;
        String counted = counting.map(found -> found.success()
                        + found.failure()
                                .map(test -> "f" + (test.sign() == Comparison.Sign.AT_MOST ? test.number() : test))
                                .orElse(""))
                .orElse("");
        // A comparison that touches a bare ! would belong to it.
        boolean touching = middle.isEmpty() && counting.isPresent();
        Comparison top = new Comparison(Comparison.Sign.EQUAL, sides);
        return count + "d" + (sides == FATE ? "F" : sides)
                + reroll.map(found -> found.tests().stream()
                                .map(test -> (found.once() ? "ro" : "r") + test.brief())
                                .collect(joining()))
                        .orElse("")
                + explosion
                        .map(found -> (found.compound() ? "!!" : "!")
                                + (found.test().equals(top) && !touching
                                        ? ""
                                        : found.test().brief()))
                        .orElse("")
                + middle + counted + (order == Order.THROWN ? "" : order == Order.RISING ? "sa" : "sd");
    }
}
