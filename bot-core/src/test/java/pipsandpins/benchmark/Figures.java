package pipsandpins.benchmark;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Timing, and the rows of a Markdown table. */
final class Figures {
    private static final int ROUNDS = 9;

    private Figures() {}

    /** Takes turns, so that both meet the same noise, and reports the medians. */
    static void compare(String measure, int times, Runnable first, Runnable second) {
        List<double[]> rounds = Stream.generate(() -> new double[] {millis(times, first), millis(times, second)})
                .limit(ROUNDS)
                .toList();
        row(
                measure,
                rounds.stream().mapToDouble(round -> round[0]).sorted().toArray()[ROUNDS / 2],
                rounds.stream().mapToDouble(round -> round[1]).sorted().toArray()[ROUNDS / 2]);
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
