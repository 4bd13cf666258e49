package pipsandpins.ladder;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LadderTest {
    private static final LocalDate DAY = LocalDate.of(2026, 3, 4);

    @Example
    void aPointForEachBeatenAndHalfForEachLevel() {
        Contest table = new Contest("t", DAY, Map.of("ann", 200, "bo", 150, "cy", 150, "di", Contest.LEFT));
        assertThat(Ladder.of(List.of(table)).halves()).isEqualTo(Map.of("ann", 6, "bo", 3, "cy", 3, "di", 0));
    }

    @Example
    void onePersonYieldsAtMostFiveADay() {
        List<Contest> games = IntStream.range(0, 14)
                .mapToObj(game -> new Contest("t" + game, DAY.plusDays(game / 7), Map.of("ann", 1, "bo", 0)))
                .toList();
        assertThat(Ladder.of(games).halvesOf("ann")).isEqualTo(20);
    }

    @Example
    void thoseWhoseOrderIsUnknownTakeNothingFromEachOther() {
        Contest old = new Contest("t", DAY, Map.of("ann", 1, "bo", Contest.UNPLACED, "cy", Contest.UNPLACED));
        assertThat(Ladder.of(List.of(old)).halves()).isEqualTo(Map.of("ann", 4, "bo", 0, "cy", 0));
    }

    @Example
    void nobodyLeadsWithoutAPoint() {
        assertThat(Ladder.of(List.of(new Contest("alone", DAY, Map.of("ann", 9))))
                        .leaders())
                .isEmpty();
        assertThat(Ladder.of(List.of(new Contest("level", DAY, Map.of("ann", 9, "bo", 9))))
                        .leaders())
                .containsExactly("ann", "bo");
    }

    @Property(seed = "1", tries = 200)
    void itEqualsCountingEveryPairOfEveryDay(@ForAll long seed) {
        Random random = new Random(seed);
        List<Contest> contests = IntStream.range(0, random.nextInt(40))
                .mapToObj(id -> new Contest(
                        "" + id,
                        DAY.plusDays(random.nextInt(2)),
                        random.ints(1 + random.nextInt(6), 0, 5)
                                .distinct()
                                .boxed()
                                .collect(Collectors.toMap(player -> "p" + player, player -> random.nextInt(4) - 1))))
                .toList();
        for (int number = 0; number < 5; number++) {
            String player = "p" + number;
            Map<String, Integer> byDayAndRival = new HashMap<>();
            contests.stream()
                    .filter(contest -> contest.standings().containsKey(player))
                    .forEach(contest -> contest.standings()
                            .forEach((rival, theirs) -> byDayAndRival.merge(
                                    contest.day() + rival,
                                    rival.equals(player)
                                            ? 0
                                            : 1
                                                    + Integer.signum(
                                                            contest.standings().get(player) - theirs),
                                    Integer::sum)));
            assertThat(Ladder.of(contests).halvesOf(player))
                    .isEqualTo(byDayAndRival.values().stream()
                            .mapToInt(halves -> Math.min(10, halves))
                            .sum());
        }
    }
}
