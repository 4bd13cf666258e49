package pipsandpins.sheet;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Tells a row or a column that a formula made from one that somebody bowled. A 0 stands for an empty cell. */
final class Derived {
    /** The most lines that a sum is looked for over: a team with its reserves. */
    static final int LONGEST_RUN = 24;

    /** How far back two lines are tried against each other. More would match by chance. */
    private static final int PAIRS_WITHIN = 6;

    private Derived() {}

    /** Whether it is the sum of the last few lines, or the sum or difference of two of them, in all of two or more places. */
    static boolean from(List<int[]> earlier, int[] line) {
        if (Arrays.stream(line).filter(value -> value > 0).count() < 2) {
            return false;
        }
        int[] sum = new int[line.length];
        for (int back = 1; back <= Math.min(LONGEST_RUN, earlier.size()); back++) {
            int[] one = earlier.get(earlier.size() - back);
            Arrays.setAll(sum, place -> sum[place] + one[place]);
            if (back > 1
                    && Arrays.equals(sum, line)
                    && !Arrays.equals(one, line)
                    && !Arrays.equals(earlier.get(earlier.size() - 1), line)) {
                return true;
            }
            for (int nearer = 1; nearer < back && back <= PAIRS_WITHIN; nearer++) {
                int[] other = earlier.get(earlier.size() - nearer);
                if (follows(line, one, other, 1) || follows(line, one, other, -1)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether each of two or more scores is the same number of pins above its scratch score. */
    static boolean withHandicap(List<Integer> scratch, List<Integer> scores) {
        return scores.size() > 1
                && scores.size() == scratch.size()
                && scores.get(0) > scratch.get(0)
                && IntStream.range(0, scores.size())
                        .allMatch(game -> scores.get(game) - scratch.get(game) == scores.get(0) - scratch.get(0));
    }

    /** Whether it is the highest of the last few lines in each of two or more places. That also happens by chance. */
    static boolean highest(List<int[]> earlier, int[] line) {
        int[] highest = new int[line.length];
        for (int back = 1; back <= Math.min(LONGEST_RUN, earlier.size()); back++) {
            int[] one = earlier.get(earlier.size() - back);
            Arrays.setAll(highest, place -> Math.max(highest[place], one[place]));
            if (back > 1 && line.length > 1 && Arrays.equals(highest, line)) {
                return true;
            }
        }
        return false;
    }

    /** Without its sign, since a difference may be taken either way round. */
    static int value(String cell) {
        return Numbers.whole(cell.startsWith("-") || cell.startsWith("−") ? cell.substring(1) : cell)
                .orElse(0);
    }

    /** Whether the line is the sum (sign 1) or difference (-1) of two others. A mere copy of either does not count. */
    private static boolean follows(int[] line, int[] one, int[] other, int sign) {
        int places = 0;
        for (int place = 0; place < line.length; place++) {
            if (line[place] != Math.abs(one[place] + sign * other[place])) {
                return false;
            }
            places += one[place] > 0 && other[place] > 0 ? 1 : 0;
        }
        return places >= 2 && !Arrays.equals(line, one) && !Arrays.equals(line, other);
    }
}
