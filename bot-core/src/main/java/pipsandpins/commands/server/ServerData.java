package pipsandpins.commands.server;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apiguardian.api.API;
import pipsandpins.chat.Option;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Vocabulary;
import pipsandpins.feature.Feature;
import pipsandpins.feature.Interest;
import pipsandpins.feature.Setting;
import pipsandpins.store.Change;
import pipsandpins.store.Job;
import pipsandpins.store.PrivateBoards;
import pipsandpins.store.Reads;
import pipsandpins.store.Store;
import pipsandpins.text.Words;

/** The settings and the erasure of the given features, and the data that belongs to none of them. */
@API(status = INTERNAL)
public record ServerData(List<Feature> features) implements Feature {
    /** Twice as long as Telegram may deliver an update again. docs/privacy.md states these times. */
    private static final Duration EVENTS = Duration.ofDays(2);

    private static final Duration GAMES = Duration.ofDays(30);
    private static final Duration PRIVATE_BOARDS = Duration.ofDays(7);
    private static final Duration REMOVED_SERVERS = Duration.ofDays(30);
    private static final int PIECE = 500;

    @Override
    public String topic() {
        return "server";
    }

    @Override
    public List<Command> commands() {
        return List.of(new SettingsCommand(allSettings()), new ForgetCommand(features), new EraseCommand());
    }

    @Override
    public List<Setting> settings() {
        return List.of(
                new Setting(
                        "language",
                        List.of("lang"),
                        (call, text) -> Vocabulary.accept(Option.choice("", Words.LANGUAGES, Map.of()), text),
                        (settings, words) -> settings.language()
                                .map(language -> Words.in(language).plain("language"))
                                .orElse("auto"),
                        List.of(String.join(", ", Words.LANGUAGES)),
                        () -> Words.LANGUAGES.stream()
                                .map(language -> Words.in(language).plain("language"))),
                new Setting(
                        "timezone",
                        List.of("zone", "tz"),
                        (call, text) -> zone(text.replace(' ', '_')),
                        (settings, words) -> settings.zone().getId(),
                        List.of(),
                        () -> Stream.concat(Stream.of("UTC"), regions()),
                        call -> Change.all(features.stream()
                                .map(feature -> feature.leavingTimeZone(call))
                                .toList())),
                new Setting(
                        Interest.SETTING,
                        List.of(),
                        (call, text) -> Vocabulary.accept(Option.choice("", Interest.values(), Map.of()), text),
                        (settings, words) -> Setting.word(Words.key(Interest.of(settings)), words),
                        List.of(),
                        () -> Stream.of("all", "dice", "bowling")));
    }

    List<Setting> allSettings() {
        return Stream.concat(Stream.of(this), features.stream())
                .flatMap(feature -> feature.settings().stream())
                .toList();
    }

    @Override
    public Change forget(Call call, String player) {
        return Change.NONE;
    }

    @Override
    public Change prune(Reads reads, Instant now) {
        Instant lastMove = now.minus(GAMES);
        Instant lastOpened = now.minus(PRIVATE_BOARDS);
        return Change.all(Stream.of(
                        reads.read(Store::events, events -> events.olderThan(now.minus(EVENTS), PIECE)).stream()
                                .map(id -> Change.to(Store::events, events -> events.forget(id))),
                        reads.read(Store::games, games -> games.untouchedSince(lastMove, PIECE)).stream()
                                .map(channel -> Change.to(
                                        Store::games, games -> games.deleteIfUntouchedSince(channel, lastMove))),
                        reads.read(PrivateBoards.PART, boards -> boards.withBoardsBefore(lastOpened, PIECE)).stream()
                                .distinct()
                                .map(group ->
                                        Change.to(PrivateBoards.PART, boards -> boards.closeBefore(group, lastOpened))),
                        reads
                                .read(Store::servers, servers -> servers.removedBefore(now.minus(REMOVED_SERVERS)))
                                .stream()
                                .limit(1)
                                .map(server -> Change.to(Store::jobs, jobs -> jobs.add(Job.erasing(server), ""))))
                .flatMap(changes -> changes)
                .toList());
    }

    /** A region or its city alone. Bare abbreviations such as EST mean different things in different places. */
    private static Optional<String> zone(String text) {
        return text.equals("utc")
                ? Optional.of("UTC")
                : regions()
                        .filter(id -> id.equalsIgnoreCase(text)
                                || id.toLowerCase(Locale.ROOT).endsWith("/" + text))
                        .findFirst();
    }

    private static Stream<String> regions() {
        return ZoneId.getAvailableZoneIds().stream()
                .sorted()
                .filter(id -> id.contains("/") && !id.startsWith("Etc/") && !id.startsWith("SystemV/"));
    }
}
