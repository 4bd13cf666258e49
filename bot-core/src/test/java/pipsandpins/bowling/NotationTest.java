package pipsandpins.bowling;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import pipsandpins.Cases;

class NotationTest {
    static List<List<String>> cases() {
        return Cases.rows("bowling.tsv");
    }

    private static String outcome(String text, Format format) {
        Reading reading = Notation.read(text, format);
        if (reading instanceof Reading.Fault fault) {
            return "error=" + fault.cause().kind();
        }
        Reading.Games games = (Reading.Games) reading;
        if (games.scores().size() > 1) {
            return "series=" + games.total();
        }
        return games.last().finished()
                ? "total=" + games.total()
                : "partial=" + games.total() + " max="
                        + games.last().card().orElseThrow().max();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void readsTheReferenceCases(List<String> row) {
        assertThat(outcome(row.get(0), Format.TRADITIONAL)).as(row.get(2)).isEqualTo(row.get(1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "WORLD > XXXXXXXXXX > total=300",
                "WORLD > X 7/ 9- X -8 8/ -6 X X X > total=208",
                "WORLD > X 7/ > partial=47 max=287",
                "WORLD > XXXXXXXXXXX > error=too-many-throws",
                "NOTAP > 9 9 9 9 9 9 9 9 9 9 9 9 > total=300",
                "NOTAP > 8 1 - 9 > partial=18 max=258",
                "NOTAP > 9 / > error=misplaced-mark",
                "TRADITIONAL > '' > partial=0 max=300",
                "TRADITIONAL > -1 > error=ambiguous",
                "TRADITIONAL > = 0 > total=0",
                "TRADITIONAL > = 300 > total=300",
                "TRADITIONAL > = -4 > error=pins-out-of-range",
                "TRADITIONAL > 180 152 = 332 > series=332",
                "TRADITIONAL > 7 5; X? > error=unknown-symbol",
                "TRADITIONAL > X = > error=unknown-symbol",
                "TRADITIONAL > 7 07 > error=pins-out-of-range",
                "TRADITIONAL > 8s/ 81s X/ > error=misplaced-mark",
                "TRADITIONAL > S0 > error=misplaced-mark",
                "TRADITIONAL > 7 2 5 9- > error=ambiguous",
                "TRADITIONAL > 187; > total=187",
                "TRADITIONAL > 187;;190 > series=377",
                "TRADITIONAL > 100 11 11 11 11 11 11 11 11 > series=188",
                "TRADITIONAL > 7 2/3 1 > error=ambiguous",
                "TRADITIONAL > X X X X X X X X X X X X 12 > error=too-many-throws",
                "NOTAP > 9S81 > partial=28 max=268",
                "TRADITIONAL > 9S1 > error=misplaced-mark"
            })
    void readsOtherFormatsAndEdges(Format format, String text, String expected) {
        assertThat(outcome(text, format)).isEqualTo(expected);
    }

    @Test
    void aFaultNamesItsGameFrameAndValues() {
        assertThat(Notation.read("187\nX 9/ 84", Format.TRADITIONAL))
                .isEqualTo(new Reading.Fault(Reading.Cause.TOO_MANY_PINS, 2, 3, List.of("4", "2")));
        assertThat(Notation.read("X 7/ 9O", Format.TRADITIONAL))
                .isEqualTo(new Reading.Fault(Reading.Cause.UNKNOWN_SYMBOL, 0, 3, List.of("O")));
        Reading.Fault padded =
                (Reading.Fault) Notation.read("10 0 7 3 9 0 10 0 0 8 8 2 0 6 10 0 10 0 10 8 1", Format.TRADITIONAL);
        assertThat(padded.details()).containsExactly("10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1");
    }

    @Test
    void keepsSplitsAndFouls() {
        Card card = ((Reading.Games) Notation.read("8s1 (7)/ F/ G3 ①- X", Format.TRADITIONAL))
                .last()
                .card()
                .orElseThrow();
        assertThat(card).hasToString("s81 s7/ F/ -3 s1- X");
    }

    private static Card randomGame(Format format, long seed) {
        Random random = new Random(seed);
        Card card = Card.empty(format);
        while (!card.finished()) {
            card = card.with(Ball.of(random.nextInt(3) == 0 ? card.standing() : random.nextInt(card.standing() + 1)));
        }
        return card;
    }

    @Property(seed = "1", tries = 500)
    void everyWayOfWritingAGameReadsBack(@ForAll Format format, @ForAll long seed) {
        Card card = randomGame(format, seed);
        String counts = card.balls().stream().map(ball -> "" + ball.pins()).collect(joining(","));
        for (String text :
                List.of(card.toString(), card.toString().replace(" ", "|"), counts, counts + " = " + card.total())) {
            assertThat(Notation.read(text, format)).as(text).isEqualTo(new Reading.Games(List.of(Score.of(card))));
        }
    }

    @Property(seed = "1", tries = 300)
    void theFinalScoreLiesBetweenEveryEarlierBound(@ForAll Format format, @ForAll long seed) {
        Card whole = randomGame(format, seed);
        for (Card card = whole; !card.frames().isEmpty(); card = card.withoutLastBall()) {
            assertThat(whole.total()).isBetween(card.min(), card.max());
            assertThat(whole.runningTotals().subList(0, card.runningTotals().size()))
                    .isEqualTo(card.runningTotals());
        }
    }

    @Provide
    Arbitrary<String> noise() {
        return Arbitraries.oneOf(
                Arbitraries.strings().ofMaxLength(30),
                Arbitraries.strings()
                        .withChars("0011235789XxSsFG/-- ,;=()|⑧⑨—\n")
                        .ofMaxLength(14));
    }

    @Property(seed = "1", tries = 20_000)
    void anyTextIsReadOrRefused(@ForAll("noise") String text, @ForAll Format format) {
        assertThat(outcome(text, format)).matches("error=[a-z-]+|(total|series)=\\d+|partial=\\d+ max=\\d+");
    }

    @Test
    void furtherBallsAreCheckedLikeAnyOthers() {
        assertThat(Notation.continuing(Card.of(Format.TRADITIONAL, 10), "7 = 7"))
                .isEqualTo(new Reading.Fault(Reading.Cause.UNKNOWN_SYMBOL, 0, 2, List.of("=")));
        assertThat(Notation.read("X 75 ?", Format.TRADITIONAL))
                .isEqualTo(new Reading.Fault(Reading.Cause.UNKNOWN_SYMBOL, 0, 2, List.of("?")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "187. > [187]",
                "180. 152. 95! > [180, 152, 95]",
                "95 88 72 = 255 > [95, 88, 72]",
                "150 160 170 480 > [150, 160, 170]",
                "95 88 102 285 = 570 > [95, 88, 102, 285]",
                "150 150 > [150, 150]",
                "72 81 63 = 27 > [27]",
                "95 88 102 285 > LAST_IS_SUM",
                "95 88 72 = 250 > SERIES_DIFFERS",
                "187.5 > UNKNOWN_SYMBOL"
            })
    void readsTotalsAsPeopleWriteThem(String text, String wanted) {
        Reading reading = Notation.read(text, Format.TRADITIONAL);
        assertThat(
                        reading instanceof Reading.Games games
                                ? games.scores().stream().map(Score::total).toList()
                                : ((Reading.Fault) reading).cause())
                .hasToString(wanted);
    }

    @Test
    void numbersThatFailAsBallsMayBeTotals() {
        assertThat(Notation.asTotals("95 88")).contains("95 88 = 183");
        assertThat(Stream.of("95", "95 X").map(Notation::asTotals)).containsOnly(Optional.empty());
    }

    @Test
    void theMostPinsThatLeaveSomeStanding() {
        assertThat(Stream.of(Card.empty(Format.TRADITIONAL), Card.empty(Format.NOTAP), Card.of(Format.NOTAP, 4))
                        .map(Card::mostWithoutClearing))
                .containsExactly(9, 8, 5);
    }
}
