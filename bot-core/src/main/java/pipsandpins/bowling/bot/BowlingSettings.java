package pipsandpins.bowling.bot;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.Handicap;
import pipsandpins.feature.Setting;
import pipsandpins.text.Words;

/** The handicap, and who may record games for others. */
final class BowlingSettings {

    private BowlingSettings() {}

    static List<Setting> all() {
        return List.of(
                new Setting(
                        "handicap",
                        List.of(),
                        (call, text) -> handicap(text),
                        (settings, words) -> show(settings.handicap(), words),
                        List.of(),
                        () -> Stream.of("90% of 200", "80% of 220", "70% of 210 cap 25")),
                new Setting(
                        "others",
                        List.of(),
                        (call, text) -> Setting.onOrOff(text).map(String::valueOf),
                        (settings, words) -> Setting.word(settings.recordForOthers(), words),
                        List.of(),
                        () -> Stream.of("on", "off")));
    }

    private static String show(Handicap handicap, Words words) {
        return words.plain(
                handicap.capped() ? "setting.handicap.capped" : "setting.handicap.value",
                handicap.percent(),
                handicap.basis(),
                handicap.cap());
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
