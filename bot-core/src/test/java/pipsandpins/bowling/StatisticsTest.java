package pipsandpins.bowling;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StatisticsTest {
    private static final LocalDate MONDAY = LocalDate.of(2026, 3, 2);
    private final Tally tally = new Tally(Handicap.STANDARD, 3);

    private static Marks marks(String game) {
        return Marks.NONE.plus(((Reading.Games) Notation.read(game, Format.TRADITIONAL))
                .last()
                .card()
                .orElseThrow());
    }

    private void night(int day, boolean inPeriod, int... totals) {
        IntStream.of(totals)
                .forEach(total -> tally.add(
                        Bowled.game("ann", MONDAY.plusDays(day), "", Format.TRADITIONAL, Score.of(total)), inPeriod));
    }

    @Test
    void twelveStrikesAreAllStrikes() {
        assertThat(marks("XXXXXXXXXXXX")).isEqualTo(new Marks(1, 12, 12, 0, 0, 1));
    }

    @Test
    void aTenthOfStrikeAndSpareIsOneSpare() {
        assertThat(marks("XXXXXXXXX X9/")).isEqualTo(new Marks(1, 10, 11, 1, 1, 1));
    }

    @Test
    void aLastFillBallIsNoSpareChance() {
        assertThat(marks("XXXXXXXXX XX9")).isEqualTo(new Marks(1, 11, 12, 0, 0, 1));
        assertThat(marks("9- XXXXXXXX 9/9")).isEqualTo(new Marks(1, 8, 11, 1, 2, 0));
    }

    @Test
    void theHandicapDropsBothFractions() {
        tally.add(new Bowled("ann", null, "", Format.TRADITIONAL, true, 10, 1779, 210, 560, "", false), true);
        assertThat(Handicap.STANDARD.forAverage(tally.average())).isEqualTo(20);
        assertThat(tally.highSeries()).isEqualTo(560);
        assertThat(Handicap.STANDARD.forAverage(215)).isZero();
        assertThat(new Handicap(70, 210, 25).forAverage(150)).isEqualTo(25);
    }

    @Test
    void otherFormatsStayOutOfTheAverage() {
        night(0, true, 150, 149);
        tally.add(Bowled.game("ann", MONDAY, "", Format.NOTAP, Score.of(300)), true);
        assertThat(List.of(tally.games(), tally.average(), tally.high())).containsExactly(2, 149, 150);
    }

    @Test
    void aSeriesIsThreeGamesInARowOnOneNight() {
        night(0, true, 250, 250);
        assertThat(tally.highSeries()).isZero();
        night(1, true, 100, 150, 160, 170);
        assertThat(tally.highSeries()).isEqualTo(480);
    }

    @Test
    void aGamesHandicapRestsOnTheAverageBeforeThatNight() {
        night(0, false, 100, 100, 100);
        night(7, true, 200, 180);
        night(14, true, 210);
        assertThat(tally.highWithHandicap()).isEqualTo(290);
        assertThat(tally.games()).isEqualTo(3);
    }

    @Test
    void undatedGamesMakeASeriesOnlyOnAKnownNight() {
        assertThat(Stream.of("", Nights.season("2025"), Nights.week("3", ""), Nights.row(2, "2025"))
                        .map(night -> {
                            Tally own = new Tally(Handicap.STANDARD, 3);
                            IntStream.of(100, 110, 120)
                                    .forEach(total -> own.add(
                                            Bowled.game("ann", null, night, Format.TRADITIONAL, Score.of(total)),
                                            true));
                            return own.highSeries();
                        }))
                .containsExactly(0, 0, 330, 330);
        assertThat(Nights.lasting(Nights.row(2, "2025")))
                .isEqualTo(Nights.lasting(Nights.row(7, "2025")))
                .isNotEqualTo(Nights.lasting(Nights.row(2, "2026")));
        assertThat(Nights.lasting(Nights.week("3", ""))).isEqualTo("week 3");
    }

    @Test
    void firstBallsCountOnlyLeavesThatHadABallThrownAtThem() {
        Card card = ((Reading.Games) Notation.read("9/ 9- s8/ s7- s81 X 72 -- -- XX9", Format.TRADITIONAL))
                .last()
                .card()
                .orElseThrow();
        FirstBalls balls = FirstBalls.NONE.plus(card);
        assertThat(balls)
                .isEqualTo(new FirstBalls(12, 87, new FirstBalls.Conversions(2, 1), new FirstBalls.Conversions(3, 1)));
        assertThat(balls.average()).isEqualTo(7.25);
    }

    @Test
    void aNightsLabelKeepsItsWeekAndSeason() {
        assertThat(Nights.weekIn(Nights.match(3, 2, 1))).contains(Nights.week("3", ""));
        assertThat(Nights.weekIn(Nights.row(3, "2025"))).isEmpty();
        assertThat(Stream.of(Nights.week("3", "2025"), Nights.row(3, "2025"), Nights.season("2025"))
                        .map(Nights::seasonIn))
                .containsOnly("2025");
        assertThat(Nights.season("")).isEmpty();
    }

    @Test
    void aPeriodKnowsTheGamesBeforeIt() {
        Career career = Career.after(new Career.Sum(3, 450), Handicap.STANDARD, 3)
                .plus(Bowled.game("ann", LocalDate.EPOCH, "", Format.TRADITIONAL, Score.of(100)));
        assertThat(career.earlier()).isEqualTo(new Career.Sum(3, 450));
        assertThat(career.bestWithHandicap()).isEqualTo(new Career.Best(145, 45));
        assertThat(List.of(Handicap.STANDARD.capped(), new Handicap(90, 200, 299).capped()))
                .containsExactly(false, true);
    }
}
