package pipsandpins.terminal;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jline.terminal.Terminal;
import pipsandpins.bot.GameBot;
import pipsandpins.chat.Bot;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Input;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Request;
import pipsandpins.chat.Server;
import pipsandpins.chat.Upload;
import pipsandpins.chat.User;
import pipsandpins.config.Config;
import pipsandpins.dice.DiceSource;
import pipsandpins.dice.Secret;
import pipsandpins.engine.Limits;
import pipsandpins.engine.Settings;
import pipsandpins.picture.Painter;
import pipsandpins.store.Database;
import pipsandpins.store.Location;
import pipsandpins.store.Store;
import pipsandpins.text.Ids;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Several named players at one keyboard. Everyone is an admin here, and no turn is timed. */
public final class TerminalChat {
    private static final Channel CHANNEL = new Channel(new Server(Platform.TERMINAL, "local"), "");
    private static final Pattern SPEAKER = Pattern.compile("([^:/]{1,64}):(.*)", Pattern.DOTALL);
    private static final List<String> YES = Words.inEveryLanguage("terminal.yes");
    private static final List<String> NO = Words.inEveryLanguage("terminal.no");
    private static final Set<String> QUIT = Set.of("q", "quit", "exit", "/quit", "/exit");

    private final Bot bot;
    private final Screen screen;
    private final String language = Locale.getDefault().toLanguageTag();
    private User speaker;

    private TerminalChat(Bot bot, Database database, Path folder, PrintWriter out, boolean colour) {
        this.bot = bot;
        screen = new Screen(out, folder, () -> words(database), colour);
        speaker = new User("player", words(database).plain("terminal.player"), "");
    }

    public static int run(Config config, BufferedReader in, PrintWriter out) {
        return run(config, Secret::die, in, out);
    }

    @SuppressWarnings("SystemConsoleNull") // Java 22 to 24 report a console on a pipe too, where JLine copes.
    static int run(Config config, DiceSource dice, BufferedReader in, PrintWriter out) {
        Path folder = config.database() instanceof Location.Sqlite sqlite ? sqlite.folder() : Path.of("");
        try (Database database = config.openDatabase();
                GameBot bot = new GameBot(
                        database,
                        Clock.systemUTC(),
                        dice,
                        Painter.NONE,
                        new Limits(Map.of(), 0),
                        config.privacyPage(),
                        (platform, command, outcome, took) -> {});
                Terminal terminal = System.console() == null ? null : Keyboard.terminal()) {
            TerminalChat chat = new TerminalChat(
                    bot,
                    database,
                    folder,
                    terminal == null ? out : new PrintWriter(terminal.writer(), true),
                    terminal != null
                            && !terminal.getType().startsWith(Terminal.TYPE_DUMB)
                            && System.getenv("NO_COLOR") == null);
            chat.screen.say("terminal.welcome");
            if (!config.hasToken()) {
                chat.screen.say("terminal.online");
            }
            boolean resuming = database.read(Store::games, games -> games.runningIn(CHANNEL, "table"));
            chat.type(chat.speaker, resuming ? "/status" : "/start");
            chat.converse(terminal == null ? Keyboard.piped(in, out) : Keyboard.interactive(terminal, bot.menu()));
            config.backups().ifPresent(backups -> backups.run(database, Instant.now()));
            return 0;
        } catch (IOException e) {
            throw new UncheckedIOException("the terminal failed: " + e.getMessage(), e);
        }
    }

    private Words words(Database database) {
        return Words.in(new Settings(database.visit(CHANNEL.server(), "").settings(), Map.of())
                .language()
                .orElse(language));
    }

    private void converse(Keyboard keyboard) throws IOException {
        for (boolean more = true; more; ) {
            more = keyboard.line(Names.quote(current().name()) + "> ")
                    .map(this::hear)
                    .orElse(false);
        }
    }

    /** Whoever's turn it is, or else whoever spoke last. */
    private User current() {
        return screen.up().orElse(speaker);
    }

    /** Acts on a line, and tells whether the chat goes on. */
    private boolean hear(String line) {
        Matcher named = SPEAKER.matcher(line);
        if (!named.matches() || Names.clean(named.group(1)).isEmpty() || commandWithAColon(named)) {
            return act(Optional.empty(), line.strip());
        }
        speaker = new User(Names.key(named.group(1)), Names.clean(named.group(1)), "");
        return act(Optional.of(speaker), named.group(2).strip());
    }

    /** As in "team Accounts: Ann, Bo", where the slash is left out. */
    private boolean commandWithAColon(Matcher named) {
        String[] words = named.group(1).strip().split("\\s+", 2);
        return words.length == 2
                && !named.group(2).strip().startsWith("/")
                && command(words[0]).isPresent();
    }

    private Optional<Declaration> command(String typed) {
        return bot.menu().commands().stream()
                .filter(command -> bot.menu().languages().stream()
                        .anyMatch(tag -> bot.menu().name(command, tag).equalsIgnoreCase(typed)))
                .findFirst();
    }

    /** Nobody types the emoji at the start of a label, and the points at its end may be left out too. */
    private static boolean reads(String label, String typed) {
        String words = label.replaceFirst("^[^\\p{L}\\d]+ (?=\\p{L})", "");
        return Stream.of(label, words, words.replaceFirst("(?<=\\p{L}) \\d+$", ""))
                .anyMatch(typed::equalsIgnoreCase);
    }

    private boolean act(Optional<User> named, String text) {
        String word = text.toLowerCase(Locale.ROOT);
        if (QUIT.contains(word) || (screen.offersRematch() && NO.contains(word))) {
            return false;
        }
        if (word.matches("\\d{1,9}")) {
            return choose(named, Integer.parseInt(word));
        }
        if (YES.contains(word) && screen.asks()) {
            return choose(named, 1);
        }
        String label = NO.contains(word) && screen.asks() ? screen.label("button.cancel") : text;
        Optional<Integer> labelled = screen.menu().entrySet().stream()
                .filter(item -> item.getValue().data().isPresent()
                        && reads(item.getValue().label(), label))
                .map(Map.Entry::getKey)
                .findFirst();
        if (labelled.isPresent()) {
            return choose(named, labelled.get());
        }
        if (text.isEmpty()) {
            screen.showMenu();
        } else {
            type(named.orElse(current()), YES.contains(word) ? "/again" : text);
        }
        return true;
    }

    private boolean choose(Optional<User> named, int number) {
        Screen.Item item = screen.menu().get(number);
        if (item == null) {
            screen.say("terminal.no-such-button", number);
            screen.showMenu();
        } else if (item.data().isPresent()) {
            send(
                    named.or(item::presser).orElse(current()),
                    new Input.Press(item.data().get()));
        } else {
            return act(named, item.line());
        }
        return true;
    }

    /** The slash may be left out. A command that takes a file takes its path. */
    private void type(User user, String text) {
        String[] parts = text.replaceFirst("^/", "").split("\\s+", 2);
        boolean withFile = parts.length == 2
                && command(parts[0]).filter(Declaration::takesFile).isPresent();
        if (!withFile) {
            send(user, new Input.Typed(text, true, Input.Attached.NOTHING));
            return;
        }
        // The path comes first, and may have spaces in it. Options follow by name.
        String[] pathAndOptions =
                new File(parts[1]).exists() ? new String[] {parts[1]} : parts[1].split("\\s+(?=\\p{L}+=)", 2);
        String command = parts[0] + (pathAndOptions.length == 2 ? " " + pathAndOptions[1] : "");
        send(
                user,
                new Input.Typed(command, true, new Input.Attached(Optional.of(upload(pathAndOptions[0])), Map.of())));
    }

    private static Upload upload(String typed) {
        File file = new File(typed.replaceFirst("^file=", "")
                .replaceAll("^[\"']|[\"']$", "")
                .replaceFirst("^~(?=/)", Matcher.quoteReplacement(System.getProperty("user.home"))));
        return new Upload(file.getName(), file.length(), () -> new FileInputStream(file));
    }

    private void send(User user, Input input) {
        // The last to move stays the speaker once the game is over.
        speaker = user;
        bot.handle(
                        new Request(
                                "k" + Ids.fresh(),
                                CHANNEL,
                                user,
                                input,
                                new Request.Context(language, () -> true, Map.of(), false)),
                        reply -> screen.show(reply, user))
                .join();
    }
}
