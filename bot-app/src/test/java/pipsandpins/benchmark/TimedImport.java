package pipsandpins.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Imports 250,000 games in the terminal chat: 500 bowlers, week by week, five games a night. */
record TimedImport(Path scratch, List<String> flags) {
    private static final int ROWS = 50_000;
    private static final int BOWLERS = 500;

    /** From the press of Confirm to its answer. */
    double millis(String jar) throws IOException {
        Path home = Files.createTempDirectory(scratch, "home");
        Random random = new Random(1);
        Files.writeString(
                home.resolve("sheet.csv"),
                IntStream.range(0, ROWS)
                        .mapToObj(row -> "Bowler " + row % BOWLERS + ","
                                + LocalDate.of(2020, 1, 6).plusWeeks(row / BOWLERS)
                                + random.ints(5, 90, 260)
                                        .mapToObj(pins -> "," + pins)
                                        .collect(joining()))
                        .collect(joining("\n", "name,date,game 1,game 2,game 3,game 4,game 5\n", "")));
        // The release needs the launcher's heap for this.
        ProcessBuilder builder = new ProcessBuilder(Stream.of(
                                List.of(Path.of(System.getProperty("java.home"), "bin", "java")
                                        .toString()),
                                flags,
                                List.of("-Xmx256m", "-jar", jar, "chat"))
                        .flatMap(List::stream)
                        .toList())
                .directory(home.toFile())
                .redirectErrorStream(true);
        builder.environment().clear();
        Process chat = builder.start();
        try (PrintWriter in = new PrintWriter(chat.outputWriter(UTF_8), true);
                BufferedReader out = chat.inputReader(UTF_8)) {
            in.println("/import sheet.csv");
            await(out, "Confirm");
            long begun = System.nanoTime();
            in.println("1");
            await(out, "Imported 250");
            return (System.nanoTime() - begun) / 1e6;
        } finally {
            chat.destroyForcibly();
        }
    }

    private static void await(BufferedReader out, String text) {
        if (out.lines().noneMatch(line -> line.contains(text))) {
            throw new IllegalStateException("The chat ended without " + text);
        }
    }
}
