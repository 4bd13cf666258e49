package pipsandpins.table.bot.records;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.table.Result;
import pipsandpins.table.bot.game.Measure;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.table.bot.game.TableGame;
import pipsandpins.text.Words;

/** The one line about a record that a finished game has broken. A first result beats nothing, so it is no news. */
public final class TableRecords {
    /** The figures that can be records. If a game breaks several, the first is announced. */
    enum Mark {
        HIGH(Measure.HIGH, DiceNews.Figure.SCORE, "record.game"),
        ROUNDS(Measure.ROUNDS, DiceNews.Figure.ROUNDS, "record.rounds"),
        TURN(Measure.TURN, DiceNews.Figure.BEST_TURN, "record.turn");

        final DiceNews.Figure figure;
        private final Measure measure;
        private final String sentence;

        Mark(Measure measure, DiceNews.Figure figure, String sentence) {
            this.measure = measure;
            this.figure = figure;
            this.sentence = sentence;
        }

        static Stream<Mark> of(TableGame<?> game) {
            return Stream.of(values()).filter(mark -> game.measures().contains(mark.measure));
        }

        Text text(TableGame<?> game, int value, Words words) {
            return words.text(words.wordingOf(game.family(), sentence), value);
        }

        /** Higher is better, and 0 is none. */
        int of(DiceResults.Best figures) {
            return switch (this) {
                case HIGH -> figures.highScore();
                case ROUNDS -> -figures.fewestRounds();
                case TURN -> figures.bestTurn();
            };
        }
    }

    private TableRecords() {}

    /** Ask before the results are saved. */
    public static Text line(Call call, TableGame<?> game, ShownTable shown, List<Result> results) {
        if (results.isEmpty()) {
            return Text.EMPTY;
        }
        return call.read(DiceResults.PART, stored -> {
            DiceResults.Best server = stored.serverBest(call.server(), game.key());
            return broken(game, shown, results, "record.server", player -> server)
                    .or(() -> broken(
                            game,
                            shown,
                            results,
                            "record.personal",
                            player -> stored.personalBest(call.server(), game.key(), player)))
                    .orElse(Text.EMPTY);
        });
    }

    private static Optional<Text> broken(
            TableGame<?> game,
            ShownTable shown,
            List<Result> results,
            String sentence,
            Function<String, DiceResults.Best> toBeat) {
        Words words = shown.words();

        return Mark.of(game)
                .flatMap(mark -> results.stream()
                        .filter(result -> mark.of(figures(result)) != 0)
                        .sorted(Comparator.comparingInt(result -> -mark.of(figures(result))))
                        .filter(result -> beats(mark.of(figures(result)), mark.of(toBeat.apply(result.player()))))
                        .map(result -> words.text(
                                sentence,
                                shown.names().full(shown.table().indexOf(result.player())),
                                mark.text(game, Math.abs(mark.of(figures(result))), words))))
                .findFirst();
    }

    private static boolean beats(int figure, int record) {
        return record != 0 && figure > record;
    }

    private static DiceResults.Best figures(Result result) {
        return new DiceResults.Best(
                Objects.requireNonNullElse(result.rounds(), 0),
                Objects.requireNonNullElse(result.bestTurn(), 0),
                Objects.requireNonNullElse(result.score(), 0));
    }
}
