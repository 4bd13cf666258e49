package pipsandpins.commands.table;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.store.DiceResults;
import pipsandpins.store.Sitting;
import pipsandpins.table.Result;
import pipsandpins.table.Seat;
import pipsandpins.table.Table;
import pipsandpins.text.Words;

/** The one line about a record that a finished game has broken. */
final class NewRecords {
    private NewRecords() {}

    /** Ask before the results are saved. A first result beats nothing, so it is no news. */
    static Text line(Call call, Sitting sitting, List<Result> results) {
        List<Result> counting = results.stream()
                .filter(result -> result.bestTurn() != null)
                .sorted(Comparator.comparing(result -> -requireNonNull(result.bestTurn())))
                .toList();
        if (counting.isEmpty()) {
            return Text.EMPTY;
        }
        String game = sitting.table().game();
        Words words = call.wordsFor(sitting.language());
        return call.read(store -> {
            DiceResults.Best server = store.results().serverBest(call.server(), game);
            Function<Result, Optional<Text>> personal = result -> broken(
                    result,
                    store.results().personalBest(call.server(), game, result.player()),
                    "record.personal",
                    sitting.table(),
                    words);
            return broken(counting.get(0), server, "record.server", sitting.table(), words)
                    .or(() -> counting.stream()
                            .map(personal)
                            .flatMap(Optional::stream)
                            .findFirst())
                    .orElse(Text.EMPTY);
        });
    }

    private static Optional<Text> broken(Result result, DiceResults.Best best, String key, Table table, Words words) {
        String name = new SeatNames(table, words)
                .full(table.seats().stream().map(Seat::id).toList().indexOf(result.player()));
        Integer rounds = result.rounds();
        int turn = requireNonNull(result.bestTurn());
        if (rounds != null && rounds < best.fewestRounds()) {
            return Optional.of(words.text(key, name, words.text("record.rounds", rounds)));
        }
        return best.bestTurn() > 0 && turn > best.bestTurn()
                ? Optional.of(words.text(key, name, words.text("record.turn", turn)))
                : Optional.empty();
    }
}
