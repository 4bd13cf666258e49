package pipsandpins.standin;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A Java process that can reach only loopback: its hosts file knows no other name. */
public final class BotProcess implements AutoCloseable {
    private static final String JAVA_HOME = System.getProperty("java.home");
    private static final String LOOPBACK_ONLY = "-Djdk.net.hosts.file=hosts";

    private final Process process;
    private final Path log;

    /** Runs {@code java arguments} in {@code home}. */
    public BotProcess(Path home, Map<String, String> environment, List<String> arguments) throws IOException {
        this(
                home,
                environment,
                Path.of(JAVA_HOME, "bin", "java"),
                Stream.concat(Stream.of(LOOPBACK_ONLY), arguments.stream()).toList());
    }

    private BotProcess(Path home, Map<String, String> environment, Path program, List<String> arguments)
            throws IOException {
        Files.writeString(home.resolve("hosts"), "127.0.0.1 localhost\n");
        log = Files.createTempFile(home, "bot", ".log");
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(Stream.of(program.toString()), arguments.stream())
                        .toList())
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        process = builder.start();
    }

    /** Runs a checkout's launcher. */
    public static BotProcess launch(Path home, Map<String, String> environment, Path launcher) throws IOException {
        Map<String, String> all = new HashMap<>(environment);
        all.putAll(Map.of("PATH", System.getenv("PATH"), "JAVA_HOME", JAVA_HOME, "JAVA_OPTS", LOOPBACK_ONLY));
        return new BotProcess(home, all, launcher, List.of("run"));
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
