package pipsandpins.yatzy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import pipsandpins.Cases;
import pipsandpins.dice.Die;
import pipsandpins.dice.Secret;
import pipsandpins.table.Level;
import pipsandpins.table.Move;
import pipsandpins.table.Seat;
import pipsandpins.table.Table;
import pipsandpins.table.bot.game.GameInPlay;
import pipsandpins.text.Words;
import pipsandpins.yatzy.bot.YatzyGame;

class SolutionTest {
    private static final double EMPTY_SHEET = 248.439989;

    static List<List<String>> positions() {
        return Cases.rows("yatzy.tsv");
    }

    @Test
    void anEmptySheetIsWorthThePublishedFigure() {
        assertThat(Plan.of(ScoreSheet.EMPTY, Level.PERFECT).best(List.of(), 3).toCome())
                .isCloseTo(EMPTY_SHEET, within(2e-4));
    }

    @Test
    void theBuildHasSolvedIt() {
        assertThat(Solution.class.getResource("solution.bin")).isNotNull();
    }

    @ParameterizedTest
    @MethodSource("positions")
    void theReferencePositionsGetTheirMoveAndValue(List<String> row) {
        List<Box> open = Stream.of(row.get(0).split(","))
                .map(key -> Box.valueOf(key.toUpperCase(Locale.ROOT)))
                .toList();
        List<Die> hand = Die.of(row.get(2).chars().map(digit -> digit - '0').toArray());
        Plan.Advice best = Plan.exact(open, Integer.parseInt(row.get(1))).best(hand, Integer.parseInt(row.get(3)));
        String move = best.move() instanceof Fill fill
                ? "score " + Words.key(fill.box())
                : "keep "
                        + Yatzy.kept(hand, (Move.Roll) best.move()).stream()
                                .map(die -> "" + die.face())
                                .reduce(String::concat)
                                .orElse("none");
        assertThat(move).isEqualTo(row.get(4));
        assertThat(best.toCome()).isCloseTo(Double.parseDouble(row.get(5)), within(3e-4));
    }

    @Property(seed = "1", tries = 60)
    @net.jqwik.api.Tag("tournament")
    void aScoreIsTheAveragePlusLuckMinusWhatWasGivenAway(@ForAll Level level, @ForAll long seed) {
        Table table = play(level, seed);
        double givenAway = ((Yatzy) table.play()).sheet().givenAway();
        assertThat((double) table.play().scores().best())
                .isCloseTo(EMPTY_SHEET + table.seats().get(0).luck() - givenAway, within(0.02));
        assertThat(level != Level.PERFECT || givenAway == 0).isTrue();
    }

    @Test
    @Tag("tournament")
    void eachLevelGivesAwayLessThanTheOneBelow() {
        assertThat(givenAway(Level.NORMAL)).isBetween(1.0, givenAway(Level.EASY) / 2);
    }

    private static double givenAway(Level level) {
        return LongStream.range(0, 40)
                .mapToDouble(seed -> ((Yatzy) play(level, seed).play()).sheet().givenAway())
                .average()
                .orElseThrow();
    }

    private static Table play(Level level, long seed) {
        Table table =
                Table.open("yatzy", Yatzy.start(1), Secret.draw(new Random(seed)), List.of(Seat.computer(1, level)));
        while (table.running()) {
            table = table.play(new GameInPlay<>(new YatzyGame(), table).computer(level), Secret::die);
        }
        return table;
    }

    @Test
    void anEasyComputerTakesTheMostPointsAndANormalOneWeighsTheBox() {
        List<Die> hand = Die.of(6, 6, 6, 5, 4);
        assertThat(Plan.of(ScoreSheet.EMPTY, Level.EASY).best(hand, 0))
                .isEqualTo(new Plan.Advice(new Fill(Box.CHANCE), 27));
        Plan normal = Plan.of(ScoreSheet.EMPTY, Level.NORMAL);
        // Alone, Chance is worth 70/3, and a die ends on a given face with a chance of 91/216.
        assertThat(normal.toCome(hand, 0, new Fill(Box.CHANCE))).isCloseTo(27 - 70 / 3.0, within(1e-3));
        assertThat(normal.toCome(hand, 0, new Fill(Box.FIVES)))
                .isCloseTo(5 - 25 * 91 / 216.0 - 10 * 50 / 63.0, within(1e-3));
    }

    @Test
    void theBonusIsWithinReachWhileFiveOfEachOpenFaceWouldDo() {
        ScoreSheet high = ScoreSheet.EMPTY.with(Box.SIXES, 6).with(Box.FIVES, 5);
        assertThat(high.with(Box.FOURS, 20).with(Box.SIXES, 8).bonusWithinReach())
                .isTrue();
        assertThat(high.with(Box.FOURS, 20).with(Box.SIXES, 7).bonusWithinReach())
                .isFalse();
        assertThat(high.givingAway(1).givingAway(2).givenAway()).isEqualTo(3);
    }
}
