package pipsandpins.table.bot;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.OwnRanges;
import pipsandpins.engine.PrivateViews;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Vocabulary;
import pipsandpins.table.Pace;
import pipsandpins.table.Play;
import pipsandpins.table.Together;
import pipsandpins.table.bot.game.TableGame;
import pipsandpins.table.bot.moves.Seating;
import pipsandpins.table.bot.moves.TableActions;
import pipsandpins.text.Words;

/** Opens a table. */
final class NewCommand extends TableCommand {
    private static final String TOGETHER = "together";
    private static final Option PACE =
            Option.choice("pace", List.of(Words.key(Pace.NORMAL), Words.key(Pace.SLOW), TOGETHER), Map.of());

    NewCommand(TableActions actions) {
        super(
                actions,
                declared(
                                "new",
                                SharedOptions.merged(Stream.of(
                                                Stream.of(SharedOptions.game(actions.games())),
                                                actions.games().all().stream().flatMap(game -> game.options().stream()),
                                                Stream.of(PACE))
                                        .flatMap(options -> options)))
                        .asFavourite());
    }

    @Override
    public Optional<OwnRanges> ranges(Call call, Map<String, String> given) {
        TableGame<?> game = game(call, given);
        // Otherwise another game's range would be held against an option that this one lacks.
        SharedOptions.named(actions.games(), given).ifPresent(named -> refuseStray(call, named, given));
        return Optional.of(new OwnRanges(game.key(), game.options()));
    }

    private TableGame<?> game(Call call, Map<String, String> given) {
        return SharedOptions.named(actions.games(), given)
                .orElseGet(() -> actions.games().usual(call.settings()));
    }

    @Override
    public Reply run(Call call) {
        TableGame<?> game = game(call, call.arguments().values());
        refuseStray(call, game, call.arguments().values());
        return open(call, game, game.start(call.arguments()));
    }

    private static void refuseStray(Call call, TableGame<?> game, Map<String, String> given) {
        SharedOptions.refuseStray(
                call,
                game,
                given,
                Stream.concat(game.options().stream(), Stream.of(PACE)).toList());
    }

    /** A game's button on the first screen. */
    @Override
    public Reply press(Call call, ButtonData data) {
        TableGame<?> game = actions.games()
                .named(SharedOptions.game(actions.games()).accept(data.text(0)).orElseThrow(ButtonData::unknown));
        return open(call, game, game.standard());
    }

    private Reply open(Call call, TableGame<?> game, Play rules) {
        boolean together = call.arguments().text(PACE.name()).equals(Optional.of(TOGETHER));
        if (together && game.allAtOnce().isEmpty()) {
            throw new Refusal(
                    "together.not-this-game",
                    game.title(call.words()),
                    actions.games().all().stream()
                            .filter(other -> other.allAtOnce().isPresent())
                            .map(other -> other.title(call.words()))
                            .collect(joining(", ")));
        }
        PrivateViews.keepTypedMovesHere(call);
        return seating.open(
                actions.tables().inChannel(call),
                Seating.newTable(call, game, together ? Together.of(rules) : rules),
                together
                        ? Pace.NORMAL
                        : call.arguments().choice(PACE.name(), Pace.class).orElse(Pace.NORMAL));
    }

    /** Every name of every game opens it. */
    @Override
    public Map<String, String> shortcuts() {
        Option game = SharedOptions.game(actions.games());
        Map<String, String> shortcuts = new HashMap<>(game.synonyms());
        game.choices().forEach(key -> Vocabulary.spellings(game, key).forEach(name -> shortcuts.put(name, key)));
        return shortcuts;
    }
}
