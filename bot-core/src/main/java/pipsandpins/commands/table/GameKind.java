package pipsandpins.commands.table;

import java.util.Locale;
import java.util.stream.Stream;
import pipsandpins.chat.Option;
import pipsandpins.games.GameList;
import pipsandpins.table.Play;
import pipsandpins.text.Words;

/**
 * The games of the first release.
 *
 * @deprecated {@link GameList} has all the games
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
                TableBoards.option(new GameList(Stream.of(values())
                                .map(kind -> GameList.standard().named(kind.key()))
                                .toList()))
                        .synonyms());
    }

    public String key() {
        return Words.key(this);
    }

    public String title(Words words) {
        return GameList.standard().named(key()).title(words);
    }

    public Play standard() {
        return GameList.standard().named(key()).standard();
    }
}
