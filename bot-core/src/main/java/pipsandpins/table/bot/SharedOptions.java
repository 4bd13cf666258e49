package pipsandpins.table.bot;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Option;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Vocabulary;
import pipsandpins.feature.ListedGame;
import pipsandpins.table.bot.game.GameList;
import pipsandpins.table.bot.game.TableGame;
import pipsandpins.table.bot.records.ListedDiceGame;

/** The options of {@code /new} and {@code /hint}, to which each game adds its own. */
final class SharedOptions {
    private SharedOptions() {}

    static Option game(GameList games) {
        return ListedGame.option(ListedDiceGame.of(games));
    }

    /**
     * The options in order and each name once, with a range that covers all games'. A game's own is checked as {@link
     * OwnRanges}.
     */
    static Option[] merged(Stream<Option> options) {
        Map<String, Option> byName = new LinkedHashMap<>();
        options.forEach(option -> byName.merge(option.name(), option, SharedOptions::widest));
        return byName.values().toArray(Option[]::new);
    }

    private static Option widest(Option one, Option other) {
        if (one.type() != other.type()) {
            throw new IllegalStateException(
                    "Two games have an option “" + one.name() + "” of different types. Rename one of them.");
        }
        Map<String, String> synonyms = new HashMap<>(one.synonyms());
        synonyms.putAll(other.synonyms());
        return new Option(
                one.name(),
                one.type(),
                false,
                Math.min(one.min(), other.min()),
                Math.max(one.max(), other.max()),
                Stream.concat(one.choices().stream(), other.choices().stream())
                        .distinct()
                        .toList(),
                synonyms,
                one.content());
    }

    /** The game that the unchecked options name. */
    static Optional<TableGame<?>> named(GameList games, Map<String, String> given) {
        return Optional.ofNullable(given.get("game"))
                .flatMap(name -> Vocabulary.accept(game(games), name.strip()))
                .map(games::named);
    }

    /** An option that was given, and that is neither the game's name nor one of these. */
    static Optional<String> stray(Map<String, String> given, List<Option> taken) {
        return given.keySet().stream()
                .sorted()
                .filter(name -> !name.equals("game")
                        && taken.stream().noneMatch(option -> option.name().equals(name)))
                .findFirst();
    }

    static void refuseStray(Call call, TableGame<?> game, Map<String, String> given, List<Option> taken) {
        stray(given, taken).ifPresent(name -> {
            throw new Refusal("table.no-such-option", game.title(call.words()), name);
        });
    }
}
