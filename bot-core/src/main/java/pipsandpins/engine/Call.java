package pipsandpins.engine;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import pipsandpins.chat.Button;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Input;
import pipsandpins.chat.Request;
import pipsandpins.chat.Server;
import pipsandpins.chat.User;
import pipsandpins.store.Change;
import pipsandpins.store.Database;
import pipsandpins.store.PrivateBoard;
import pipsandpins.store.Reads;
import pipsandpins.store.Servers;
import pipsandpins.store.StorageException;
import pipsandpins.store.Store;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** One request on its way through a command: who asked, with what, in which language, and its one write. */
public final class Call implements Reads {
    /** Requests may trickle in this long after the bot has been removed from their server. */
    private static final Duration STRAGGLERS = Duration.ofMinutes(5);

    private final Request request;
    private final Database database;
    private final Instant now;
    private final Settings settings;
    private final Words words;
    private final Optional<User> caller;
    private final boolean nameIsNews;
    private final boolean known;
    /** Whether a request shows that the bot is back in a server marked as removed. Saving then cancels the erasure. */
    private final boolean botIsBack;

    /** Whether {@link #outsider} differs from the stored value. */
    private final boolean membershipIsNews;

    private final String storedTitle;

    /** The group's name if it differs from the stored one. */
    private final Optional<String> newTitle;

    private final boolean outsider;
    private final boolean jobWaiting;
    private final Weight weight;
    private final Map<Class<?>, Object> readOnce = new HashMap<>();
    private Arguments arguments = Arguments.NONE;
    private Optional<PrivateBoard> privateBoard = Optional.empty();
    private boolean saved;

    Call(Request request, Database database, Instant now, Servers.Visit visit, Limits limits, Weight weight) {
        this.weight = weight;
        jobWaiting = visit.jobWaiting();
        this.request = request;
        this.database = database;
        this.now = now;
        settings = new Settings(visit.settings(), limits.defaultSettings());
        words = wordsFor(request.context().language());
        caller = Optional.ofNullable(request.user()).map(Call::tidy);
        nameIsNews = !caller.equals(visit.known());
        known = visit.known().isPresent();
        botIsBack = caller.isPresent()
                && visit.removed()
                        .filter(removed -> now.isAfter(removed.plus(STRAGGLERS)))
                        .isPresent();
        outsider = caller.isPresent() ? lacks(Request.Ability.MEMBERSHIP).isPresent() : visit.outsider();
        storedTitle = visit.title();
        newTitle = Optional.of(request.context().group())
                .filter(title -> !title.isEmpty())
                .map(Names::clean)
                .filter(title -> !title.equals(visit.title()));
        membershipIsNews = visit.outsider() != outsider;
    }

    /** A user as they are stored and shown. */
    public static User tidy(User user) {
        return new User(user.id(), Names.clean(user.name()), Names.clean(user.handle()));
    }

    /** The group's name, which its members' private boards show. Empty on a platform without such boards. */
    String title() {
        return newTitle.orElse(storedTitle);
    }

    Request request() {
        return request;
    }

    void take(Arguments checked) {
        arguments = checked;
    }

    public Arguments arguments() {
        return arguments;
    }

    void comeFrom(PrivateBoard board) {
        privateBoard = Optional.of(board);
    }

    /** The board in the caller's own chat from which the request has come, if it has. */
    public Optional<PrivateBoard> privateBoard() {
        return privateBoard;
    }

    /** Whether a button was pressed, and nothing typed. */
    public boolean pressed() {
        return request.input() instanceof Input.Press;
    }

    public Channel channel() {
        return request.channel();
    }

    public Server server() {
        return request.channel().server();
    }

    public Instant now() {
        return now;
    }

    public LocalDate today() {
        return LocalDate.ofInstant(now, settings.zone());
    }

    public Settings settings() {
        return settings;
    }

    public Settings settingsOf(Server other) {
        return new Settings(read(Store::servers, servers -> servers.settings(other)), settings.defaults());
    }

    public Words words() {
        return words;
    }

    public String eventId() {
        return request.id();
    }

    /** The server's language if it has chosen one, or else this one. */
    public Words wordsFor(String hint) {
        return Words.in(settings.language().orElse(hint));
    }

    /** The language that the platform suggests, whatever the server has chosen. */
    public Words hintedWords() {
        return Words.in(request.context().language());
    }

    /** Empty for an anonymous sender. */
    public Optional<User> caller() {
        return caller;
    }

    /** Empty for an anonymous sender. */
    public String callerId() {
        return caller.map(User::id).orElse("");
    }

    /** The caller, or a refusal if they are anonymous. */
    public User user() {
        return caller.orElseThrow(() -> new Refusal("engine.anonymous"));
    }

    public boolean admin() {
        return server().privateChat() || request.context().admin().getAsBoolean();
    }

    /** Whether the bot answers commands in this server without being in it. */
    public boolean outsider() {
        return outsider;
    }

    /**
     * For a cost that shows only as the command runs; any other is declared by {@link Command#weight()}. Call it before
     * saving. If the current worker is too light, it throws, and the command is run again from the start on a heavier one.
     */
    public void needs(Weight needed) {
        if (needed.compareTo(weight) > 0) {
            throw new NeedsHeavierWorker(needed);
        }
    }

    /** The platform's name for the permission, if the bot lacks it here. */
    public Optional<String> lacks(Request.Ability ability) {
        return Optional.ofNullable(request.context().missing().get(ability));
    }

    /** A button with the label of this key, whose press goes to this command. */
    public Button button(String labelKey, String command, Object... values) {
        return ButtonData.button(words.plain(labelKey), command, values);
    }

    @Override
    public <P, T> T read(Function<Store, P> part, Function<P, T> query) {
        return database.read(part.andThen(query));
    }

    /** Caches a costly read by its result type, until the next {@link #save}. */
    public <T> T once(Class<T> kind, Supplier<T> read) {
        if (!readOnce.containsKey(kind)) {
            readOnce.put(kind, read.get());
        }
        return kind.cast(readOnce.get(kind));
    }

    /** Saves the request's effect together with its event id. Ends the command if that id was saved before. */
    public void save(Change... effect) {
        readOnce.clear();
        database.write(store -> {
            if (!saved && !request.id().isEmpty() && !store.events().record(request.id(), now)) {
                throw new Repeated();
            }
            if (nameIsNews) {
                caller.ifPresent(user -> store.players().save(server(), user));
            }
            if (botIsBack || membershipIsNews) {
                store.servers().seen(server(), outsider());
            }
            newTitle.ifPresent(title -> store.servers().rename(server(), title));
            for (Change change : effect) {
                change.applyTo(store);
            }
        });
        saved = true;
    }

    /** Keeps a known member's name up to date after a request that saved nothing. */
    void saveNewName() {
        if (!saved && known && nameIsNews) {
            try {
                database.write(store -> store.players().rename(server(), user()));
            } catch (StorageException e) {
                // The answer is right without it, and their next request tries again.
            }
        }
    }

    boolean saved() {
        return saved;
    }

    /** For work too long for one transaction, which nobody can see until {@link #save} completes it. */
    public void savePiece(Change piece) {
        database.write(store -> {
            if (!saved && store.events().seen(request.id())) {
                throw new Repeated();
            }
            piece.applyTo(store);
        });
    }

    /** Saves any number of things, so many a write that other requests slip in between without a noticeable wait. */
    public <T> void saveInPieces(List<T> all, int aWrite, Function<List<T>, Change> piece) {
        for (int first = 0; first < all.size(); first += aWrite) {
            savePiece(piece.apply(all.subList(first, Math.min(all.size(), first + aWrite))));
        }
    }

    /** The cached flag can be a few seconds old, so heavy work, which reads results, also asks the database. */
    boolean jobWaiting() {
        return jobWaiting || (weight != Weight.LIGHT && read(Store::jobs, jobs -> jobs.waitIn(server())));
    }
}
