package pipsandpins.daily;

import java.util.Arrays;
import java.util.stream.IntStream;
import pipsandpins.coach.Judgement;
import pipsandpins.coach.ReportCard;
import pipsandpins.coach.Yardstick;
import pipsandpins.dice.Secret;

/** What the choices of a daily round give away on average. Turns do not affect each other, so a position is just the stake. */
public final class DailyChoices {
    /** The normal and the easy computer hold at these stakes with two dice. */
    private static final int NORMAL_HOLDS_AT = 18;

    private static final int EASY_HOLDS_AT = 45;

    /** The sums of the 25 throws without a 1. */
    private static final int[] CLEAN_SUMS =
            IntStream.range(0, 25).map(thrown -> 4 + thrown / 5 + thrown % 5).toArray();

    /** What each stake below the par's is worth with best play. */
    private static final double[] WORTH = new double[DailyRound.PAR_HOLDS_AT];

    static {
        for (int stake = WORTH.length - 1; stake >= 0; stake--) {
            WORTH[stake] = rolling(stake);
        }
    }

    public static final Yardstick YARDSTICK = new Yardstick(meanCost(NORMAL_HOLDS_AT), meanCost(EASY_HOLDS_AT));

    private DailyChoices() {}

    public static double cost(int stake, boolean held) {
        return worth(stake) - (held ? stake : rolling(stake));
    }

    /** The report card for a round with these moves, written as for {@link DailyRound#of}. */
    public static ReportCard card(Secret secret, String moves) {
        ReportCard card = ReportCard.EMPTY;
        DailyRound round = DailyRound.of(secret, "");
        for (int index = 0; index < moves.length(); index++) {
            boolean held = moves.charAt(index) == DailyRound.HOLD;
            card = round.stake() == 0 ? card : card.after(new Judgement("" + round.stake(), cost(round.stake(), held)));
            round = held ? round.hold() : round.roll();
        }
        return card;
    }

    private static double worth(int stake) {
        return stake < WORTH.length ? WORTH[stake] : stake;
    }

    private static double rolling(int stake) {
        return IntStream.of(CLEAN_SUMS).mapToDouble(sum -> worth(stake + sum)).sum() / 36;
    }

    /** The mean cost of one choice, for a player who always holds at this stake. */
    private static double meanCost(int holdAt) {
        double[] reached = new double[holdAt + CLEAN_SUMS[CLEAN_SUMS.length - 1]];
        reached[0] = 1;
        for (int stake = 0; stake < holdAt; stake++) {
            for (int sum : CLEAN_SUMS) {
                reached[stake + sum] += reached[stake] / 36;
            }
        }
        return IntStream.range(1, reached.length)
                        .mapToDouble(stake -> reached[stake] * cost(stake, stake >= holdAt))
                        .sum()
                / Arrays.stream(reached).skip(1).sum();
    }
}
