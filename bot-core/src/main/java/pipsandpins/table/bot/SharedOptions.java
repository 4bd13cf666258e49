package pipsandpins.table.bot;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Option;
import pipsandpins.engine.Arguments;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.game.TableGame;

/** The options of a command that each game adds to. */
final class SharedOptions {
    private SharedOptions() {}

    /** In order, and each name once. */
    static Option[] merged(Stream<Option> options) {
        Map<String, Option> byName = new LinkedHashMap<>();
        options.forEach(option -> byName.putIfAbsent(option.name(), option));
        return byName.values().toArray(Option[]::new);
    }

    /** An option that was given, and that is neither the game's name nor one of these. */
    static Optional<String> stray(Arguments given, List<Option> taken) {
        return given.values().keySet().stream()
                .sorted()
                .filter(name -> !name.equals("game")
                        && taken.stream().noneMatch(option -> option.name().equals(name)))
                .findFirst();
    }

    static void refuseStray(Call call, TableGame game, List<Option> taken) {
        stray(call.arguments(), taken).ifPresent(name -> {
            throw new Refusal("table.no-such-option", game.title(call.words()), name);
        });
    }
}
