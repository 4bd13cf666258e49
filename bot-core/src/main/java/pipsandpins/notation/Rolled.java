package pipsandpins.notation;

import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** An expression rolled once, with its dice terms from left to right. */
public record Rolled(Expression expression, List<Thrown> terms, long total) {
    public static List<Rolled> of(Roll roll, RandomGenerator random) {
        return IntStream.range(0, roll.times())
                .mapToObj(time -> of(roll.expression(), random))
                .toList();
    }

    static Rolled of(Expression expression, RandomGenerator random) {
        List<Thrown> terms =
                expression.pools().map(pool -> Thrown.of(pool, random)).toList();
        Iterator<Thrown> next = terms.iterator();
        return new Rolled(
                expression, terms, expression.total(pool -> next.next().total()));
    }

    /** The expression with its dice in the place of each term. */
    public String text(Function<Thrown, String> dice) {
        Iterator<Thrown> next = terms.iterator();
        return expression.text(pool -> dice.apply(next.next()));
    }
}
