package pipsandpins.bowling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutlookTest {
    /** Ann has bowled the first card, and Bo, who is up, the second. */
    private static Lane lane(String ann, String bo) {
        return new Lane(
                Format.TRADITIONAL,
                List.of(new Lane.Bowler("ann", "Ann", card(ann), 0, 0), new Lane.Bowler("bo", "Bo", card(bo), 0, 1)),
                1);
    }

    private static Card card(String balls) {
        return ((Reading.Games) Notation.continuing(Card.empty(Format.TRADITIONAL), balls))
                .last()
                .card()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "10, 9- 9- 9- 9- 9- 9- 9- 9- 9-, NEEDS_TO_WIN, 91, 10",
        "10, 9- 9- 9- 9- 9- 9- 9- 9- X, NEEDS_TO_WIN, 91, 9",
        "10, X 9- 9- 9- 9- 9- 9- 9- X, HAS_WON, 0, 0",
        "10, 9- 9- 9- 9- 9- 9- 7- -- --, NEEDS_TO_WIN, 91, 30",
        "10, 9- 9- 9- 9- 9- 9- 6- -- --, CAN_TIE, 0, 0",
        "10, 9- 9- 9- 9- 9- 9- 5- -- --, CANNOT_WIN, 0, 0",
        "9, 9- 9- 9- 9- -- -- -- --, NEEDS_TO_LEAD, 82, 46"
    })
    void theLastFramesSayWhatIsNeeded(int annsFrames, String bo, Outlook.Prospect prospect, int target, int missing) {
        assertThat(Outlook.on(lane("9- ".repeat(annsFrames), bo))).contains(new Outlook(prospect, target, missing));
    }

    @Test
    void thereIsNoneEarlierOrAlone() {
        assertThat(Outlook.on(lane("9- ".repeat(8), "9- ".repeat(7)))).isEmpty();
        assertThat(Outlook.on(lane("9- ".repeat(9), "9- ".repeat(8)).without("ann")))
                .isEmpty();
    }

    @Test
    void equalTotalsShareTheLead() {
        assertThat(lane("9-", "81").leaders()).containsExactly(0, 1);
        assertThat(lane("7-", "81").leaders()).containsExactly(1);
    }
}
