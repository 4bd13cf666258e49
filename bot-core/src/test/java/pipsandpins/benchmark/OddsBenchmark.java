package pipsandpins.benchmark;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import pipsandpins.notation.Distribution;
import pipsandpins.notation.Message;
import pipsandpins.notation.Odds;

/** Times the odds against their targets. It runs in the heap that is their memory target, and fails if that is too small. */
public final class OddsBenchmark {
    /** One for each kind of work. The larger the number in it, the more it costs. */
    private static final List<String> KINDS = List.of(
            "100d#",
            "2d#",
            "3d#",
            "#d1000",
            "100d#kh50",
            "20d#kh10",
            "2d#kh1",
            "100d#dl1",
            "100d#dl1dh1",
            "100d#kh50t2",
            "d#!",
            "d#!>1",
            "100d#!",
            "#d6!!kh3",
            "#d6!kh3",
            "#d2!dl1",
            "10d#!kh3",
            "d#*d#",
            "d#*1000000+d#",
            "d10000/d#",
            "{d10000,d#}kh",
            "{d#*1000,d#*999}kh",
            "(d#*1000000+d#)/d2",
            "d400*1000000+d#+d2+d2+d2+d2",
            "(d400*1000000+d#)" + "*1".repeat(40),
            "(d#*d#)" + "+1".repeat(40),
            "d#" + "+d#".repeat(49),
            "d#r1" + "-d#ro1".repeat(49));

    private OddsBenchmark() {}

    public static void main(String[] arguments) {
        for (String roll : List.of("100d100", "20d20kh10")) {
            Figures.row("The first odds of `" + roll + "` against their target, ms", millis(roll), 200);
        }
        Map.Entry<String, Double> slowest = KINDS.stream()
                .map(OddsBenchmark::largestAccepted)
                .map(roll -> Map.entry(roll, millis(roll)))
                .max(Map.Entry.comparingByValue())
                .orElseThrow();
        Figures.row(
                "The costliest odds found, `%.30s`, against their target, ms".formatted(slowest.getKey()),
                slowest.getValue(),
                1000);
    }

    private static double millis(String roll) {
        return Figures.millis(1, () -> {
            if (odds(roll).isEmpty()) {
                throw new IllegalStateException(roll + " was refused");
            }
        });
    }

    private static String largestAccepted(String kind) {
        int accepted = 2;
        for (int step = 1 << 13; step > 0; step /= 2) {
            accepted += odds(kind.replace("#", "" + (accepted + step))).isPresent() ? step : 0;
        }
        return kind.replace("#", "" + accepted);
    }

    private static Optional<Distribution> odds(String roll) {
        return Message.read(roll) instanceof Message.Rolls read
                ? Odds.of(read.rolls().get(0).expression(), Odds.MOST_WORK)
                : Optional.empty();
    }
}
