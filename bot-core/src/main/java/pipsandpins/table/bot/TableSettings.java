package pipsandpins.table.bot;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pipsandpins.chat.Option;
import pipsandpins.engine.Vocabulary;
import pipsandpins.feature.Setting;
import pipsandpins.table.bot.game.GameList;
import pipsandpins.table.bot.game.TurnTime;
import pipsandpins.text.Words;

/** How long a turn may take, and which game is the usual one. */
final class TableSettings {
    private static final int SHORTEST_TURN = 1;
    private static final int LONGEST_TURN = 86_400;
    private static final Pattern SECONDS = Pattern.compile(
            "(\\d{1,5}) ?(?:" + Words.anyOf("typed.seconds") + "|(" + Words.anyOf("typed.minutes") + "))?");

    private TableSettings() {}

    static List<Setting> all(GameList games) {
        Option game = SharedOptions.game(games);
        return List.of(
                new Setting(
                        TurnTime.SETTING,
                        List.of("turntime", "turnseconds"),
                        (call, text) -> seconds(text),
                        (settings, words) -> TurnTime.of(settings).isZero()
                                ? Setting.word(false, words)
                                : TurnTime.of(settings).toSeconds() + " s",
                        List.of(SHORTEST_TURN, LONGEST_TURN),
                        () -> Stream.of("30 s", "1 min", "2 min", "5 min", "off")),
                new Setting(
                        "game",
                        List.of("defaultgame"),
                        (call, text) -> Vocabulary.accept(game, text),
                        (settings, words) -> games.usual(settings).title(words).toLowerCase(Locale.ROOT),
                        List.of(String.join(", ", game.choices())),
                        game.choices()::stream));
    }

    private static Optional<String> seconds(String text) {
        if (text.equals("0") || Setting.onOrOff(text).equals(Optional.of(false))) {
            return Optional.of("0");
        }
        Matcher time = SECONDS.matcher(text);
        return time.matches()
                ? Option.number("", SHORTEST_TURN, LONGEST_TURN)
                        .accept("" + Integer.parseInt(time.group(1)) * (time.group(2) == null ? 1 : 60))
                : Optional.empty();
    }
}
