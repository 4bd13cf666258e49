package pipsandpins.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A jar's terminal chat, in a process of its own. */
final class TerminalChat implements AutoCloseable {
    private final Process process;
    private final PrintWriter in;
    private final BufferedReader out;

    /** With the launcher's heap, which the releases need for an import. */
    TerminalChat(Path home, List<String> flags, String jar) throws IOException {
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
        process = builder.start();
        in = new PrintWriter(process.outputWriter(UTF_8), true);
        out = process.inputReader(UTF_8);
    }

    /** Types a line, and gives the milliseconds until the answer has shown this text. */
    double say(String line, String awaited) {
        long begun = System.nanoTime();
        in.println(line);
        if (out.lines().noneMatch(shown -> shown.contains(awaited))) {
            throw new IllegalStateException("The chat ended without " + awaited);
        }
        return (System.nanoTime() - begun) / 1e6;
    }

    @Override
    public void close() {
        in.close();
        process.onExit().join();
    }
}
