package pipsandpins.server;

import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Option;
import pipsandpins.engine.Settings;
import pipsandpins.engine.Vocabulary;
import pipsandpins.feature.Category;
import pipsandpins.feature.Feature;
import pipsandpins.feature.FollowsTimeZone;
import pipsandpins.feature.Setting;
import pipsandpins.store.Change;
import pipsandpins.text.Words;

/** The settings that belong to no one feature. */
final class GeneralSettings {
    private GeneralSettings() {}

    static List<Setting> all(List<Feature> features, List<FollowsTimeZone> planners) {
        List<String> categories = Stream.concat(
                        Stream.of(Category.ALL), features.stream().map(Feature::category))
                .map(Category::key)
                .distinct()
                .toList();
        return List.of(
                new Setting(
                        Settings.LANGUAGE,
                        List.of("lang"),
                        (call, text) -> Vocabulary.accept(Option.choice("", Words.LANGUAGES, Map.of()), text),
                        (settings, words) -> settings.language()
                                .map(language -> Words.in(language).plain("language"))
                                .orElse("auto"),
                        List.of(String.join(", ", Words.LANGUAGES)),
                        () -> Words.LANGUAGES.stream()
                                .map(language -> Words.in(language).plain("language"))),
                new Setting(
                        Settings.TIME_ZONE,
                        List.of("zone", "tz"),
                        (call, text) -> zone(text.replace(' ', '_')),
                        (settings, words) -> settings.zone().getId(),
                        List.of(),
                        () -> Stream.concat(Stream.of("UTC"), regions()),
                        (call, changed) -> Change.all(planners.stream()
                                .map(feature -> feature.changingTimeZone(call, changed.zone()))
                                .toList())),
                new Setting(
                        Category.SETTING,
                        List.of(),
                        (call, text) -> Vocabulary.accept(Option.choice("", categories, Map.of()), text),
                        (settings, words) -> Setting.word(Category.of(settings).key(), words),
                        List.of(),
                        categories::stream));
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
