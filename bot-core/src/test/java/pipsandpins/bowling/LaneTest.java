package pipsandpins.bowling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LaneTest {
    private static final Lane PAIR =
            Lane.empty(Format.TRADITIONAL).join("a", "Ann").join("b", "Bo");

    private static Lane bowl(Lane lane, int... pins) {
        for (int count : pins) {
            lane = lane.bowl(lane.card(lane.up()).with(Ball.of(count)));
        }
        return lane;
    }

    @Test
    void aBowlerStaysUpThroughTheWholeTenth() {
        Lane tenth = bowl(PAIR, IntStream.generate(() -> 10).limit(18).toArray());
        assertThat(bowl(tenth, 10, 10).up()).isZero();
        assertThat(bowl(tenth, 10, 10, 10).up()).isOne();
        assertThat(List.of(tenth.neededToLead(), tenth.neededToWin())).containsExactly(241, 301);
        assertThat(bowl(tenth, 9, 0).neededToWin()).isEqualTo(268);
        assertThat(bowl(tenth, 9, 0, 0, 0).nextGame().bowlers())
                .extracting(Lane.Bowler::earlier)
                .containsExactly(267, 240);
    }

    @Test
    void acceptsNothingBeyondTheCurrentFrame() {
        assertThat(PAIR.accepts(Card.of(Format.TRADITIONAL, 7, 3))).isTrue();
        assertThat(PAIR.accepts(Card.of(Format.TRADITIONAL, 10, 3))).isFalse();
        assertThat(PAIR.accepts(PAIR.card(0))).isFalse();
    }

    @Test
    void isOpenUntilTheSecondFrame() {
        assertThat(bowl(PAIR, 10, 10).open()).isTrue();
        assertThat(bowl(PAIR, 10, 10, 1).open()).isFalse();
    }

    @Property(seed = "1", tries = 50)
    void undoTakesBackExactlyTheLastBall(@ForAll long seed) {
        Random random = new Random(seed);
        for (Lane lane = PAIR.join("c", "Cy"); !lane.finished(); ) {
            Lane next = bowl(lane, random.nextInt(lane.card(lane.up()).standing() + 1));
            assertThat(next.undo()).isEqualTo(lane);
            lane = next;
        }
    }

    @Test
    void knowsItsBowlersAndHowFarItHasCome() {
        assertThat(List.of(PAIR.started(), bowl(PAIR, 0).started(), PAIR.finished(), PAIR.has("a"), PAIR.has("c")))
                .containsExactly(false, true, false, true, false);
        assertThat(PAIR.replace("b", "c", "Cy").nextGame())
                .isEqualTo(new Lane(
                        Format.TRADITIONAL,
                        Lane.empty(Format.TRADITIONAL)
                                .join("a", "Ann")
                                .join("c", "Cy")
                                .bowlers(),
                        2));
        Lane seven =
                PAIR.join("c", "").join("d", "").join("e", "").join("f", "").join("g", "");
        assertThat(List.of(seven.open(), seven.join("h", "").open())).containsExactly(true, false);
    }

    @Property(seed = "1", tries = 50)
    void whoeverIsSkippedOrComesLateStillBowlsAWholeGame(@ForAll long seed) {
        Random random = new Random(seed);
        Lane lane = PAIR;
        while (!lane.finished()) {
            if (lane.bowlers().size() < 4 && random.nextInt(15) == 0) {
                lane = lane.join("late" + lane.bowlers().size(), "");
            }
            boolean skip = lane.canSkip() && random.nextInt(4) == 0;
            Lane next = skip
                    ? lane.skip()
                    : bowl(lane, random.nextInt(lane.card(lane.up()).standing() + 1));
            assertThat(next.undo()).isEqualTo(lane);
            assertThat(skip && next.up() == lane.up()).isFalse();
            lane = next;
        }
        assertThat(lane.bowlers()).allMatch(bowler -> bowler.card().frames().size() == Card.FRAMES);
    }

    @Test
    void undoStillFindsTheLastBallAfterABowlerHasLeft() {
        Lane lane = Lane.empty(Format.TRADITIONAL)
                .join("ann", "Ann")
                .join("bo", "Bo")
                .join("cy", "Cy");
        for (int frame = 0; frame < 3; frame++) {
            lane = lane.bowl(Card.of(Format.TRADITIONAL, frame, 0));
        }
        Lane rest = lane.without("bo");
        assertThat(rest.bowlers()).extracting(Lane.Bowler::id).containsExactly("ann", "cy");
        assertThat(rest.steps()).extracting(Lane.Step::bowler).containsExactly(0, 0, 1, 1);
        assertThat(rest.undo().card(1)).isEqualTo(Card.of(Format.TRADITIONAL, 2));
    }
}
