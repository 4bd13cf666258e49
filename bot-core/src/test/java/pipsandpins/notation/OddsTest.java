package pipsandpins.notation;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OddsTest {
    private static final List<String> MODIFIERS = List.of(
            "r1", "r>4", "ro<3", "!", "!!", "!<3", "!!1", "!>2", "mi2", "ma3", "kh2", "kl1", "dl1", "dh1", "t4", "tl2",
            "t5f1", "cs3f>4", "sa", "sd");

    private static Expression read(String text) {
        return ((Message.Rolls) Message.read(text)).rolls().get(0).expression();
    }

    private static String expression(Random random, int depth) {
        return switch (random.nextInt(depth == 0 ? 3 : 8)) {
            case 0 -> "" + random.nextInt(9);
            case 1, 2 ->
                (1 + random.nextInt(4)) + "d" + List.of("F", "4", "5", "6", "6").get(random.nextInt(5))
                        + random.ints(random.nextInt(4), 0, MODIFIERS.size())
                                .mapToObj(MODIFIERS::get)
                                .collect(joining());
            case 3 -> "-(" + expression(random, depth - 1) + ")[a b]";
            case 4 ->
                "{" + expression(random, depth - 1) + "," + expression(random, depth - 1) + "}k"
                        + (random.nextBoolean() ? "h" : "l");
            default ->
                "(" + expression(random, depth - 1) + ")" + "+-*/".charAt(random.nextInt(4))
                        + expression(random, depth - 1);
        };
    }

    private static Roll anyRoll(Random random) {
        while (true) {
            if (Message.read(expression(random, random.nextInt(3)) + (random.nextBoolean() ? " vs 3 for luck" : ""))
                    instanceof Message.Rolls read) {
                return read.rolls().get(0);
            }
        }
    }

    @Property(seed = "1", tries = 1000)
    void printingAndParsingRoundTrip(@ForAll long seed) {
        Roll roll = anyRoll(new Random(seed));
        assertThat(Message.read(roll.toString())).isEqualTo(new Message.Rolls(List.of(roll)));
    }

    @Property(seed = "1", tries = 400)
    void chancesSumToOneAndTheDiceAgreeWithThem(@ForAll long seed) {
        Random random = new Random(seed);
        Expression expression = anyRoll(random).expression();
        Optional<Distribution> known = Odds.of(expression, 5_000_000);
        Assume.that(known.isPresent());
        Distribution odds = known.get();
        Range range = expression.range();
        assertThat(odds.chanceOf(range::holds)).as("%s", expression).isCloseTo(1, Offset.offset(1e-9));
        if (!range.openAbove()
                && expression.pools().allMatch(pool -> pool.explosion().isEmpty())) {
            assertThat(List.of(odds.total(0), odds.total(odds.size() - 1)))
                    .as("%s", expression)
                    .containsExactly(range.least(), range.most());
        }

        long[] totals = LongStream.generate(() -> Rolled.of(expression, random).total())
                .limit(400)
                .toArray();
        assertThat(Arrays.stream(totals).distinct().boxed())
                .as("%s", expression)
                .allMatch(rolled -> odds.chanceOf(total -> total == rolled) > 0);
        long median = odds.quantile(0.5);
        // Five standard deviations of a share among 400.
        assertThat(Arrays.stream(totals).filter(total -> total <= median).count() / 400.0)
                .as("%s", expression)
                .isCloseTo(odds.chanceOf(total -> total <= median), Offset.offset(0.125));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4d6kh3",
                "4d5dl1dh1",
                "4d4kl2mi2",
                "3d6dh1t4f1",
                "4dFkh2",
                "2d6*d4-d3",
                "{2d4,d8}kl/d2",
                "(d30*1000)*(d30*997+1)"
            })
    void matchesEveryWayThatTheDiceCanFall(String text) {
        Expression expression = read(text);
        long ways = expression
                .pools()
                .mapToLong(pool -> (long) Math.pow(new DieFaces(pool).sides(), pool.count()))
                .reduce(1, (a, b) -> a * b);
        Map<Long, Long> counts = LongStream.range(0, ways)
                .mapToObj(way -> Rolled.of(expression, digitsOf(way)).total())
                .collect(Collectors.groupingBy(total -> total, Collectors.counting()));
        Distribution odds = Odds.of(expression, Odds.MOST_WORK).orElseThrow();
        assertThat(odds.size()).isEqualTo(counts.size());
        counts.forEach((wanted, count) -> assertThat(odds.chanceOf(total -> total == wanted))
                .isCloseTo((double) count / ways, Offset.offset(1e-12)));
    }

    /** Each die shows the next digit of the number, in the base of its sides. */
    private static RandomGenerator digitsOf(long number) {
        AtomicLong left = new AtomicLong(number);
        return new RandomGenerator() {
            @Override
            public long nextLong() {
                throw new UnsupportedOperationException();
            }

            @Override
            public int nextInt(int sides) {
                return (int) (left.getAndUpdate(rest -> rest / sides) % sides);
            }
        };
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "d6! ~ 1 ~ 606 ~ above",
                "10-d6! ~ -596 ~ 9 ~ below",
                "d6!<3 ~ 3 ~ 206 ~ above",
                "2d6!!kl1 ~ 1 ~ 606 ~ above",
                "3d6!dl1 ~ 2 ~ 1812 ~ above",
                "2d6!1t6f1 ~ -202 ~ 2 ~ below above",
                "2d6!1dl1t6f1 ~ -201 ~ 2 ~ below above",
                "2d6!dl1 ~ 1 ~ 1206 ~ above",
                "2d6!!t13 ~ 0 ~ 2 ~ above",
                "d6!!1t7f1 ~ 0 ~ 1 ~ above",
                "0*d6! ~ 0 ~ 0 ~ ",
                "d6ro6 ~ 1 ~ 6 ~ ",
                "d6r6 ~ 1 ~ 5 ~ "
            })
    void rangesTakeExplosionsAtTheirCap(String text, long least, long most, String open) {
        String ends = Objects.toString(open, "");
        assertThat(read(text).range())
                .isEqualTo(new Range(least, most, ends.contains("below"), ends.contains("above")));
    }

    @Test
    void aChainStopsAtItsCapInRollsAndOddsAlike() {
        assertThat(Rolled.of(read("d2!1"), digitsOf(0)).total()).isEqualTo(101);
        assertThat(Odds.of(read("d100!>1t1"), Odds.MOST_WORK).orElseThrow().chanceOf(total -> total == 101))
                .isCloseTo(Math.pow(0.99, 100), Offset.offset(1e-12));
    }

    @Test
    void afterThreeRerollsTheDieIsDrawnFromTheFacesThatStand() {
        assertThat(Rolled.of(read("d6r<3"), digitsOf(0))
                        .terms()
                        .get(0)
                        .dice()
                        .get(0)
                        .faces())
                .containsExactly(new Thrown.Face(List.of(1, 1, 1), 3, false));
    }

    @Test
    void aRepeatedRollIsThrownAfreshAndShowsItsDiceInPlace() {
        Roll twice = ((Message.Rolls) Message.read("2x(d6mi2+1)*d6")).rolls().get(0);
        // In base 6 the faces are 1, 3, 5 and 6.
        assertThat(Rolled.of(twice, digitsOf(2 * 6 + 4 * 36 + 5 * 216)))
                .extracting(rolled ->
                        rolled.text(term -> "" + term.value(term.dice().get(0))) + "=" + rolled.total())
                .containsExactly("(2+1)*3=9", "(5+1)*6=36");
    }

    @ParameterizedTest
    @CsvSource({
        "100d100, true",
        "20d20kh10, true",
        "100d6!, true",
        "2d10000kh1, true",
        "d1000*1000000+d100, true",
        "10d10!kh3, true",
        "100d1000kh50, false",
        "100d10000, false",
        "d1000*d1000, false",
        "(d400*1000000+d400)*1*1*1*1*1*1*1*1, false"
    })
    void costlyOddsAreRefusedAndNeverSampled(String text, boolean known) {
        assertThat(Odds.of(read(text), Odds.MOST_WORK).isPresent()).isEqualTo(known);
    }

    @Test
    void aQuantileIsTheLeastTotalThatReachesItsShare() {
        Distribution odds = Odds.of(read("d4"), Odds.MOST_WORK).orElseThrow();
        assertThat(DoubleStream.of(0.1, 0.5, 0.51, 1.1).mapToLong(odds::quantile))
                .containsExactly(1L, 2L, 3L, 4L);
    }
}
