package pipsandpins.config;

import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;
import pipsandpins.chat.Proxies;
import pipsandpins.discord.Shards;
import pipsandpins.engine.Limits;
import pipsandpins.store.Backups;
import pipsandpins.store.Database;
import pipsandpins.store.Location;
import pipsandpins.table.bot.game.TurnTime;

/** The settings, all checked on loading. config/pipsandpins.example.toml explains each. */
public record Config(
        String source,
        Value databaseSetting,
        Location database,
        Optional<Backups> backups,
        Limits limits,
        Optional<String> privacyPage,
        Optional<Login> discord,
        Optional<Shards> shards,
        Optional<Login> telegram,
        Optional<Http> http,
        Proxies proxies) {
    private static final Path DEFAULT_FILE = Path.of("config", "pipsandpins.toml");
    private static final Pattern PADDING = Pattern.compile("^[\\s\\p{Z}\\p{Cf}\"'“”‘’`]+|[\\s\\p{Z}\\p{Cf}\"'“”‘’`]+$");

    public record Login(Value token, String apiUrl) {}

    public record Http(Value port, InetSocketAddress address) {}

    public static Config load(Optional<Path> chosenFile, Map<String, String> environment) {
        Optional<Path> file = chosenFile.or(() -> Optional.of(DEFAULT_FILE).filter(Files::exists));
        Map<Key, Value> values = new EnumMap<>(Key.class);
        file.ifPresent(path -> values.putAll(ConfigFile.read(path)));
        Map<Key, Value> variables = new EnumMap<>(Key.class);
        for (Key key : Key.values()) {
            variables.put(key, new Value(unpadded(environment.getOrDefault(key.name(), "")), key.name()));
        }
        variables.values().removeIf(value -> value.text().isEmpty());
        values.values().removeIf(value -> value.text().isEmpty());
        // A token file named in the environment wins over a token in the settings file.
        if (variables.containsKey(Key.DISCORD_TOKEN_FILE)) {
            values.remove(Key.DISCORD_TOKEN);
        }
        if (variables.containsKey(Key.TELEGRAM_TOKEN_FILE)) {
            values.remove(Key.TELEGRAM_TOKEN);
        }
        values.putAll(variables);
        return of(
                file.map(Path::toString).orElse("no file"),
                key -> Optional.ofNullable(values.get(key)),
                ProxySettings.of(environment));
    }

    private static Config of(String source, Function<Key, Optional<Value>> get, Proxies proxies) {
        Value database = get.apply(Key.PIPS_DATABASE).orElse(new Value("data/pipsandpins.db", "PIPS_DATABASE (unset)"));
        Limits limits = new Limits(
                TurnTime.asDefault(Duration.ofSeconds(get.apply(Key.PIPS_TURN_SECONDS)
                        .map(value -> value.number(0, 86_400))
                        .orElse(120))),
                get.apply(Key.PIPS_COMMANDS_PER_MINUTE)
                        .map(value -> value.number(0, 1_000_000))
                        .orElse(120));
        String discordUrl = url(get.apply(Key.DISCORD_API_URL), "https://discord.com/api/v10/", true);
        String telegramUrl = url(get.apply(Key.TELEGRAM_API_URL), "https://api.telegram.org", false);
        Location location = location(database);
        return new Config(
                source,
                database,
                location,
                backups(location, get.apply(Key.PIPS_BACKUPS), get.apply(Key.PIPS_BACKUP_DIR)),
                limits,
                get.apply(Key.PIPS_PRIVACY_URL)
                        .map(page -> url(Optional.of(page), "https://example.org/privacy", true)),
                token(get.apply(Key.DISCORD_TOKEN), get.apply(Key.DISCORD_TOKEN_FILE))
                        .map(token -> new Login(token, discordUrl)),
                shards(get.apply(Key.DISCORD_SHARD_TOTAL), get.apply(Key.DISCORD_SHARDS)),
                token(get.apply(Key.TELEGRAM_TOKEN), get.apply(Key.TELEGRAM_TOKEN_FILE))
                        .map(token -> new Login(token, telegramUrl)),
                get.apply(Key.PIPS_HTTP_PORT).flatMap(port -> http(port, get.apply(Key.PIPS_HTTP_HOST))),
                proxies);
    }

    public boolean hasToken() {
        return discord.isPresent() || telegram.isPresent();
    }

    /** Does something with the database, blaming the setting for a path that cannot be written. */
    public <T> T withDatabase(Function<Location, T> work) {
        try {
            return work.apply(database);
        } catch (UncheckedIOException e) {
            throw databaseSetting.bad(e.getMessage() + ".");
        }
    }

    public Database openDatabase() {
        return withDatabase(location -> Database.open(location, backups));
    }

    private static Optional<Backups> backups(Location location, Optional<Value> days, Optional<Value> folder) {
        int kept = days.map(value -> value.number(0, 3650)).orElse(Backups.USUAL_DAYS);
        return location instanceof Location.Sqlite sqlite
                ? Optional.of(new Backups(
                        sqlite,
                        folder.map(value -> Path.of(FileNames.checked(value.text(), value.origin()))
                                        .toAbsolutePath()
                                        .normalize())
                                .orElse(Backups.usualFolder(sqlite)),
                        kept))
                : Optional.empty();
    }

    public static Location location(Value value) {
        Logging.hidePasswordIn(value.text());
        try {
            return Location.of(
                    value.text().startsWith("jdbc:postgresql:")
                            ? value.text()
                            : FileNames.checked(value.text(), value.origin()));
        } catch (IllegalArgumentException e) {
            throw value.bad("give a file's path, or a URL such as jdbc:postgresql://host/pips?user=pips");
        }
    }

    private static Optional<Value> token(Optional<Value> given, Optional<Value> file) {
        return given.or(() -> file.map(path -> new Value(
                        ConfigFile.text(Path.of(FileNames.checked(path.text(), path.origin())), path.origin()),
                        path.origin())))
                .map(raw -> {
                    String token = unpadded(raw.text()).replaceFirst("^Bot ", "");
                    if (!token.matches("[\\w.:=+-]+")) {
                        throw raw.bad("that is not a token. Paste the whole token and nothing else.");
                    }
                    Logging.hide(token);
                    return new Value(token, raw.origin());
                });
    }

    private static String url(Optional<Value> given, String standard, boolean pathAllowed) {
        given.ifPresent(value -> {
            HttpUrl url = HttpUrl.parse(value.text());
            if (url == null || (!pathAllowed && !url.encodedPath().equals("/"))) {
                throw value.bad("give a URL of the same form as " + standard);
            }
        });
        return given.map(Value::text).orElse(standard);
    }

    private static Optional<Shards> shards(Optional<Value> total, Optional<Value> range) {
        if (range.isEmpty()) {
            return total.map(value -> Shards.all(value.number(1, 10_000)));
        }
        int count = total.orElseThrow(() -> range.get().bad("set DISCORD_SHARD_TOTAL (discord.shard_total) too."))
                .number(1, 10_000);
        String[] ends = range.get().text().split(" *- *", 2);
        try {
            return Optional.of(new Shards(Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]), count));
        } catch (IllegalArgumentException e) {
            throw range.get().bad("give one shard or a range, within 0-" + (count - 1) + ".");
        }
    }

    private static Optional<Http> http(Value port, Optional<Value> host) {
        InetSocketAddress address =
                new InetSocketAddress(host.map(Value::text).orElse("127.0.0.1"), port.number(0, 65_535));
        if (address.isUnresolved()) {
            throw host.orElse(port).bad("give an address of this machine, such as 127.0.0.1 or 0.0.0.0.");
        }
        return address.getPort() == 0 ? Optional.empty() : Optional.of(new Http(port, address));
    }

    private static String unpadded(String text) {
        return PADDING.matcher(text).replaceAll("");
    }
}
