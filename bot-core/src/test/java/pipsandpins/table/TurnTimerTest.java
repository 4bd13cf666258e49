package pipsandpins.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TurnTimerTest {
    private static final Duration MINUTE = Duration.ofMinutes(1);

    private final Table table = Pig.to(100, "ann", "bo");
    private final TurnTimer timer = TurnTimer.from(1000);

    @Test
    void theReminderComesHalfwayAndThenTheDeadline() {
        assertThat(timer.due(table, MINUTE)).contains(31_000L);
        assertThat(new TurnTimer(1000, true).due(table, MINUTE)).contains(61_000L);
    }

    @Test
    void nothingIsDueAloneOrAfterTheEndOrWithNoLimit() {
        assertThat(List.of(
                        timer.due(Pig.to(100, "ann"), MINUTE),
                        timer.due(table.abandon(), MINUTE),
                        timer.due(table, Duration.ZERO)))
                .containsOnly(Optional.empty());
    }

    @Test
    void itRestartsWithAMoveOrASecondPlayerButNotAThird() {
        Table three = table.join(Seat.person("cy", "cy"));
        assertThat(timer.after(table, three, 5000)).isEqualTo(timer);
        assertThat(List.of(
                        timer.after(table, Pig.roll(table, 2), 5000),
                        timer.after(three, three.leave(0), 5000),
                        timer.after(Pig.to(100, "ann"), table, 5000)))
                .containsOnly(TurnTimer.from(5000));
    }
}
