package pipsandpins.commands.table;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pipsandpins.chat.Option;
import pipsandpins.feature.Setting;
import pipsandpins.games.GameList;

/** How long a turn may take, and which game is the usual one. */
final class TableSettings {
    private static final int SHORTEST_TURN = 1;
    private static final int LONGEST_TURN = 86_400;
    private static final Pattern SECONDS = Pattern.compile("(\\d{1,5}) ?(s|sec|seconds?|m|min|minutes?)?");

    private TableSettings() {}

    static List<Setting> all(GameList games) {
        Option game = TableBoards.option(games);
        return List.of(
                new Setting(
                        "turn",
                        List.of("turntime", "turnseconds"),
                        TableSettings::seconds,
                        (settings, words) -> settings.turnTime().isZero()
                                ? "off"
                                : settings.turnTime().toSeconds() + " s",
                        List.of(SHORTEST_TURN, LONGEST_TURN)),
                new Setting(
                        "game",
                        List.of("defaultgame"),
                        game::accept,
                        (settings, words) -> games.usual(settings).key(),
                        List.of(String.join(", ", game.choices()))));
    }

    private static Optional<String> seconds(String text) {
        if (text.equals("off") || text.equals("0")) {
            return Optional.of("0");
        }
        Matcher time = SECONDS.matcher(text);
        return time.matches()
                ? Option.number("", SHORTEST_TURN, LONGEST_TURN)
                        .accept("" + Integer.parseInt(time.group(1)) * (text.contains("m") ? 60 : 1))
                : Optional.empty();
    }
}
