package pipsandpins.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoryTest {
    private static Story of(String turns) {
        return new Story(Pig.after(Pig.to(20, "ann", "bo"), turns));
    }

    @Test
    void itFollowsEachSeatsTotalsAndWorstMoments() {
        Story story = of("23 66 451 31 2");
        assertThat(story.totals(0)).containsExactly(0, 5, 5, 7);
        assertThat(story.totals(1)).containsExactly(0, 12, 12);
        assertThat(List.of(story.worstDeficit(0), story.worstDeficit(1), story.worstBust(0), story.worstBust(1)))
                .containsExactly(7, 0, 9, 3);
        assertThat(of("23").worstBust(0)).isZero();
    }

    @Test
    void turnsThatTheHistoryLacksAreAHeadStart() {
        Table table = of("23 66").table();
        Table old = new Table(
                table.game(),
                table.secret(),
                table.seats(),
                table.play(),
                new History(4, List.of(), List.of(), List.of()),
                table.status());
        assertThat(new Story(Pig.after(old, "4")).totals(0)).containsExactly(5, 9);
    }

    @ParameterizedTest
    @CsvSource({
        "1 5 1 1 6662, COMEBACK, 0, 5",
        "1 4 1 1 6662, BIG_TURN, 0, 20",
        "6662, BIG_TURN, 0, 20",
        "666 6652 2, CLOSE_FINISH, 1, 1",
        "66 666 62, BIG_TURN, 1, 18"
    })
    void theBigMomentIsAComebackOrElseACloseFinishOrElseTheBestTurn(
            String turns, Story.Kind kind, int seat, int points) {
        assertThat(of(turns).bigMoment()).contains(new Story.Moment(kind, seat, points));
    }
}
