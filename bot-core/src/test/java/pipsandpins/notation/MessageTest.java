package pipsandpins.notation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.Cases;

class MessageTest {
    private static List<Roll> rolls(String text) {
        assertThat(Message.read(text)).as(text).isInstanceOf(Message.Rolls.class);
        return ((Message.Rolls) Message.read(text)).rolls();
    }

    static Stream<List<String>> cases() {
        return Cases.rows("notation.tsv").stream();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theReferenceCasesHaveTheirOdds(List<String> row) {
        if (row.get(1).equals("error")) {
            assertThat(Message.read(row.get(0))).isInstanceOf(Message.Fault.class);
            return;
        }
        List<Roll> rolls = rolls(row.get(0));
        Range range = rolls.get(0).expression().range();
        assertThat(List.of(
                        "" + rolls.stream().mapToInt(Roll::times).sum(),
                        "" + range.least(),
                        range.openAbove() ? "inf" : "" + range.most()))
                .isEqualTo(row.subList(1, 4));
        assertThat(Odds.of(rolls.get(0).expression(), Odds.MOST_WORK)
                        .orElseThrow()
                        .mean())
                .isCloseTo(Double.parseDouble(row.get(4)), Offset.offset(1e-6));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "D20–1. ~ 1d20-1",
                "2w6 + 002 ~ 2d6+2",
                "d20+5 to hit Orc 2 ~ 1d20+5 # to hit Orc 2",
                "1-100 sanity ~ 1d100 # sanity",
                "(100) ~ (100)",
                "7//2 ~ 7/2",
                "d6+-1 ~ 1d6+-1",
                "1-(-2) ~ 1-(-2)",
                "d6-(d4-1) ~ 1d6-(1d4-1)",
                "d6*(d4/2) ~ 1d6*(1d4/2)",
                "d6-(d4*2) ~ 1d6-1d4*2",
                "d20-5 vs -2 ~ 1d20-5 >= -2",
                "3d6x10 ~ 3d6*10",
                "2d6 x 6 ~ 2d6*6",
                "3d6x+1 ~ 3d6!+1",
                "3d6x>=5 ~ 3d6!>=5",
                "3x4+d6 ~ 3*4+1d6",
                "3 +d20 ~ 3+1d20",
                "6#d20 ~ 6x1d20",
                "2× adv+5 ~ 2x2d20kh1+5",
                "3 (d6+1)*2 ~ 3x(1d6+1)*2",
                "dis d20+d4 ~ 2d20kl1+1d4",
                "d20 adv + 5 dc 15 ~ 2d20kh1+5 >= 15",
                "d20 > 15 dis ~ 2d20kl1 > 15",
                "+d20 ~ 2d20kh1",
                "-1d20 ~ -1d20",
                "(d20,10)kl ~ {1d20,10}kl1",
                "d20+5>=15 ~ 1d20+5 >= 15",
                "4d6 k+2 ~ 4d6kh1+2",
                "4d6 rr1 r2 ~ 4d6r1r2",
                "4d6ir2 ~ 4d6r<=2",
                "d20 roll ~ 1d20 # roll",
                "d20 endurance ~ 1d20 # endurance",
                "4d6 pl ph1 ~ 4d6dl1dh1",
                "4d6sdmax5min2e ~ 4d6!mi2ma5sd",
                "4d6sd1 ~ 4d6dl1sa",
                "5d6!t5 ~ 5d6!6>=5",
                "5d6 << 2 ~ 5d6<=2",
                "5d6tl2 f=6 ~ 5d6<=2f=6",
                "5d6cs6 ~ 5d6=6",
                "2d6 [Fire] + (1+2)[x] ~ 2d6[Fire]+(1+2)[x]",
                "d20 vs orc ~ 1d20 # vs orc",
                ";d6;;d8 # 2d6; ~ 1d6; 1d8 # 2d6",
                "100d1000kh50+1000000 ~ 100d1000kh50+1000000"
            })
    void readsAsPeopleWrite(String typed, String asRead) {
        assertThat(Message.read(typed)).hasToString(asRead);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "2d6+ ~ EXPECTED_VALUE ~ 4",
                "(d6 ~ UNCLOSED ~ 3",
                "2d ~ UNREAD ~ 1",
                "1.5 ~ UNREAD ~ 1",
                "(d4)d6 ~ UNREAD ~ 4",
                "d6!p ~ UNREAD ~ 3",
                "d6xo ~ UNREAD ~ 2",
                "4d6p1 ~ UNREAD ~ 3",
                "d20 5 ~ UNREAD ~ 4",
                "d20>= 5 ~ UNREAD ~ 3",
                "4d6 keep 3 ~ UNCLEAR_REMARK ~ 4",
                "4d6 hl ~ UNCLEAR_REMARK ~ 4",
                "d20 hit 2d6 ~ UNCLEAR_REMARK ~ 4",
                "d20 with adv ~ UNCLEAR_REMARK ~ 4",
                "d20 dex dc 15 ~ UNCLEAR_REMARK ~ 4",
                "d20 cf1 ~ UNCLEAR_REMARK ~ 4",
                "3d6 ! ~ LOOSE_EXPLOSION ~ 4",
                "3d6 ! k2 ~ LOOSE_EXPLOSION ~ 4",
                "d6++1 ~ DOUBLE_SIGN ~ 2",
                "5d10x10 ~ TIMES_OR_EXPLODE ~ 4",
                "+d% ~ SIGNED_PERCENT ~ 0",
                "adv d20 dis ~ ADVANTAGE_TWICE ~ 8",
                "2+6 adv ~ ADVANTAGE_NEEDS_ONE_DIE ~ 4",
                "1d20+5 t6 ~ DIE_OR_TARGET ~ 5",
                "2d6+2d8 highest ~ UNCLEAR_REMARK ~ 8",
                "4d6к3 ~ UNREAD ~ 3",
                "max(d6) ~ BEST_OF ~ 0",
                "ceil(d6/dF) ~ ZERO_DIVISOR ~ 7",
                "{d6,d8}kh2 ~ BEST_OF ~ 0",
                "{d6}kh ~ BEST_OF ~ 0",
                "4d6r1ro2 ~ MODIFIER_TWICE ~ 5",
                "4d6k2d1 ~ MODIFIER_TWICE ~ 5",
                "4d6!e ~ MODIFIER_TWICE ~ 4",
                "4d6mi2mi3 ~ MODIFIER_TWICE ~ 6",
                "4d6t4t5 ~ MODIFIER_TWICE ~ 5",
                "4d6t4f1f2 ~ MODIFIER_TWICE ~ 7",
                "4d6sasd ~ MODIFIER_TWICE ~ 5",
                "4d6dl1d1 ~ MODIFIER_TWICE ~ 6",
                "4dF! ~ FATE_MODIFIER ~ 3",
                "4d6k5 ~ KEEP ~ 3",
                "2d6dl1dh1 ~ KEEP ~ 6",
                "4d6k0 ~ KEEP ~ 3",
                "4d6k>3 ~ KEEP_OR_FILTER ~ 3",
                "d6mi7 ~ NO_SUCH_FACE ~ 2",
                "d6mi4ma3 ~ NO_SUCH_FACE ~ 5",
                "d6r7 ~ ALL_OR_NO_FACES ~ 2",
                "d1! ~ ALL_OR_NO_FACES ~ 0",
                "d6r6! ~ ALL_OR_NO_FACES ~ 0",
                "2d6>=7 ~ NEVER_PASSES ~ 0",
                "2d6!!cs6 ~ NEVER_PASSES ~ 0",
                "4d6f1 ~ FAILURES_ALONE ~ 0",
                "d20cs>19 ~ CRITICAL ~ 3",
                "d6/dF ~ ZERO_DIVISOR ~ 2",
                "d6; 0d6 ~ DICE_IN_A_TERM ~ 4",
                "d10001 ~ SIDES ~ 1",
                "d6+1000001 ~ LARGE_NUMBER ~ 3",
                "d10000!*1000000 ~ LARGE_RESULT ~ 7",
                "(((((((((((1))))))))))) ~ TOO_DEEP ~ 10",
                "21xd6 ~ TOO_MANY_ROLLS ~ 0",
                "0xd6 ~ TOO_MANY_ROLLS ~ 0",
                "10 100d6; d6 ~ TOO_MANY_DICE ~ 10"
            })
    void refusesWithTheCauseAndThePlace(String typed, Message.Cause cause, int at) {
        assertThat(Message.read(typed))
                .isInstanceOfSatisfying(
                        Message.Fault.class,
                        fault -> assertThat(List.of(fault.cause(), fault.at())).containsExactly(cause, at));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(((((((((( 1 ))))))))))",
                "20 50d10000",
                "1000000*1000000",
                "d6mi6ma6",
                "d6mi1",
                "(1)+(1)+(1)+(1)+(1)+(1)+(1)+(1)+(1)+(1)+(1)",
                "2d6k2",
                "2d6!!>12"
            })
    void theLimitsThemselvesAreAllowed(String typed) {
        assertThat(Message.read(typed.replace("!!>", "!!t"))).isInstanceOf(Message.Rolls.class);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {"(d6 ~ )", "{d6,d8 ~ }", "2d6>=7 ~ 2d6 vs 7", "2d6>7 ~ 2d6 > 7"})
    void aFaultCarriesItsRepair(String typed, String repair) {
        assertThat(((Message.Fault) Message.read(typed)).details()).containsExactly(repair);
    }

    @Test
    void onlyAboveAndBelowLeaveTheirNumberOut() {
        assertThat(Stream.of(Comparison.Sign.values()).filter(sign -> new Comparison(sign, 3).strict()))
                .containsExactlyInAnyOrder(Comparison.Sign.ABOVE, Comparison.Sign.BELOW);
    }

    @Test
    void sizeHasLimitsToo() {
        assertThat(rolls("1" + "+1".repeat(49) + " ".repeat(3901))).hasSize(1);
        assertThat(Stream.of("1" + "+1".repeat(50), "d6" + " ".repeat(3999))
                        .map(text -> ((Message.Fault) Message.read(text)).cause()))
                .containsExactly(Message.Cause.TOO_MANY_TERMS, Message.Cause.TOO_LONG);
    }
}
