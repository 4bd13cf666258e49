package pipsandpins.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TableControlsTest {
    private final Table fresh = Pig.to(100, "ann", "bo", "cy", "di");
    private final TableControls controls = TableControls.of(1, Pace.NORMAL);

    @Test
    void theFirstPersonLeftBecomesHost() {
        assertThat(controls.at(fresh).host()).isOne();
        assertThat(controls.at(fresh.leave(1)).host()).isZero();
        assertThat(controls.at(Pig.to(100, "ann").leave(0))).isEqualTo(controls);
    }

    @Test
    void aPlayerIsCalledAfterThreeMinutesOrAlwaysAtTheSlowPace() {
        TableControls heard = controls.hearing(2, 1_000_000);
        assertThat(List.of(heard.mustCall(2, 1_179_999), heard.mustCall(2, 1_180_000), heard.mustCall(0, 1_000_000)))
                .containsExactly(false, true, true);
        assertThat(TableControls.of(0, Pace.SLOW).hearing(2, 1_000_000).mustCall(2, 1_000_000))
                .isTrue();
    }

    @Test
    void aResetTakesMostOfThoseWhoHaveMoved() {
        Table played = Pig.after(fresh, "2 2 2");
        assertThat(controls.voters(fresh)).containsExactly(1);
        assertThat(controls.voters(played)).containsExactly(0, 1, 2);
        assertThat(Stream.of(
                                controls,
                                controls.withVote(3),
                                controls.withVote(0),
                                controls.withVote(0).withVote(2))
                        .map(votes -> votes.votesLacking(played)))
                .containsExactly(2, 2, 1, 0);
    }

    @Test
    void givingUpIsALossOnlyAgainstComputers() {
        Table against = Pig.roll(Pig.to(100, "ann").join(Seat.computer(1, Level.EASY)), 2);
        assertThat(against.giveUp().winners()).containsExactly(1);
        assertThat(Stream.of(fresh, Pig.to(100, "ann"))
                        .map(table -> Pig.after(table, "2 2").giveUp().status()))
                .containsOnly(Table.Status.ABANDONED);
    }

    @Test
    void someoneWhoWasKickedStaysOutAndOthersMayJoin() {
        assertThat(fresh.kick(1).objectionToJoin("bo")).contains(Objection.KICKED);
        assertThat(fresh.kick(1).objectionToJoin("ed")).isEmpty();
        assertThat(fresh.started()).isFalse();
    }

    @Test
    void aSecondTapTakesTheFirstBackAndTapsOutlastAJoin() {
        Table tapped = Pig.roll(fresh, 2).tap(0);
        assertThat(tapped.tap(0).tapped()).isEmpty();
        assertThat(tapped.leave(3).tapped()).containsExactly(0);
    }

    @Test
    void onlyAGamePlayedToItsEndHasFinalScores() {
        assertThat(Result.of(
                        Pig.after(Pig.to(10, "ann", "bo", "cy"), "2 3 4")
                                .leave(2)
                                .abandon(),
                        false))
                .isEmpty();
        assertThat(Result.of(
                        Pig.after(
                                Pig.after(Pig.to(10, "ann", "bo", "cy"), "2 3 4")
                                        .leave(2),
                                "44"),
                        false))
                .extracting(Result::score)
                .containsExactly(10, 3, null);
        assertThat(Result.of(Pig.after(Pig.to(10, "ann", "bo"), "2 3").leave(1), false))
                .extracting(Result::score)
                .containsOnlyNulls();
    }
}
