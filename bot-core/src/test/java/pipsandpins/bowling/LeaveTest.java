package pipsandpins.bowling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LeaveTest {
    private static final List<Leave> ALL = IntStream.range(1, 1024)
            .mapToObj(bits -> new Leave(IntStream.rangeClosed(1, 10)
                    .filter(pin -> (bits >> (pin - 1) & 1) == 1)
                    .boxed()
                    .toList()))
            .toList();

    private static Card card(String text) {
        return ((Reading.Games) Notation.read(text, Format.TRADITIONAL))
                .last()
                .card()
                .orElseThrow();
    }

    @Test
    void theSplitsAreThoseOfTheRuleBook() {
        assertThat(ALL)
                .filteredOn(Leave::split)
                .hasSize(459)
                .filteredOn(leave -> leave.pins().size() == 2)
                .hasSize(24);
        assertThat(Stream.of("2-8", "2-5", "1-2-10", "10", "5-6", "3-10", "7-10")
                        .map(text -> Leave.read(text).orElseThrow().split()))
                .containsExactly(false, false, false, false, true, true, true);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "X 9{10}/ 8{7-10}1",
                "10 9 {10} 1 8 {7 10} 1",
                "x 9{10}/ s8{10, 7}1",
                "X9{10}/8{7–10}1",
                "10 9{10}-1 8{7-10}-1",
                "X 9{10}/ (8){7-10}1",
                "X 9{10}/ 8{7-10}s1"
            })
    void aLeaveIsReadHoweverItsBallsAreWritten(String text) {
        assertThat(card(text))
                .hasToString("X 9{10}/ 8{7-10}1")
                .extracting(Card::brief)
                .isEqualTo("X 9/ s81");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    X 8{10}1|WRONG_LEAVE
    X 8{7-7}1|WRONG_LEAVE
    X 9{11}/|WRONG_LEAVE
    X 9{}/|WRONG_LEAVE
    X X{10}|WRONG_LEAVE
    X 81{10}|MISPLACED_LEAVE
    X 9{10/|MISPLACED_LEAVE
    X 9{10}{7}/|MISPLACED_LEAVE
    {10} X|MISPLACED_LEAVE
    X s8{2-8}1|NO_SPLIT
    """)
    void aLeaveThatCannotBeIsAMisplacedMark(String text, Reading.Cause cause) {
        assertThat(Notation.read(text, Format.TRADITIONAL))
                .isInstanceOfSatisfying(
                        Reading.Fault.class,
                        fault -> assertThat(fault.cause())
                                .isEqualTo(cause)
                                .extracting(Reading.Cause::kind)
                                .isEqualTo("misplaced-mark"));
    }

    @Test
    void framesWithLeavesAreNeverTakenForTotals() {
        assertThat(card("8{7-10}1").total()).isEqualTo(9);
    }

    @Property(tries = 200, seed = "1")
    void anyGameWithLeavesIsReadBackAsWritten(@ForAll long seed) {
        Random random = new Random(seed);
        Card card = Card.empty(Format.TRADITIONAL);
        while (!card.finished()) {
            Leave leave = ALL.get(random.nextInt(ALL.size()));
            card = card.with(
                    card.fullRack() && random.nextBoolean()
                            ? new Ball(
                                    10 - leave.pins().size(), leave.split() ? Ball.Note.SPLIT : Ball.Note.NONE, leave)
                            : Ball.of(random.nextInt(card.standing() + 1)));
        }
        assertThat(card(card.toString())).isEqualTo(card);
    }

    @Test
    void everyRackOfTheTenthCountsButALastBallIsNoTry() {
        String nine = "X X X X X X X X X ";
        LeaveCounts counts = Stream.of("X9{10}/", "X9{10}-", "9{10}/9{7}", "9{10}-")
                .map(tenth -> card(nine + tenth))
                .reduce(LeaveCounts.NONE, LeaveCounts::plus, (a, b) -> a);
        assertThat(counts.commonest()).containsExactly(new LeaveCounts.Count(new Leave(List.of(10)), 2, 4, 2, 1));
    }

    @Test
    void theCostliestNeedsFiveTriesAndCountsPinsAndBonuses() {
        LeaveCounts four = LeaveCounts.NONE.plus(card("9{10}- 9{10}- 9{10}/ 9{10}/ 6{4-6-7-10}- 6{4-6-7-10}-"));
        assertThat(four.costliest(8)).isEmpty();
        assertThat(four.plus(card("9{10}-")).costliest(8)).hasValueSatisfying(cost -> {
            assertThat(cost.count().leave()).hasToString("10");
            assertThat(cost.pins()).isEqualTo(3 * (1 + 8) / 2.0);
        });
    }
}
