package pipsandpins.commands.server;

import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.Handicap;
import pipsandpins.chat.Option;
import pipsandpins.chat.Text;
import pipsandpins.commands.table.GameKind;
import pipsandpins.engine.Settings;
import pipsandpins.text.Words;

/** Reads what an admin typed for a setting, and shows what is in force. */
final class SettingValues {
    private static final int SHORTEST_TURN = 1;
    private static final int LONGEST_TURN = 86_400;
    private static final int MOST_MINIMUM_GAMES = 100;
    private static final Map<String, String> LANGUAGES =
            Map.of("english", "en", "swedish", "sv", "svenska", "sv", "danish", "da", "dansk", "da");
    private static final Map<String, String> SWITCH =
            Map.of("on", "true", "yes", "true", "ja", "true", "off", "false", "no", "false", "nej", "false");
    private static final Pattern SECONDS = Pattern.compile("(\\d{1,5}) ?(s|sec|seconds?|m|min|minutes?)?");

    private SettingValues() {}

    /** The value to store, which is empty for the default; absent if the text is no good. */
    static Optional<String> parse(Settings.Name name, String typed) {
        String text = typed.toLowerCase(Locale.ROOT);
        if (text.equals("default") || text.equals("auto")) {
            return Optional.of("");
        }
        return switch (name) {
            case LANGUAGE -> Option.choice("", Words.LANGUAGES, LANGUAGES).accept(text);
            case TIMEZONE -> zone(text.replace(' ', '_'));
            case TURN -> text.equals("off") || text.equals("0") ? Optional.of("0") : seconds(text);
            case GAME -> GameKind.option(false).accept(text);
            case HANDICAP -> handicap(text);
            case MINGAMES -> Option.number("", 1, MOST_MINIMUM_GAMES).accept(text);
            case OTHERS -> Option.choice("", List.of("true", "false"), SWITCH).accept(text);
        };
    }

    static Text allowed(Settings.Name name, Words words) {
        Object[] values = switch (name) {
            case LANGUAGE -> new Object[] {String.join(", ", Words.LANGUAGES)};
            case GAME -> new Object[] {String.join(", ", GameKind.option(false).choices())};
            case TURN -> new Object[] {SHORTEST_TURN, LONGEST_TURN};
            case MINGAMES -> new Object[] {MOST_MINIMUM_GAMES};
            case TIMEZONE, HANDICAP, OTHERS -> new Object[0];
        };
        return words.text("setting." + Words.key(name) + ".allowed", values);
    }

    static String show(Settings.Name name, Settings settings, Words words) {
        Handicap handicap = settings.handicap();
        return switch (name) {
            case LANGUAGE -> settings.language().orElse("auto");
            case TIMEZONE -> settings.zone().getId();
            case TURN ->
                settings.turnTime().isZero() ? "off" : settings.turnTime().toSeconds() + " s";
            case GAME -> settings.game();
            case HANDICAP ->
                words.plain(
                        handicap.capped() ? "setting.handicap.capped" : "setting.handicap.value",
                        handicap.percent(),
                        handicap.basis(),
                        handicap.cap());
            case MINGAMES -> "" + settings.minimumGames();
            case OTHERS -> settings.recordForOthers() ? "on" : "off";
        };
    }

    /** A region or its city alone. Bare abbreviations such as EST mean different things in different places. */
    private static Optional<String> zone(String text) {
        return text.equals("utc")
                ? Optional.of("UTC")
                : ZoneId.getAvailableZoneIds().stream()
                        .sorted()
                        .filter(id -> id.contains("/") && !id.startsWith("Etc/") && !id.startsWith("SystemV/"))
                        .filter(id -> id.equalsIgnoreCase(text)
                                || id.toLowerCase(Locale.ROOT).endsWith("/" + text))
                        .findFirst();
    }

    private static Optional<String> seconds(String text) {
        Matcher time = SECONDS.matcher(text);
        return time.matches()
                ? Option.number("", SHORTEST_TURN, LONGEST_TURN)
                        .accept("" + Integer.parseInt(time.group(1)) * (text.contains("m") ? 60 : 1))
                : Optional.empty();
    }

    private static Optional<String> handicap(String text) {
        List<Integer> numbers = Pattern.compile("\\d{1,4}")
                .matcher(text)
                .results()
                .map(number -> Integer.valueOf(number.group()))
                .toList();
        if (numbers.size() < 2 || numbers.size() > 3 || text.matches(".*(-\\d|\\d\\.\\d).*")) {
            return Optional.empty();
        }
        int cap = numbers.size() == 3 ? numbers.get(2) : Handicap.NO_CAP;
        boolean sound = numbers.get(0) <= 100
                && numbers.get(1) >= 100
                && numbers.get(1) <= Card.PERFECT
                && cap <= Handicap.NO_CAP;
        return sound ? Optional.of(numbers.get(0) + " " + numbers.get(1) + " " + cap) : Optional.empty();
    }
}
