package pipsandpins.bowling.bot.records;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.Handicap;
import pipsandpins.engine.Settings;
import pipsandpins.feature.Setting;
import pipsandpins.text.Words;

/** The handicap, and who may record games for others. */
public final class BowlingSettings {

    private static final String HANDICAP = "handicap";
    private static final String OTHERS = "others";

    private BowlingSettings() {}

    public static List<Setting> all() {
        return List.of(
                new Setting(
                        HANDICAP,
                        List.of(),
                        (call, text) -> storedHandicap(text),
                        (settings, words) -> show(handicap(settings), words),
                        List.of(),
                        () -> Stream.of("90% of 200", "80% of 220", "70% of 210 cap 25")),
                new Setting(
                        OTHERS,
                        List.of(),
                        (call, text) -> Setting.onOrOff(text).map(String::valueOf),
                        (settings, words) -> Setting.word(recordForOthers(settings), words),
                        List.of(),
                        () -> Stream.of("on", "off")));
    }

    /** Stored as percent, basis and cap with spaces between. */
    public static Handicap handicap(Settings settings) {
        return settings.get(HANDICAP)
                .map(value -> Stream.of(value.split(" ")).map(Integer::valueOf).toList())
                .map(parts -> new Handicap(parts.get(0), parts.get(1), parts.get(2)))
                .orElse(Handicap.STANDARD);
    }

    /** Whether members, and not just admins, may record games for others. */
    static boolean recordForOthers(Settings settings) {
        return settings.get(OTHERS).map(Boolean::valueOf).orElse(true);
    }

    private static String show(Handicap handicap, Words words) {
        return words.plain(
                handicap.capped() ? "setting.handicap.capped" : "setting.handicap.value",
                handicap.percent(),
                handicap.basis(),
                handicap.cap());
    }

    private static Optional<String> storedHandicap(String text) {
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
