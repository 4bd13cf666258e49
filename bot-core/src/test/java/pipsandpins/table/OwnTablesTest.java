package pipsandpins.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import pipsandpins.dice.Secret;
import pipsandpins.yatzy.Box;
import pipsandpins.yatzy.Fill;
import pipsandpins.yatzy.Plan;
import pipsandpins.yatzy.TurnCosts;
import pipsandpins.yatzy.Yatzy;
import pipsandpins.yatzy.YatzyRules;

/** Yatzy all at once, by its rules alone. */
class OwnTablesTest {
    private static Table open(long seed, int people) {
        return Table.open(
                "yatzy",
                Together.of(Yatzy.start(1)),
                Secret.draw(new Random(seed)),
                IntStream.range(0, people)
                        .mapToObj(seat -> Seat.person("p" + seat, "P" + seat))
                        .toList());
    }

    private static OwnTables ownTables(Table table) {
        return OwnTables.at(table).orElseThrow();
    }

    private static Yatzy game(Table table, int seat) {
        return (Yatzy) ownTables(table).own(seat).play();
    }

    private static Table move(Table table, int seat, Move move) {
        Table own = ownTables(table).own(seat);
        return ownTables(table).with(seat, own.play(move, OwnTables.dice(own)));
    }

    private static Table best(Table table, int seat, Level level) {
        Yatzy game = game(table, seat);
        return move(
                table,
                seat,
                Plan.of(game.sheet(), level)
                        .best(game.hand(), game.throwsLeft())
                        .move());
    }

    private static Table finish(Table start, int seat) {
        Table table = start;
        while (!table.play().done(seat)) {
            table = best(table, seat, Level.NORMAL);
        }
        return table;
    }

    @Example
    void whatOneKeepsShiftsNothingLater() {
        Table table = open(1, 2);
        Secret secret = table.secret();
        table = move(move(table, 0, Move.ROLL), 1, Move.ROLL);
        assertThat(game(table, 0).hand())
                .isEqualTo(game(table, 1).hand())
                .startsWith(secret.die("0:0:0"))
                .endsWith(secret.die("0:0:4"));

        table = move(move(table, 0, new Move.Roll(List.of(2, 4))), 1, Move.ROLL);
        assertThat(game(table, 0).hand().get(2)).isEqualTo(secret.die("0:1:0"));
        assertThat(game(table, 0).hand().get(4)).isEqualTo(secret.die("0:1:1"));

        table = move(move(table, 0, new Fill(Box.CHANCE)), 0, Move.ROLL);
        table = move(move(move(table, 1, Move.ROLL), 1, new Fill(Box.ONES)), 1, Move.ROLL);
        assertThat(game(table, 0).hand()).isEqualTo(game(table, 1).hand()).startsWith(secret.die("1:0:0"));
    }

    @Property(seed = "1", tries = 15)
    void theOrderInWhichPlayersMoveChangesNoSheetAndNoTotalShowsBeforeTheEnd(@ForAll long seed) {
        Random random = new Random(seed);
        Table inOrder = finish(finish(finish(open(seed, 3), 0), 1), 2);
        Table mixed = open(seed, 3);
        while (!ownTables(mixed).allHaveFinished()) {
            assertThat(mixed.play().scores().totals()).containsOnly(0);
            List<Integer> seats = ownTables(mixed).unfinished();
            mixed = best(mixed, seats.get(random.nextInt(seats.size())), Level.NORMAL);
        }
        assertThat(mixed).isEqualTo(inOrder);
        assertThat(mixed.play().scores().totals()).containsOnly(0);
        mixed = ended(mixed);
        assertThat(mixed.winners()).containsExactly(0, 1, 2);
        assertThat(mixed.play().scores().totals())
                .containsOnly(game(mixed, 0).sheet().total());
    }

    @Property(seed = "1", tries = 15)
    void theTurnsCostsAddUpToWhatTheSheetGaveAway(@ForAll long seed, @ForAll Level level) {
        Table table = open(seed, 1);
        while (!table.play().done(0)) {
            table = best(table, 0, level);
        }
        List<Double> costs = TurnCosts.of(
                YatzyRules.SCANDINAVIAN,
                ownTables(table).game().ownGames().get(0).turns());

        assertThat(costs).hasSize(15).allMatch(cost -> cost > -0.01);
        assertThat(costs.stream().mapToDouble(Double::doubleValue).sum())
                .isCloseTo(game(table, 0).sheet().givenAway(), within(0.05));
    }

    @Example
    void anUndoBringsBackTheSameHandAndTheSameDiceToCome() {
        Table thrown = move(open(1, 2), 0, Move.ROLL);
        Table filled = move(thrown, 0, new Fill(Box.YATZY));
        Table undone = ownTables(filled).with(0, ownTables(filled).own(0).takeBack());

        assertThat(game(undone, 0).hand()).isEqualTo(game(thrown, 0).hand());
        assertThat(game(move(undone, 0, Move.ROLL), 0).hand())
                .isEqualTo(game(move(thrown, 0, Move.ROLL), 0).hand());
        assertThat(ownTables(move(filled, 0, Move.ROLL)).own(0).turnToTakeBack())
                .isEmpty();
    }

    @Example
    void peopleJoinUntilItIsEnded() {
        Table table = move(open(1, 2), 1, Move.ROLL);
        assertThat(table.objectionToJoin("late")).isEmpty();
        Table allDone = finish(finish(table, 0), 1);
        assertThat(allDone.objectionToJoin("late")).isEmpty();
        assertThat(ended(allDone).objectionToJoin("late")).contains(Objection.GAME_OVER);
    }

    private static Table ended(Table table) {
        return ownTables(table).ended(Together.Cut.ENDED_EARLY);
    }

    @Example
    void aLeaverCrownsNobodyAndComesBackToTheSameSheet() {
        Table table = move(move(open(1, 2), 1, Move.ROLL), 1, new Fill(Box.CHANCE));
        Table left = table.leave(1);

        assertThat(left.running()).isTrue();
        assertThat(game(left.join(Seat.person("p1", "P1")), 1)).isEqualTo(game(table, 1));
        assertThat(Result.of(ended(finish(left, 0)), true))
                .extracting(Result::player, Result::won)
                .containsExactly(tuple("p0", true), tuple("p1", false));
    }

    @Example
    void whoeverIsErasedAfterSeeingDiceIsMarkedUntilTheEnd() {
        Table table = move(open(1, 3), 1, Move.ROLL).forget("p1").forget("p2");

        assertThat(ownTables(table).erased("p1")).isTrue();
        assertThat(ownTables(table).erased("p2")).isFalse();
        assertThat(ownTables(ended(finish(table, 0))).game().erased()).isEmpty();
    }

    @Example
    void aGameCutShortCountsWhatTheSheetsHoldAndLeavesOutWhoeverNeverThrew() {
        Table table = finish(move(move(open(1, 3), 1, Move.ROLL), 1, new Fill(Box.CHANCE)), 0);
        Table ended = ownTables(table).ended(Together.Cut.OUT_OF_TIME);

        assertThat(Result.of(ended, true))
                .as("only a full sheet is a score for the averages")
                .extracting(Result::player, Result::score)
                .containsExactly(tuple("p0", game(table, 0).sheet().total()), tuple("p1", null));
        assertThat(ended.play().scores().totals().get(1))
                .isEqualTo(game(table, 1).sheet().total());
    }
}
