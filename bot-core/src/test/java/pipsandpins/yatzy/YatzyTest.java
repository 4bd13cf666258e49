package pipsandpins.yatzy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pipsandpins.dice.Dice;
import pipsandpins.dice.Die;
import pipsandpins.dice.Secret;
import pipsandpins.table.Move;
import pipsandpins.table.Objection;
import pipsandpins.table.Scoreboard;
import pipsandpins.table.Seat;
import pipsandpins.table.Table;

class YatzyTest {
    private static List<Die> hand(String faces) {
        return Die.of(faces.chars().map(digit -> digit - '0').toArray());
    }

    private static Yatzy turn(Yatzy game, Box box, int... faces) {
        return game.play(Move.ROLL, Dice.showing(faces)).play(new Fill(box), Dice.showing());
    }

    @ParameterizedTest
    @CsvSource({
        "THREES,33345,9",
        "SIXES,12345,0",
        "PAIR,22551,10",
        "PAIR,66666,12",
        "PAIR,12346,0",
        "TWOPAIRS,22551,14",
        "TWOPAIRS,22555,14",
        "TWOPAIRS,44441,0",
        "THREEKIND,44441,12",
        "THREEKIND,44551,0",
        "FOURKIND,55555,20",
        "FOURKIND,55511,0",
        "SMALL,53412,15",
        "SMALL,23456,0",
        "SMALL,12344,0",
        "LARGE,65432,20",
        "LARGE,12345,0",
        "HOUSE,66111,15",
        "HOUSE,33333,0",
        "HOUSE,33312,0",
        "CHANCE,12466,19",
        "YATZY,11111,50",
        "YATZY,11112,0"
    })
    void aBoxScoresByTheScandinavianRules(Box box, String faces, int points) {
        assertThat(YatzyRules.SCANDINAVIAN.score(box, hand(faces))).isEqualTo(points);
    }

    @Test
    void aTurnHasThreeThrowsAndAnyDieMayBeThrownAgain() {
        Yatzy start = Yatzy.start(2);
        assertThat(start.objection(new Fill(Box.CHANCE))).contains(Objection.THROW_FIRST);
        Yatzy game = start.play(Move.ROLL, Dice.showing(1, 2, 3, 4, 6))
                .play(new Move.Roll(List.of(4, 0)), Dice.showing(5, 1))
                .play(new Move.Roll(List.of(1)), Dice.showing(6));
        assertThat(game.hand()).isEqualTo(hand("56341"));
        assertThat(game.objection(Move.ROLL)).contains(new YatzyReason.NoThrowsLeft());
        assertThat(game.objection(new Move.Roll(List.of(5)))).contains(Objection.NO_SUCH_DIE);
        assertThat(game.objection(Move.HOLD)).contains(Objection.NO_HOLDING);
        assertThat(game.play(new Fill(Box.CHANCE), Dice.showing()).scores().totals())
                .containsExactly(19, 0);
    }

    @Test
    void theBonusComesOnceAt63() {
        Yatzy game = turn(turn(Yatzy.start(1), Box.SIXES, 6, 6, 6, 6, 6), Box.FIVES, 5, 5, 5, 5, 5);
        game = turn(game, Box.FOURS, 4, 1, 1, 1, 1);
        assertThat(turn(game, Box.THREES, 3, 1, 1, 1, 1).sheet().total()).isEqualTo(62);
        game = turn(game, Box.ONES, 4, 1, 1, 1, 1);
        assertThat(game.scores().totals()).containsExactly(113);
        assertThat(turn(game, Box.TWOS, 2, 2, 1, 1, 1).scores().totals()).containsExactly(117);
        assertThat(game.play(Move.ROLL, Dice.showing(1, 1, 1, 1, 1)).objection(new Fill(Box.ONES)))
                .contains(new YatzyReason.BoxTaken(Box.ONES));
    }

    @Test
    void equalTotalsShareTheWinAfterFifteenTurnsEach() {
        Yatzy game = Yatzy.start(2);
        for (Box box : Box.values()) {
            game = turn(game, box, 2, 2, 3, 3, 3);
            assertThat(game.over()).isFalse();
            game = turn(game, box, 3, 3, 3, 2, 2);
            assertThat(game.tooLateToJoin())
                    .isEqualTo(game.sheets().get(1).filled().size() >= 5);
        }
        assertThat(game.winners()).containsExactly(0, 1);
        assertThat(game.objection(Move.ROLL)).contains(Objection.GAME_OVER);
        assertThat(game.sheet().bonusWithinReach()).isFalse();
    }

    @Test
    void aTimeOutThrowsOnceIfNeedBeAndFillsTheBestBox() {
        assertThat(Yatzy.start(2)
                        .timeOut(Dice.showing(2, 3, 4, 5, 6))
                        .sheets()
                        .get(0)
                        .filled())
                .isEqualTo(Map.of(Box.LARGE, 20));
        Yatzy thrown =
                Yatzy.start(2).play(Move.ROLL, Dice.showing(6, 6, 6, 6, 2)).timeOut(Dice.showing());
        assertThat(thrown.sheets().get(0).filled()).isEqualTo(Map.of(Box.SIXES, 24));
        assertThat(thrown.worst()).isEmpty();
    }

    @Test
    void someoneWhoMissedTheFirstRoundStillGetsFifteenTurns() {
        Seat ann = Seat.person("a", "Ann");
        Table table = Table.open(
                        "yatzy",
                        Yatzy.start(1),
                        Secret.draw(new Random(1)),
                        List.of(ann, Seat.person("b", "Bo"), Seat.person("c", "Cy")))
                .leave(0)
                .join(ann);
        while (table.running()) {
            table = table.play(Move.ROLL, Secret::die);
            table = table.play(
                    new Fill(((Yatzy) table.play()).sheet().open().boxes().get(0)), Secret::die);
        }
        assertThat(table.seats()).extracting(Seat::turns).containsOnly(15);
    }

    @Test
    void leavingAndComingBackBuysNoNewTurn() {
        Seat ann = Seat.person("a", "Ann");
        Table table = Table.open(
                        "yatzy",
                        Yatzy.start(1),
                        Secret.draw(new Random(1)),
                        List.of(ann, Seat.person("b", "Bo"), Seat.person("c", "Cy")))
                .play(Move.ROLL, (secret, index) -> new Die(index + 1))
                .leave(0)
                .join(ann);
        assertThat(((Yatzy) table.play()).sheets().get(0).filled()).isEqualTo(Map.of(Box.SMALL, 15));
        assertThat(table.play().scores())
                .extracting(Scoreboard::totals, Scoreboard::turn)
                .containsExactly(List.of(15, 0, 0), 1);
    }

    @Test
    void aRefusedMoveCannotBeMade() {
        assertThatThrownBy(() -> Yatzy.start(1).play(new Move.Own() {}, Dice.showing()))
                .hasMessage("NOT_ALLOWED");
    }

    @Test
    void aPerfectSheetHolds374() {
        Yatzy game = Yatzy.start(1);
        for (Box box : Box.values()) {
            List<Die> best = Stream.of("11111", "22222", "33333", "44444", "55555", "66666", "66655", "12345", "23456")
                    .map(YatzyTest::hand)
                    .max(Comparator.comparingInt(dice -> YatzyRules.SCANDINAVIAN.score(box, dice)))
                    .orElseThrow();
            game = turn(game, box, best.stream().mapToInt(Die::face).toArray());
        }
        assertThat(game.scores().best()).isEqualTo(374);
    }

    @Test
    void aThrowKeepsTheDiceThatItDoesNotNameUnlessItNamesNone() {
        assertThat(Yatzy.kept(hand("63142"), new Move.Roll(List.of(1, 4)))).isEqualTo(hand("146"));
        assertThat(Yatzy.kept(hand("63142"), new Move.Roll(List.of()))).isEmpty();
    }

    @Test
    void theWorstSlipIsTheCostliestAndTheBestMoveIsNone() {
        assertThat(turn(Yatzy.start(1), Box.YATZY, 6, 6, 6, 6, 6).worst()).isEmpty();
        Yatzy slipped = turn(Yatzy.start(1), Box.ONES, 6, 6, 6, 6, 6);
        Yatzy again = turn(slipped, Box.CHANCE, 2, 3, 4, 5, 6);
        assertThat(again.sheet().givenAway()).isGreaterThan(slipped.sheet().givenAway());
        assertThat(again.worst().orElseThrow())
                .returns(new Fill(Box.ONES), Yatzy.Slip::chosen)
                .returns(new Fill(Box.YATZY), Yatzy.Slip::best)
                .returns(slipped.sheet().givenAway(), Yatzy.Slip::cost);
    }

    @Test
    void luckIsZeroOnAverage() {
        Yatzy thrown = Yatzy.start(1).play(Move.ROLL, Dice.showing(2, 3, 4, 5, 5));
        assertThat(IntStream.rangeClosed(1, 6)
                        .mapToDouble(face -> thrown.play(new Move.Roll(List.of(4)), Dice.showing(face))
                                .latest()
                                .luck())
                        .average()
                        .orElseThrow())
                .isCloseTo(thrown.latest().luck(), within(1e-3));
    }

    @Test
    void withLatecomersAndTurnsTakenBackEveryoneFillsFifteenBoxes() {
        for (int seed = 0; seed < 30; seed++) {
            Random random = new Random(seed);
            Table table = Table.open("yatzy", Yatzy.start(1), Secret.draw(random), List.of(Seat.person("0", "Ann")));
            while (table.running()) {
                if (table.closed().isEmpty() && random.nextInt(4) == 0) {
                    table = table.join(Seat.person("" + table.seats().size(), "Bo"));
                }
                Table thrown = table.play(Move.ROLL, Secret::die);
                table = fillAny(thrown, random);
                if (table.running() && random.nextBoolean()) {
                    Table back = table.takeBack();
                    assertThat(back.play())
                            .usingRecursiveComparison()
                            .ignoringFields("nextWorst")
                            .isEqualTo(thrown.play());
                    assertThat(back.history().drawn())
                            .isEqualTo(thrown.history().drawn());
                    table = fillAny(back, random);
                }
            }
            assertThat(((Yatzy) table.play()).sheets()).allMatch(ScoreSheet::full);
            assertThat(table.seats()).allMatch(seat -> seat.turns() == Box.values().length);
        }
    }

    private static Table fillAny(Table table, Random random) {
        List<Box> open = ((Yatzy) table.play()).sheet().open().boxes();
        return table.play(new Fill(open.get(random.nextInt(open.size()))), Secret::die);
    }
}
