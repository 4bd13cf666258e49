package pipsandpins.benchmark;

import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Timing, and the rows of a Markdown table. */
final class Figures {
    private static final int ROUNDS = 9;

    private Figures() {}

    /** Takes turns, so that both meet the same noise, and reports the medians. */
    static void compare(String measure, int times, Runnable first, Runnable second) {
        medians(measure, ROUNDS, round -> new double[] {millis(times, first), millis(times, second)});
    }

    /** Each round, numbered from 0, gives a figure and the one to hold it against. */
    static void medians(String measure, int count, IntFunction<double[]> round) {
        List<double[]> rounds = IntStream.range(0, count).mapToObj(round).toList();
        row(
                measure,
                rounds.stream().mapToDouble(pair -> pair[0]).sorted().toArray()[count / 2],
                rounds.stream().mapToDouble(pair -> pair[1]).sorted().toArray()[count / 2]);
    }

    static double millis(int times, Runnable work) {
        long begun = System.nanoTime();
        IntStream.range(0, times).forEach(time -> work.run());
        return (System.nanoTime() - begun) / 1e6 / times;
    }

    static void row(String measure, double value, double against) {
        System.out.printf(Locale.ROOT, "| %s | %.2f | %.2f | %.2f |%n", measure, value, against, value / against);
    }
}
