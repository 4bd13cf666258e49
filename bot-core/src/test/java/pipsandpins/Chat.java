package pipsandpins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pipsandpins.bot.GameBot;
import pipsandpins.bot.TurnClock;
import pipsandpins.chat.Button;
import pipsandpins.chat.Channel;
import pipsandpins.chat.FrontEnd;
import pipsandpins.chat.Input;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.Server;
import pipsandpins.chat.Suggestion;
import pipsandpins.chat.Text;
import pipsandpins.chat.Upload;
import pipsandpins.chat.User;
import pipsandpins.dice.DiceSource;
import pipsandpins.dice.Die;
import pipsandpins.engine.Limits;
import pipsandpins.engine.Monitor;
import pipsandpins.picture.Painter;
import pipsandpins.store.Backups;
import pipsandpins.store.Database;
import pipsandpins.store.Location;
import pipsandpins.table.bot.game.GameList;
import pipsandpins.table.bot.game.TableGame;
import pipsandpins.table.bot.game.TurnTime;
import pipsandpins.text.Ids;

/** The real bot on a real database, with scripted dice and clock. Whoever is called Admin is one. */
public final class Chat implements AutoCloseable {
    private static final Pattern TAP = Pattern.compile("(\\S+) taps \\[(.+)]( twice)?");
    private static final Pattern PASSING = Pattern.compile("-- (\\d+) (s|min|hours|days) pass --");
    private static final Painter PAINTER = Painter.whereAble();

    public final TestClock clock = new TestClock();
    private final Location location;
    private final Optional<Backups> backups;
    private final Queue<Die> dice = new ArrayDeque<>();
    private final List<Reply> replies = Collections.synchronizedList(new ArrayList<>());
    private final Set<Reply> accepted = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Reply> inOwnChats = Collections.newSetFromMap(new IdentityHashMap<>());
    private final FrontEnd frontEnd = mock(FrontEnd.class);
    private Channel channel = channel("club", "general");
    private Painter painter = Painter.NONE;
    private Map<Request.Ability, String> missing = Map.of();
    private Map<Request.Ability, String> refusal = Map.of();
    private int postsTried;
    private String language = "en";
    private int commandsPerMinute;
    private Database database;
    private GameBot bot;
    private TurnClock turnClock;
    private Request latest;
    private Monitor.Outcome outcome;
    private GameList games;

    public Chat(Backups backups) {
        this(backups.database(), Optional.of(backups));
    }

    public Chat(Location location) {
        this(location, Optional.empty());
    }

    private Chat(Location location, Optional<Backups> backups) {
        this.location = location;
        this.backups = backups;
        when(frontEnd.owns(any())).thenReturn(true);
        doAnswer(call -> replies.add(call.getArgument(0))).when(frontEnd).post(any());
        when(frontEnd.tryPost(any())).thenAnswer(call -> {
            postsTried++;
            if (refusal.isEmpty()) {
                replies.add(call.getArgument(0));
            }
            return CompletableFuture.completedFuture(refusal);
        });
        start();
    }

    public static Channel channel(String server, String id) {
        return new Channel(new Server(Platform.DISCORD, server), id);
    }

    public GameBot bot() {
        return bot;
    }

    public Database database() {
        return database;
    }

    public Server server() {
        return channel.server();
    }

    public Chat in(String server, String id) {
        channel = new Channel(new Server(server().platform(), server), id);
        return this;
    }

    /** In a group that is named as its id. */
    public Chat inTelegramGroup(String name) {
        channel = new Channel(new Server(Platform.TELEGRAM, name), "");
        return withoutPrivateMessages();
    }

    public Chat speaking(String tag) {
        language = tag;
        return this;
    }

    public Chat lacking(Request.Ability ability, String permission) {
        missing = Map.of(ability, permission);
        return this;
    }

    /** The platform takes no routine post, for lack of this permission; or with none given, takes them again. */
    public Chat refusingPosts(String... permission) {
        refusal = permission.length == 0 ? Map.of() : Map.of(Request.Ability.POST, permission[0]);
        return this;
    }

    public int postsTried() {
        return postsTried;
    }

    /** As in a Telegram group. */
    public Chat withoutPrivateMessages() {
        return lacking(Request.Ability.WHISPER, "");
    }

    /** As where only the bot's commands are installed. */
    public Chat asOutsider() {
        missing = Map.of(Request.Ability.POST, "View Channel", Request.Ability.MEMBERSHIP, "bot");
        return this;
    }

    /** The labels offered for an option of which this much is typed. More options come as names and values in turn. */
    public List<String> suggestions(String command, String option, String typed, String... more) {
        Map<String, String> options = new HashMap<>(Map.of(option, typed));
        for (int i = 0; i < more.length; i += 2) {
            options.put(more[i], more[i + 1]);
        }
        Request typing = new Request(
                Ids.fresh(),
                channel,
                latest.user(),
                new Input.Slash(command, options, Input.Attached.NOTHING),
                latest.context());
        return bot.suggest(typing, option).join().stream()
                .map(Suggestion::label)
                .toList();
    }

    public Chat withLimits() {
        commandsPerMinute = 120;
        restart();
        return this;
    }

    public Chat withPictures() {
        painter = PAINTER;
        restart();
        return this;
    }

    /** With these dice games in place of the listed ones. */
    public Chat withGames(TableGame<?>... instead) {
        games = new GameList(List.of(instead));
        restart();
        return this;
    }

    /** How the latest request went, whatever its answer says. */
    public Monitor.Outcome outcome() {
        return outcome;
    }

    /** Their keys, as {@code /new} lists them. */
    public List<String> diceGames() {
        return bot.menu().commands().stream()
                .filter(command -> command.name().equals("new"))
                .flatMap(command -> command.options().get(0).choices().stream())
                .toList();
    }

    /** Like {@link #dice}, but in place of any that are left over. */
    public Chat onlyDice(int... faces) {
        dice.clear();
        return dice(faces);
    }

    /** The coming faces. When they run out, the game's secret decides. */
    public Chat dice(int... faces) {
        dice.addAll(Die.of(faces));
        return this;
    }

    public void restart() {
        close();
        start();
    }

    /** A name such as {@code Ann#2} is another person called Ann; {@code ?} is anonymous. */
    public Reply send(String who, Input input) {
        return send(who, input, channel, missing);
    }

    public static String id(String who) {
        return "id-" + Ids.of(who);
    }

    /** In their own chat with the bot. */
    public Reply sayPrivately(String who, String text) {
        return sendPrivately(who, new Input.Typed(text, true, Input.Attached.NOTHING));
    }

    /** Opens a start link in their own chat with the bot. */
    public Reply follow(String who, Reply link) {
        return sayPrivately(who, "/start " + ((Reply.StartLink) link.place()).word());
    }

    private Reply sendPrivately(String who, Input input) {
        Reply reply = send(who, input, new Channel(Server.privateChat(server().platform(), id(who)), ""), Map.of());
        inOwnChats.add(reply);
        return reply;
    }

    private Reply send(String who, Input input, Channel where, Map<Request.Ability, String> lacking) {
        clock.pass(Duration.ofMillis(1));
        User user = who.equals("?")
                ? null
                : new User(id(who), who.replaceFirst("#\\d+$", ""), who.toLowerCase(Locale.ROOT) + "_handle");
        boolean titled = where.server().platform() == Platform.TELEGRAM
                && !where.server().privateChat();
        latest = new Request(
                Ids.fresh(),
                where,
                user,
                input,
                new Request.Context(
                        language,
                        () -> who.equals("Admin"),
                        lacking,
                        false,
                        group -> true,
                        titled ? where.server().id() : ""));
        return again();
    }

    /** Delivers the latest event once more. */
    public Reply again() {
        bot.handle(latest, replies::add).join();
        return replies.get(replies.size() - 1);
    }

    public Reply say(String who, String text) {
        return send(who, new Input.Typed(text, true, Input.Attached.NOTHING));
    }

    public Reply upload(String who, byte[] file) {
        return upload(who, "/import", file);
    }

    public Reply upload(String who, String caption, byte[] file) {
        return send(
                who,
                new Input.Typed(
                        caption,
                        true,
                        new Input.Attached(
                                Optional.of(new Upload("sheet.csv", file.length, () -> new ByteArrayInputStream(file))),
                                Map.of())));
    }

    /** Presses the newest button whose label has this in it. */
    public Reply tap(String who, String label) {
        Reply offer = replies.stream()
                .filter(reply -> button(reply, label).isPresent())
                .reduce((older, newer) -> newer)
                .orElseThrow(() -> new AssertionError("No [" + label + "] in " + replies));
        return tap(who, offer, label);
    }

    public Reply tap(String who, Reply offer, String label) {
        clock.pass(Duration.ofMillis(600));
        Input press = new Input.Press(button(offer, label)
                .orElseThrow(() -> new AssertionError("No [" + label + "] in " + shown(offer)))
                .data());
        return inOwnChats.contains(offer) ? sendPrivately(who, press) : send(who, press);
    }

    /** Lets time pass, and gives what the bot posted unasked. */
    public List<Reply> pass(Duration time) {
        int before = replies.size();
        clock.pass(time);
        turnClock = turnClock == null ? bot.turnClock(frontEnd) : turnClock;
        turnClock.tick().join();
        return List.copyOf(replies.subList(before, replies.size()));
    }

    /**
     * Plays a transcript. Lines with {@code >} must be among the lines of the answers above them, in that order;
     * {@code > (nothing)} says that there was none. Only the plain acceptance of a command or press may go without such a
     * line: a refusal, a failure and whatever is posted unasked must be expected.
     */
    public Chat expect(String transcript) {
        for (String step : transcript.split("\n(?!> )", 0)) {
            List<String> lines = step.lines().toList();
            List<String> wanted =
                    lines.stream().skip(1).map(line -> line.substring(2)).toList();
            List<Reply> got = perform(lines.get(0));
            if (wanted.equals(List.of("(nothing)"))) {
                assertThat(got).as(step).isEmpty();
            } else {
                compare(step, wanted, got);
            }
        }
        return this;
    }

    private void compare(String step, List<String> wanted, List<Reply> got) {
        List<String> rest = got.stream().flatMap(reply -> shown(reply).lines()).toList();
        for (String line : wanted) {
            assertThat(rest).as(step).contains(line);
            rest = rest.subList(rest.indexOf(line) + 1, rest.size());
        }
        for (Reply reply : got) {
            if (!accepted.contains(reply)) {
                assertThat(shown(reply).lines())
                        .as("an answer that no line expects, after %s", step)
                        .anyMatch(wanted::contains);
            }
        }
    }

    /** A button of no use now is in round brackets. */
    public static String shown(Reply reply) {
        String text = reply.text().spans().stream()
                .map(span -> span.style() == Text.Style.MENTION ? "@" + span.text() : span.text())
                .collect(joining());
        String buttons = reply.buttons().stream()
                .flatMap(List::stream)
                .map(button -> (button.idle() ? "(%s)" : "[%s]").formatted(button.label()))
                .collect(joining(" "));
        return (reply.place().forAskerAlone() ? "(private) " : "") + text + "\n" + buttons
                + reply.files().stream()
                        .map(file -> "\n(file " + file.name() + ")")
                        .collect(joining())
                + reply.posts().stream()
                        .map(post -> "\n(posted) " + shown(post))
                        .collect(joining());
    }

    public static String file(Reply reply, String name) {
        return new String(
                reply.files().stream()
                        .filter(file -> file.name().equals(name))
                        .findFirst()
                        .orElseThrow()
                        .bytes()
                        .get(),
                UTF_8);
    }

    /** A CSV file of the league's standings. */
    public String standingsFile(String name) {
        return file(tap("Admin", say("Admin", "/standings"), "📁"), name);
    }

    /** Does what one line of a transcript says. */
    List<Reply> perform(String line) {
        Matcher tap = TAP.matcher(line);
        Matcher passing = PASSING.matcher(line);
        if (line.equals("-- restart --")) {
            restart();
            return List.of();
        }
        if (passing.matches()) {
            return pass(Duration.ofSeconds(Long.parseLong(passing.group(1))
                    * Map.of("s", 1, "min", 60, "hours", 3600, "days", 86_400).get(passing.group(2))));
        }
        if (tap.matches()) {
            Reply first = tap(tap.group(1), tap.group(2));
            return tap.group(3) == null ? List.of(first) : List.of(first, send(tap.group(1), latest.input()));
        }
        String[] said = line.split(": ", 2);
        return List.of(say(said[0], said[1]));
    }

    private static Optional<Button> button(Reply reply, String label) {
        return reply.buttons().stream()
                .flatMap(List::stream)
                .filter(button -> button.label().contains(label))
                .findFirst();
    }

    private void start() {
        database = Database.open(location, backups);
        turnClock = null;
        DiceSource scripted = (secret, index) -> dice.isEmpty() ? secret.die(index) : dice.remove();
        Limits limits = new Limits(TurnTime.asDefault(Duration.ofMinutes(2)), commandsPerMinute);
        Optional<String> privacy = Optional.of("https://example.org/privacy");
        Monitor monitor = (platform, command, how, took) -> {
            outcome = how;
            if (how == Monitor.Outcome.OK) {
                accepted.add(replies.get(replies.size() - 1));
            }
        };
        bot = games == null
                ? new GameBot(database, clock, scripted, painter, limits, privacy, monitor)
                : new GameBot(database, clock, games, scripted, painter, limits, privacy, monitor);
        when(frontEnd.status()).thenReturn(new FrontEnd.Status(Optional.of(clock.instant()), 0, 0));
    }

    @Override
    public void close() {
        bot.close();
        database.close();
    }
}
