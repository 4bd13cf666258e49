package pipsandpins.snyd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.InstanceOfAssertFactories.DOUBLE;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import pipsandpins.Cases;
import pipsandpins.dice.Dice;
import pipsandpins.dice.Die;
import pipsandpins.dice.Secret;
import pipsandpins.table.Objection;
import pipsandpins.table.Seat;
import pipsandpins.table.Table;

class SnydTest {
    private static final Action LIFT = Action.Plain.LIFT;

    private static Table table(int dice, int players, int... faces) {
        Table table = Table.open(
                "snyd",
                Snyd.start(dice, 1),
                Secret.draw(new Random(1)),
                IntStream.range(0, players)
                        .mapToObj(seat -> Seat.person("p" + seat, "P" + seat))
                        .toList());
        return table.play(Action.Plain.START, (secret, index) -> new Die(faces[index]));
    }

    private static Table play(Table start, Action... moves) {
        Table table = start;
        for (Action move : moves) {
            table = table.play(move, Secret::die).settled((secret, index) -> new Die(6));
        }
        return table;
    }

    private static Snyd game(Table table) {
        return (Snyd) table.play();
    }

    static List<List<String>> cases() {
        return Cases.rows("snyd.tsv");
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theChanceOfABidIsExact(List<String> row) {
        Cup cup = new Cup(
                row.get(0).chars().mapToObj(digit -> new Die(digit - '0')).toList());
        List<Integer> sizes = Stream.concat(
                        Stream.of(cup.size()), Stream.of(row.get(1).split(",")).map(Integer::valueOf))
                .toList();
        Bid bid = new Bid(Integer.parseInt(row.get(2)), Integer.parseInt(row.get(3)));

        assertThat(new Sight(0, cup, sizes, List.of()).chance(bid))
                .isCloseTo(Double.parseDouble(row.get(4)), within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"1 5 5 3, 5, 3", "1 1 2 3, 6, 2", "4 2 1 3, 6, 5", "2 1, 2, 3", "1, 4, 2", "2, 4, 0", "2 3 4 5, 6, 0"})
    void aOneIsAnyFaceAndTheStairsCountOneMore(String faces, int face, int count) {
        assertThat(new Cup(Stream.of(faces.split(" "))
                                .map(digit -> new Die(Integer.parseInt(digit)))
                                .toList())
                        .count(face))
                .isEqualTo(count);
    }

    @Test
    void aRaiseIsAHigherCountOrAHigherFaceUpToAllDiceAndOneACup() {
        Snyd opening = game(table(2, 2, 3, 3, 4, 5));
        Snyd bidden = opening.play(new Bid(2, 4), Dice.showing());

        assertThat(opening.objection(LIFT)).contains(SnydReason.NOTHING_TO_LIFT);
        assertThat(List.of(new Bid(2, 5), new Bid(3, 2), new Bid(6, 6)))
                .allMatch(bid -> bidden.objection(bid).isEmpty());
        assertThat(List.of(new Bid(2, 4), new Bid(2, 3), new Bid(1, 6), new Bid(0, 6)))
                .allSatisfy(bid -> assertThat(bidden.objection(bid)).contains(SnydReason.TOO_LOW));
        assertThat(bidden.objection(new Bid(7, 2))).contains(SnydReason.TOO_HIGH);
        assertThat(bidden.objection(new Bid(3, 1))).contains(SnydReason.NO_SUCH_FACE);
    }

    @Test
    void everyoneButTheLoserPutsADieAwayAndTheLoserOpens() {
        Table thrown = table(2, 3, 3, 3, 4, 5, 1, 6);
        Snyd trueBid = game(play(thrown, new Bid(3, 3), LIFT));
        Snyd falseBid = game(play(thrown, new Bid(4, 3), LIFT));

        assertThat(trueBid.sight().sizes()).containsExactly(1, 2, 1);
        assertThat(trueBid.scores().turn()).isEqualTo(1);
        assertThat(falseBid.sight().sizes()).containsExactly(2, 1, 1);
        assertThat(falseBid.scores().turn()).isZero();
    }

    @Test
    void theFirstHomeWinAndTheRestPlayOnForTheirPlaces() {
        Table second = play(table(2, 4, 6, 6, 6, 6, 6, 6, 6, 6), new Bid(9, 6), LIFT, new Bid(1, 6), LIFT);
        assertThat(second.running()).isTrue();
        assertThat(second.seats()).as("going home counts as having moved").allMatch(Seat::moved);

        Table ended = play(second, new Bid(1, 6), LIFT);
        assertThat(ended.winners()).containsExactly(2, 3);
        assertThat(IntStream.range(0, 4).map(game(ended)::place)).containsExactly(4, 3, 1, 1);
        assertThat(ended.play().scores().totals()).containsExactly(0, 1, 2, 2);
    }

    @Test
    void aTimeOutLiftsOrOpensWithOneTwo() {
        Snyd opened = game(table(2, 2, 3, 3, 4, 5)).timeOut(Dice.showing());
        assertThat(opened.sight().standing()).contains(new Bid(1, 2));
        assertThat(opened.timeOut(Dice.showing()).lifts())
                .singleElement()
                .matches(lift -> lift.timedOut() && lift.loser() == 0);
    }

    @Test
    void whenSomeoneGoesTheRoundIsThrownAgainAndNobodyJoins() {
        Table table = play(table(2, 3, 3, 3, 4, 5, 1, 6), new Bid(1, 3), new Bid(2, 3));
        Snyd again = game(table.leave(1).settled((secret, index) -> new Die(2)));

        assertThat(again.round())
                .isEqualTo(new Round(List.of(new Cup(Die.of(2, 2)), Cup.EMPTY, new Cup(Die.of(2, 2))), List.of()));
        assertThat(again.scores().turn()).isZero();
        assertThat(table.leave(1).objectionToJoin("p1")).contains(Objection.TOO_LATE_TO_JOIN);
    }

    @Test
    void aTableSeatsEight() {
        assertThat(Table.open(
                                "snyd",
                                Snyd.start(4, 1),
                                Secret.draw(new Random(1)),
                                Collections.nCopies(8, Seat.person("p", "P")))
                        .closed())
                .contains(Objection.TABLE_FULL);
    }

    @Test
    void theBoldestBluffAndTheWorstLiftGoByThePlayersOwnCups() {
        List<Lift> lifts = game(play(table(2, 2, 3, 3, 4, 5), new Bid(1, 3), new Bid(4, 2), LIFT, new Bid(2, 6), LIFT))
                .lifts();

        assertThat(Gamble.boldestBluff(lifts)).contains(new Gamble(1, 1, new Cup(Die.of(4, 5)), new Bid(4, 2), 0));
        assertThat(Gamble.worstLift(lifts))
                .get()
                .matches(lift -> lift.round() == 2 && lift.seat() == 0)
                .extracting(Gamble::chance, DOUBLE)
                .isCloseTo(1.0 / 3 + 1.0 / 3 - 1.0 / 9, within(1e-9));
    }
}
