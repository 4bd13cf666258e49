package pipsandpins.standin;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A Java process that can reach only loopback: its hosts file knows no other name. */
public final class BotProcess implements AutoCloseable {
    private final Process process;
    private final Path log;

    /** Runs {@code java arguments} in {@code home}. */
    public BotProcess(Path home, Map<String, String> environment, List<String> arguments) throws IOException {
        Path hosts = Files.writeString(home.resolve("hosts"), "127.0.0.1 localhost\n");
        log = Files.createTempFile(home, "bot", ".log");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Djdk.net.hosts.file=" + hosts));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        process = builder.start();
    }

    /** The bot as the tests have built it. */
    public static BotProcess run(Path home, Map<String, String> environment, String... flags) throws IOException {
        return new BotProcess(
                home,
                environment,
                Stream.concat(
                                Stream.of(flags),
                                Stream.of(
                                        "-XX:TieredStopAtLevel=1",
                                        "-XX:+UseSerialGC",
                                        "--enable-native-access=ALL-UNNAMED",
                                        "-cp",
                                        System.getProperty("java.class.path"),
                                        "pipsandpins.app.Main",
                                        "run"))
                        .toList());
    }

    public long pid() {
        return process.pid();
    }

    public String log() {
        try {
            return Files.readString(log);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public int exitCode() {
        return process.onExit().orTimeout(60, TimeUnit.SECONDS).join().exitValue();
    }

    public void terminate() {
        process.destroy();
    }

    /** As kill -9. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
