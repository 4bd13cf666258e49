package pipsandpins.commands.table;

import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pipsandpins.chat.Option;
import pipsandpins.table.Play;
import pipsandpins.text.Words;

/**
 * The games of the first release.
 *
 * @deprecated the bot has more, which {@code /new} lists
 */
@Deprecated
public enum GameKind {
    DICE100,
    PIG,
    PICK,
    TWOS;

    public static final String BOWLING = "bowling";

    public static GameKind named(String key) {
        return valueOf(key.toUpperCase(Locale.ROOT));
    }

    /** An option named "game" that takes each of these, and bowling too if asked. */
    public static Option option(boolean bowling) {
        return Option.choice(
                "game",
                Stream.concat(Stream.of(values()).map(GameKind::key), bowling ? Stream.of(BOWLING) : Stream.empty())
                        .toList(),
                DiceTable.listedDiceGames().all().stream()
                        .filter(game ->
                                Stream.of(values()).anyMatch(kind -> kind.key().equals(game.key())))
                        .flatMap(game -> game.synonyms().stream().map(name -> Map.entry(name, game.key())))
                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    public String key() {
        return Words.key(this);
    }

    public String title(Words words) {
        return DiceTable.listedDiceGames().named(key()).title(words);
    }

    public Play standard() {
        return DiceTable.listedDiceGames().named(key()).standard();
    }
}
