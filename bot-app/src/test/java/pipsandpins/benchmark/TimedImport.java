package pipsandpins.benchmark;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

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
        try (TerminalChat chat = new TerminalChat(home, flags, jar)) {
            chat.say("/import sheet.csv", "Confirm");
            return chat.say("1", "Imported 250");
        }
    }
}
