package pipsandpins.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import pipsandpins.config.BadSettings;
import pipsandpins.config.Config;
import pipsandpins.config.FileNames;
import pipsandpins.config.Logging;
import pipsandpins.config.Value;
import pipsandpins.service.Service;
import pipsandpins.store.Backups;
import pipsandpins.store.Location;
import pipsandpins.store.StorageException;
import pipsandpins.store.Transfer;
import pipsandpins.terminal.TerminalChat;

/** Exits with 0, with 1 for a failure or refused input, or with 2 for bad usage or settings. */
@Command(
        name = "pipsandpins",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        description = {
            "Dice games and bowling scores for Discord, Telegram and the terminal.",
            "Alone, it goes online where there is a token, or else opens the terminal chat."
        })
public final class Main implements Callable<Integer> {
    @Option(
            names = "--config",
            paramLabel = "FILE",
            scope = CommandLine.ScopeType.INHERIT,
            description = "The settings file (default: config/pipsandpins.toml).")
    private @Nullable Path configFile;

    private final Map<String, String> environment;
    private final BufferedReader in;
    private final PrintWriter out;

    private Main(Map<String, String> environment, BufferedReader in, PrintWriter out) {
        this.environment = environment;
        this.in = in;
        this.out = out;
    }

    public static void main(String[] arguments) {
        System.setProperty("java.awt.headless", "true");
        System.exit(execute(System.getenv(), System.in, System.out, System.err, arguments));
    }

    static int execute(
            Map<String, String> environment, InputStream in, OutputStream out, OutputStream err, String... arguments) {
        Main main = new Main(
                environment, new BufferedReader(new InputStreamReader(in, UTF_8)), new PrintWriter(out, true, UTF_8));
        PrintWriter errors = new PrintWriter(err, true, UTF_8);
        // Setting picocli up is a sixth of a start, and the usual ways to start need no parsing.
        if (arguments.length == 0 || List.of(arguments).equals(List.of("run"))) {
            try {
                return arguments.length == 0 ? main.call() : main.run();
            } catch (RuntimeException e) {
                return explain(e, errors);
            }
        }
        CommandLine commandLine = new CommandLine(main)
                .setOut(main.out)
                .setErr(errors)
                .setExpandAtFiles(false)
                .registerConverter(Path.class, path -> {
                    try {
                        return Path.of(FileNames.checked(path, "FILE"));
                    } catch (BadSettings e) {
                        throw new CommandLine.TypeConversionException(e.getMessage());
                    }
                })
                .setExecutionExceptionHandler((problem, command, parsed) -> explain(problem, errors));
        // A bowling line may start with a miss and a roll with a minus, which look like options.
        for (String tool : List.of("bowl", "roll", "odds")) {
            requireNonNull(commandLine.getSubcommands().get(tool))
                    .setUnmatchedOptionsArePositionalParams(true)
                    .setEndOfOptionsDelimiter(tool.equals("bowl") ? "\0" : "--");
        }
        return commandLine.execute(arguments);
    }

    private static int explain(Exception problem, PrintWriter errors) {
        boolean foreseen = problem instanceof BadSettings
                || problem instanceof StorageException
                || problem instanceof UncheckedIOException;
        errors.println(Logging.redact("pipsandpins: " + (foreseen ? problem.getMessage() : problem)));
        return problem instanceof BadSettings ? CommandLine.ExitCode.USAGE : CommandLine.ExitCode.SOFTWARE;
    }

    @Override
    public Integer call() {
        Config config = config();
        return config.hasToken() ? Service.run(config) : TerminalChat.run(config, in, out);
    }

    @Command(description = "Connect to each platform that has a token.")
    int run() {
        Config config = config();
        if (!config.hasToken()) {
            throw new BadSettings(
                    "there is no token. Set DISCORD_TOKEN or TELEGRAM_TOKEN, or put one in config/pipsandpins.toml.");
        }
        return Service.run(config);
    }

    @Command(description = "Play in the terminal.")
    int chat() {
        return TerminalChat.run(config(), in, out);
    }

    @Command(description = "Score a bowling game or series; with no throws, one input a line.")
    int bowl(
            @Option(names = "--json", description = "Print one JSON object an input.") boolean json,
            @Option(
                            names = "--format",
                            paramLabel = "FORMAT",
                            defaultValue = "traditional",
                            description = "traditional (the default), world or notap.")
                    String format,
            @Parameters(paramLabel = "THROWS", arity = "0..*", description = "Such as: X 7/ 9- or 10 7 3 9 0") @Nullable
                    List<String> balls) {
        return new BowlTool(format, json, out).score(ToolInput.of(balls, in, "bowl", "--json and --format"));
    }

    @Command(description = "Roll dice; with no expression, one a line.")
    int roll(
            @Option(names = "--json", description = "Print one JSON object an input.") boolean json,
            @Parameters(paramLabel = "EXPRESSION", arity = "0..*", description = "Such as: 4d6kh3") @Nullable
                    List<String> dice) {
        return new DiceTool(json, out).roll(ToolInput.of(dice, in, "roll", "--json"));
    }

    @Command(description = "Show the exact odds of a roll; with no expression, one a line.")
    int odds(
            @Option(names = "--json", description = "Print one JSON object an input.") boolean json,
            @Parameters(paramLabel = "EXPRESSION", arity = "0..*", description = "Such as: d20+5 vs 15") @Nullable
                    List<String> dice) {
        return new DiceTool(json, out).odds(ToolInput.of(dice, in, "odds", "--json"));
    }

    @Command(description = "Test the settings, the database and the tokens, and print the invite links.")
    int check() {
        return Check.run(config(), out);
    }

    @Command(description = "Copy the SQLite database to FILE. The bot may be running.")
    int backup(@Parameters(paramLabel = "FILE") Path file) {
        Transfer.backUp(backups("Back PostgreSQL up with pg_dump.").database(), file);
        out.println("Backed up to " + file);
        return 0;
    }

    @Command(description = "Put the backup FILE in the place of the SQLite database. Stop the bot first.")
    int restore(@Parameters(paramLabel = "FILE") Path file) {
        RestoreTool.run(backups("Restore PostgreSQL with pg_restore."), file, out);
        return 0;
    }

    @Command(description = "Copy the SQLite database into an empty PostgreSQL database. Stop the bot first.")
    int copy(@Parameters(paramLabel = "JDBC_URL") String url) {
        if (!(Config.location(new Value(url, "JDBC_URL")) instanceof Location.Postgres target)) {
            throw new BadSettings("copy takes a URL such as jdbc:postgresql://host/pips?user=pips");
        }

        long rows = Transfer.copy(
                backups("Point PIPS_DATABASE at the SQLite file to copy.").database(), target);
        out.println("Copied " + rows + " rows to " + target + ". Now set PIPS_DATABASE to that database's URL.");
        return 0;
    }

    /** Only SQLite has them. */
    private Backups backups(String otherwise) {
        return config().backups().orElseThrow(() -> new BadSettings("the database is not SQLite. " + otherwise));
    }

    private Config config() {
        return Config.load(Optional.ofNullable(configFile), environment);
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"pipsandpins " + Service.version()};
        }
    }
}
