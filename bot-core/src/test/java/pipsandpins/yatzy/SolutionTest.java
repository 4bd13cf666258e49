package pipsandpins.yatzy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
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
    private static final ScoreSheet EMPTY = ScoreSheet.empty(YatzyRules.SCANDINAVIAN);
    private static final Map<YatzyRules, Double> AVERAGES =
            Map.of(YatzyRules.SCANDINAVIAN, 248.439989, YatzyRules.AMERICAN, 254.5877287);

    static Stream<Arguments> positions() {
        return Stream.concat(
                Cases.rows("yatzy.tsv").stream().map(row -> Arguments.of(YatzyRules.SCANDINAVIAN, row)),
                Cases.rows("american.tsv").stream().map(row -> Arguments.of(YatzyRules.AMERICAN, row)));
    }

    @ParameterizedTest
    @EnumSource
    void anEmptySheetIsWorthThePublishedFigure(YatzyRules rules) {
        assertThat(Plan.of(ScoreSheet.empty(rules), Level.PERFECT)
                        .best(List.of(), 3)
                        .toCome())
                .isCloseTo(AVERAGES.get(rules), within(2e-4));
    }

    @ParameterizedTest
    @EnumSource
    void theBuildHasSolvedIt(YatzyRules rules) {
        assertThat(Solution.class.getResource(Solution.file(rules))).isNotNull();
    }

    @ParameterizedTest
    @MethodSource("positions")
    void theReferencePositionsGetTheirMoveAndValue(YatzyRules rules, List<String> row) {
        List<Box> open = Stream.of(row.get(0).split(","))
                .map(key -> Box.valueOf(key.toUpperCase(Locale.ROOT)))
                .toList();
        List<Die> hand = Die.of(row.get(2).chars().map(digit -> digit - '0').toArray());
        Plan.Advice best = Plan.exact(OpenBoxes.of(rules, open, true), Integer.parseInt(row.get(1)))
                .best(hand, Integer.parseInt(row.get(3)));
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
    void aScoreIsTheAveragePlusLuckMinusWhatWasGivenAway(
            @ForAll YatzyRules rules, @ForAll Level level, @ForAll long seed) {
        Table table = play(rules, level, seed);
        double givenAway = ((Yatzy) table.play()).sheet().givenAway();
        assertThat((double) table.play().scores().best())
                .isCloseTo(AVERAGES.get(rules) + table.seats().get(0).luck() - givenAway, within(0.02));
        assertThat(level != Level.PERFECT || givenAway == 0).isTrue();
    }

    @Test
    @Tag("tournament")
    void eachLevelGivesAwayLessThanTheOneBelow() {
        assertThat(givenAway(Level.NORMAL)).isBetween(1.0, givenAway(Level.EASY) / 2);
    }

    private static double givenAway(Level level) {
        return LongStream.range(0, 40)
                .mapToDouble(seed -> ((Yatzy)
                                play(YatzyRules.SCANDINAVIAN, level, seed).play())
                        .sheet()
                        .givenAway())
                .average()
                .orElseThrow();
    }

    private static Table play(YatzyRules rules, Level level, long seed) {
        Table table = Table.open(
                "yatzy", Yatzy.start(rules, 1), Secret.draw(new Random(seed)), List.of(Seat.computer(1, level)));
        while (table.running()) {
            table = table.play(new GameInPlay<>(new YatzyGame(rules), table).computer(level), Secret::die);
        }
        return table;
    }

    @Test
    void anEasyComputerTakesTheMostPointsAndANormalOneWeighsTheBox() {
        List<Die> hand = Die.of(6, 6, 6, 5, 4);
        assertThat(Plan.of(EMPTY, Level.EASY).best(hand, 0)).isEqualTo(new Plan.Advice(new Fill(Box.CHANCE), 27));
        Plan normal = Plan.of(EMPTY, Level.NORMAL);
        // Alone, Chance is worth 70/3, and a die ends on a given face with a chance of 91/216.
        assertThat(normal.toCome(hand, 0, new Fill(Box.CHANCE))).isCloseTo(27 - 70 / 3.0, within(1e-3));
        assertThat(normal.toCome(hand, 0, new Fill(Box.FIVES)))
                .isCloseTo(5 - 25 * 91 / 216.0 - 10 * 50 / 63.0, within(1e-3));
    }

    @Test
    void theBonusIsWithinReachWhileFiveOfEachOpenFaceWouldDo() {
        ScoreSheet high = EMPTY.with(Box.SIXES, Die.of(6, 1, 1, 1, 1))
                .with(Box.FIVES, Die.of(5, 5, 1, 1, 1))
                .with(Box.FOURS, Die.of(4, 4, 4, 4, 4));
        assertThat(high.with(Box.THREES, Die.of(3, 3, 3, 3, 1)).bonusWithinReach())
                .isTrue();
        assertThat(high.with(Box.THREES, Die.of(3, 3, 3, 3, 1))
                        .with(Box.ONES, Die.of(1, 1, 1, 1, 2))
                        .bonusWithinReach())
                .isFalse();
        assertThat(high.givingAway(1).givingAway(2).givenAway()).isEqualTo(3);
    }
}
