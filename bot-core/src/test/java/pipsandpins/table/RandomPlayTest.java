package pipsandpins.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import pipsandpins.dice.Secret;
import pipsandpins.dice100.Game;
import pipsandpins.dice100.Rules;
import pipsandpins.twos.Twos;

/** What must hold in every game, whatever the players do. A new game adds itself to {@link #games}. */
class RandomPlayTest {
    @Provide
    Arbitrary<Play> games() {
        return Combinators.combine(
                        Arbitraries.integers().between(1, 6),
                        Arbitraries.integers().between(10, 120),
                        Arbitraries.integers().between(0, 2))
                .as((dice, goal, kind) ->
                        kind == 2 ? Twos.start(goal, 2) : Game.start(new Rules(dice, goal, kind == 1), 1));
    }

    @Property(seed = "1", tries = 300)
    void everyGameEndsAndKeepsItsBooks(
            @ForAll("games") Play rules, @ForAll @IntRange(min = 2, max = 12) int players, @ForAll long seed) {
        Random random = new Random(seed);
        Table table = Table.open(
                "any",
                rules,
                Secret.draw(random),
                IntStream.range(0, players)
                        .mapToObj(i -> Seat.person("p" + i, "P" + i))
                        .toList());
        for (int steps = 0; table.running(); steps++) {
            assertThat(steps).isLessThan(20_000);
            assertThat(table.play().scores().playing())
                    .contains(table.play().scores().turn());
            Table next = step(table, random);
            for (int seat = 0; seat < table.seats().size(); seat++) {
                int gain = next.play().scores().totals().get(seat)
                        - table.play().scores().totals().get(seat);
                assertThat(gain).isBetween(0, seat == table.play().scores().turn() ? Integer.MAX_VALUE : 0);
            }
            table = next;
        }
        Scoreboard scores = table.play().scores();
        if (table.status() == Table.Status.FINISHED) {
            assertThat(table.winners()).isNotEmpty().isEqualTo(scores.leaders());
            assertThat(scores.best()).isGreaterThanOrEqualTo(rules.goal());
            assertThat(table.play().objection(Move.ROLL)).contains(Objection.GAME_OVER);
        }
        assertThat(Result.of(table, true).stream().filter(Result::won))
                .hasSize(table.started() ? table.winners().size() : 0);
    }

    private static Table step(Table table, Random random) {
        int chance = random.nextInt(100);
        List<Integer> playing = table.play().scores().playing();
        String visitor = "p" + random.nextInt(15);
        if (chance < 1) {
            return table.leave(playing.get(random.nextInt(playing.size())));
        }
        if (chance < 6 && table.objectionToJoin(visitor).isEmpty()) {
            return table.join(Seat.person(visitor, visitor));
        }
        if (chance < 10 && playing.size() > 1) {
            return table.timeOut();
        }
        List<Move> legal = Stream.of(Move.ROLL, Move.HOLD, new Move.Roll(List.of(0)), new Move.Roll(List.of(0, 1)))
                .filter(move -> table.play().objection(move).isEmpty())
                .toList();
        if (legal.isEmpty()) {
            assertThat(playing).hasSizeLessThan(table.play().fewestPlayers());
            return table.join(Seat.person("late", "Late"));
        }
        Move move = legal.get(random.nextInt(legal.size()));
        assertThat(table.play(move, Secret::die)).isEqualTo(table.play(move, Secret::die));
        return table.play(move, Secret::die);
    }
}
