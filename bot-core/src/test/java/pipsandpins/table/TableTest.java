package pipsandpins.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import pipsandpins.dice.DiceSource;
import pipsandpins.dice.Die;
import pipsandpins.dice.Secret;

class TableTest {
    private static final Secret SECRET = Secret.draw(new Random(1));
    private static final DiceSource SIXES = (secret, index) -> new Die(6);

    private static Table pig(String... players) {
        return Pig.to(24, players);
    }

    private static Table bank(Table table, int rolls) {
        for (int i = 0; i < rolls; i++) {
            table = table.play(Move.ROLL, SIXES);
        }
        return table.running() ? table.play(Move.HOLD, SIXES) : table;
    }

    @Test
    void diceAreDrawnInOrderFromTheSecret() {
        List<Integer> asked = new ArrayList<>();
        DiceSource noting = (secret, index) -> {
            asked.add(index);
            return new Die(2);
        };
        Table table = pig("ann").play(Move.ROLL, noting).play(Move.HOLD, noting).play(Move.ROLL, noting);
        assertThat(asked).containsExactly(0, 1);
        assertThat(table.history().drawn()).isEqualTo(2);
        assertThat(table.history().decisions()).containsExactly(new Decision(0, 0, List.of(), 2, true));
    }

    @Test
    void anEndlessGameKeepsOnlyItsLatestThousandTurnsAndDecisions() {
        DiceSource twoAndThenOne = (secret, index) -> new Die(index < 2 ? 3 - 2 * index : 2 - index % 2);
        Table table = pig("ann");
        for (int roll = 0; roll < 2 * 1001; roll++) {
            table = table.play(Move.ROLL, twoAndThenOne);
        }
        assertThat(table.history().race()).hasSize(1000).containsOnly(new History.Stride(0, -2));
        assertThat(table.history().decisions()).hasSize(1000).containsOnly(new Decision(0, 0, List.of(), 2, false));
    }

    @Test
    void joiningClosesAtHalfTheGoalOrTwelvePlayers() {
        assertThat(bank(pig("ann"), 1).objectionToJoin("bo")).isEmpty();
        assertThat(bank(pig("ann"), 2).objectionToJoin("bo")).contains(Objection.TOO_LATE_TO_JOIN);
        assertThat(pig("ann").objectionToJoin("ann")).contains(Objection.ALREADY_SEATED);
        assertThat(pig("abcdefghijkl".split("", 12)).objectionToJoin("bo")).contains(Objection.TABLE_FULL);
    }

    @Test
    void whoeverComesBackGetsTheirSeatAndTotal() {
        Table table = bank(pig("ann", "bo", "cy"), 1).leave(0).join(Seat.person("ann", "ann"));
        assertThat(table.seatOf("ann")).contains(0);
        assertThat(table.play().scores().totals()).containsExactly(6, 0, 0);
    }

    @Test
    void leavingMidTurnLosesTheStakeAndTheGame() {
        Table table = pig("ann", "bo").play(Move.ROLL, SIXES).leave(0);
        assertThat(table.status()).isEqualTo(Table.Status.FORFEITED);
        assertThat(table.play().stake()).isZero();
        assertThat(Result.of(table, true))
                .extracting(result -> result.player() + result.won() + result.forfeit())
                .containsExactly("annfalsetrue", "botruetrue");
    }

    @Test
    void leavingBeforeATurnCostsNothing() {
        Table table = bank(pig("ann", "bo").leave(1), 4);
        assertThat(Result.of(table, true)).singleElement().satisfies(result -> {
            assertThat(result.company()).isEqualTo(Result.Company.ALONE);
            assertThat(List.of(result.rounds(), result.bestTurn())).containsExactly(1, 24);
        });
        assertThat(Result.of(table, false))
                .singleElement()
                .matches(result -> result.rounds() == null && result.bestTurn() == null);
        assertThat(pig("ann").leave(0).status()).isEqualTo(Table.Status.ABANDONED);
    }

    @Test
    void onlyThreeMissesInARowPutAPlayerOut() {
        Table twice = bank(
                bank(pig("ann", "bo").play(Move.ROLL, SIXES).timeOut(Secret::die), 1)
                        .timeOut(Secret::die),
                1);
        assertThat(twice.timeOut(Secret::die).winners()).containsExactly(1);
        Table woke = twice.play(Move.ROLL, SIXES).timeOut(Secret::die);
        assertThat(woke.running()).isTrue();
        assertThat(woke.play().scores().totals()).containsExactly(12, 12);
    }

    @Test
    void aRematchMovesTheFirstSeatToTheEndAndSeatsWhoeverAsked() {
        Table again = bank(pig("ann", "bo", "cy"), 4).rematch(SECRET, Seat.person("di", "di"), Set.of());
        assertThat(again.seats()).extracting(Seat::id).containsExactly("bo", "cy", "ann", "di");
        assertThat(again.seats()).allMatch(seat -> seat.turns() == 0);
    }

    @Test
    void aForgottenPlayerLeavesNoTraceAndTheOthersPlayOn() {
        Table table = bank(pig("ann", "bo"), 1).forget("ann");
        assertThat(table.toString()).doesNotContain("ann");
        assertThat(Result.of(bank(table, 4), true))
                .singleElement()
                .matches(result -> result.won() && result.players() == 2);
    }

    @Test
    void thoseWhoNeverMoveAreDroppedAndGetNoResults() {
        Table table = bank(pig("ann", "bo", "cy").timeOut(Secret::die), 4);
        assertThat(table.play().scores().out()).containsExactly(0);
        assertThat(Result.of(table, true))
                .singleElement()
                .matches(result -> result.player().equals("bo") && result.company() == Result.Company.ALONE);
    }

    @Test
    void forgettingTheWinnerLeavesTheOutcomeButNotTheirSeatInTheRematch() {
        Table table = bank(pig("ann", "bo"), 4).forget("ann");
        assertThat(table.winners()).containsExactly(0);
        assertThat(table.rematch(SECRET, Seat.person("bo", "bo"), Set.of()).seats())
                .extracting(Seat::id)
                .containsExactly("bo");
    }

    @Test
    void oneComputerOpponentMakesNoGameAgainstPeople() {
        assertThat(Result.of(bank(pig("ann").join(Seat.computer(1, Level.EASY)), 4), true))
                .extracting(Result::company)
                .containsExactly(Result.Company.COMPUTER);
        assertThat(Result.of(
                        bank(bank(bank(bank(pig("ann", "bo").join(Seat.computer(1, Level.EASY)), 1), 1), 1), 3), true))
                .extracting(Result::company)
                .containsExactly(Result.Company.PEOPLE, Result.Company.PEOPLE);
    }

    @Test
    void everyComputersLatestTurnIsKept() {
        Table table = pig("ann");
        for (int number = 1; number <= 5; number++) {
            table = table.join(Seat.computer(number, Level.EASY));
        }
        for (int turn = 0; turn < 12; turn++) {
            table = bank(table, 1);
        }
        assertThat(table.history().turns()).extracting(Turn::seat).containsExactly(0, 1, 2, 3, 4, 5);
    }

    @Test
    void leavingBeforeOnesOwnFirstThrowIsNoForfeit() {
        assertThat(pig("ann", "bo").leave(0).running()).isTrue();
        assertThat(pig("ann", "bo").forget("ann").current().id()).isEqualTo("bo");
    }

    @Test
    void nobodyJoinsAFullRematchOrAGameThatIsOver() {
        assertThat(pig("abcdefghijkl".split("", 12))
                        .rematch(SECRET, Seat.person("zed", "zed"), Set.of())
                        .seats())
                .hasSize(12);
        assertThatThrownBy(() -> pig("ann").abandon().join(Seat.person("bo", "bo")))
                .hasMessage("GAME_OVER");
        assertThat(bank(pig("ann"), 1).play().scores().lap()).isEqualTo(2);
    }

    @Test
    void luckAddsUpOverTurns() {
        assertThat(bank(bank(pig("ann"), 1), 1).seats().get(0).luck()).isCloseTo(2 * (6 - 20.0 / 6), within(1e-9));
    }

    @Test
    void aHistoryKeepsNoListOfItsCallers() {
        List<Integer> opponents = new ArrayList<>(List.of(7));
        List<Decision> decisions = new ArrayList<>(List.of(new Decision(0, 0, opponents, 5, true)));
        List<History.Stride> race = new ArrayList<>(List.of(new History.Stride(0, 5)));
        List<Turn> turns = new ArrayList<>(List.of(Turn.of(0)));
        History history = new History(1, turns, decisions, race);

        List.of(opponents, decisions, race, turns).forEach(List::clear);

        assertThat(history)
                .isEqualTo(new History(
                        1,
                        List.of(Turn.of(0)),
                        List.of(new Decision(0, 0, List.of(7), 5, true)),
                        List.of(new History.Stride(0, 5))));
    }
}
