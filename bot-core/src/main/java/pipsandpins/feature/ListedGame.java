package pipsandpins.feature;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import pipsandpins.chat.Button;
import pipsandpins.chat.Option;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.text.UniqueNames;

/** A game as {@code /rules} and {@code /leaderboard} know it. Its title is the sentence {@code game.<key>}. */
public interface ListedGame {
    String key();

    /** The key of the game that this is a variant of, or else its own. */
    default String family() {
        return key();
    }

    Category category();

    /** Other names, in lower case and without spaces or hyphens. */
    default List<String> synonyms() {
        return List.of();
    }

    Text rules(Call call);

    /** The button that starts it. */
    Button starter(Call call);

    /** Present for a solved game. */
    default Optional<Puzzles> puzzles() {
        return Optional.empty();
    }

    /** What it can be ranked by, the main one first. */
    List<String> measures();

    /** The overview names its leader by the first of these measures that has one. */
    List<String> headlines();

    /** Whether the overview shows the top of its board, under the sentence {@code <key>.heading}, above the others' lines. */
    default boolean headsTheOverview() {
        return false;
    }

    /** A line under that board on who won the period before. */
    default Text champion(Call call) {
        return Text.EMPTY;
    }

    /** What its board covers unless a period is named. */
    default Period usualPeriod() {
        return Period.ALL;
    }

    /** Reads the period's results once, and ranks them by any of the measures. */
    Function<String, Ranking> rankings(Call call, Period period);

    /** Boards of some of its results, and of them all, for its board to switch between. Each has the button {@code button.part.<key>}. */
    default List<ListedGame> parts(Call call) {
        return List.of();
    }

    /** An option named "game" that takes any of these. */
    static Option option(List<? extends ListedGame> listed) {
        Map<String, String> synonyms = new HashMap<>();
        UniqueNames names = new UniqueNames("game name");
        listed.forEach(game -> names.claim(game.key(), game.synonyms()));
        listed.forEach(game -> game.synonyms().forEach(name -> synonyms.put(name, game.key())));
        return Option.choice("game", listed.stream().map(ListedGame::key).toList(), synonyms);
    }

    static List<ListedGame> of(List<HasGames> features) {
        return features.stream()
                .flatMap(feature -> feature.listedGames().stream())
                .toList();
    }

    static Optional<ListedGame> named(String key, List<ListedGame> listed) {
        return listed.stream().filter(game -> game.key().equals(key)).findFirst();
    }
}
