package pipsandpins.yatzy;

import java.util.Arrays;
import java.util.List;
import pipsandpins.dice.Die;

/**
 * The best play through a single turn, given what each way of ending it is worth. The solver's inner loop.
 *
 * <p>Every value is a row of {@code width} numbers, so that the solver can do all upper sums in one pass.
 */
final class TurnValues {
    @FunctionalInterface
    interface Ending {
        /** Writes what it is worth to put these points in this box. */
        void worth(Box box, int points, float[] row);
    }

    /** By the throws left after the coming one, then by the dice kept for it: the mean worth of throwing the rest. */
    private final float[][][] throwing;

    /** By set of dice: the worth of the best keep among them. For a whole hand, the worth of having it. */
    private final float[][] best;

    private final float[][] endings;
    private final boolean[] known = new boolean[Box.MOST_POINTS + 1];

    TurnValues(int width) {
        throwing = new float[Yatzy.THROWS][Keeps.COUNT][width];
        best = new float[Keeps.COUNT][width];
        endings = new float[known.length][width];
    }

    /** Works out a turn with these boxes open, and gives its worth before the first throw. */
    float[] solve(OpenBoxes open, Ending ending) {
        fillBestBox(open, ending);
        Keeps.FIVE_ALIKE.stream().filter(open::joker).forEach(hand -> fillAsJoker(open, hand, ending));
        for (int left = 0; left < Yatzy.THROWS; left++) {
            if (left > 0) {
                chooseKeeps(throwing[left - 1]);
            }
            average(throwing[left]);
        }
        return throwing[Yatzy.THROWS - 1][0];
    }

    /** The worth of keeping these dice and throwing the others, with {@code throwsLeft} throws to use. */
    float keeping(List<Die> kept, int throwsLeft) {
        return throwing[throwsLeft - 1][Keeps.number(kept)][0];
    }

    private void fillBestBox(OpenBoxes open, Ending ending) {
        for (int hand = Keeps.FIRST_HAND; hand < Keeps.COUNT; hand++) {
            Arrays.fill(best[hand], Float.NEGATIVE_INFINITY);
        }
        for (Box box : open.boxes()) {
            int[] scores = Keeps.scores(open.rules(), box);
            Arrays.fill(known, false);
            for (int hand = Keeps.FIRST_HAND; hand < Keeps.COUNT; hand++) {
                int points = scores[hand];
                if (!known[points]) {
                    ending.worth(box, points, endings[points]);
                    known[points] = true;
                }
                larger(best[hand], endings[points], best[hand]);
            }
        }
    }

    private void fillAsJoker(OpenBoxes open, List<Die> hand, Ending ending) {
        float[] row = best[Keeps.number(hand)];
        Arrays.fill(row, Float.NEGATIVE_INFINITY);
        for (Box box : open.allowed(hand)) {
            ending.worth(box, open.score(box, hand), endings[0]);
            larger(row, endings[0], row);
        }
        int extra = open.extra(hand);
        for (int i = 0; i < row.length; i++) {
            row[i] += extra;
        }
    }

    /** A keep is worth the mean of the six keeps that have one more die. */
    private void average(float[][] mean) {
        for (int keep = Keeps.COUNT - 1; keep >= 0; keep--) {
            float[] row = mean[keep];
            if (keep >= Keeps.FIRST_HAND) {
                larger(best[keep], best[keep], row);
                continue;
            }
            int[] next = Keeps.LARGER[keep];
            float[] a = mean[next[0]];
            float[] b = mean[next[1]];
            float[] c = mean[next[2]];
            float[] d = mean[next[3]];
            float[] e = mean[next[4]];
            float[] f = mean[next[5]];
            for (int i = 0; i < row.length; i++) {
                row[i] = (a[i] + b[i] + c[i] + d[i] + e[i] + f[i]) / 6;
            }
        }
    }

    /** The best keep among some dice is all of them, or the best among those with one die fewer. */
    private void chooseKeeps(float[][] mean) {
        larger(mean[0], mean[0], best[0]);
        for (int keep = 1; keep < Keeps.COUNT; keep++) {
            float[] soFar = mean[keep];
            for (int smaller : Keeps.SMALLER[keep]) {
                larger(soFar, best[smaller], best[keep]);
                soFar = best[keep];
            }
        }
    }

    private static void larger(float[] one, float[] other, float[] into) {
        for (int i = 0; i < into.length; i++) {
            into[i] = Math.max(one[i], other[i]);
        }
    }
}
