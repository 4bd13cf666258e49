package pipsandpins.commands.bowling;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Handicap;
import pipsandpins.bowling.Marks;
import pipsandpins.bowling.Tally;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.picture.Painter;
import pipsandpins.store.BowlingBook;
import pipsandpins.store.Store;
import pipsandpins.text.Words;

/** One bowler's figures, with the arithmetic behind them. */
final class BowlingStats {
    private final Words words;
    private final Handicap handicap;
    private final Tally tally;
    private final List<Bowled> results;
    private final List<Double> averages = new ArrayList<>();

    BowlingStats(Call call, User bowler) {
        words = call.words();
        handicap = call.settings().handicap();
        tally = new Tally(handicap, call.settings().minimumGames());
        results = call.read(Store::bowling, book -> book.of(call.server(), bowler.id())).stream()
                .map(BowlingBook.Row::bowled)
                .toList();
        for (Bowled result : traditional()) {
            tally.add(result, true);
            averages.add((double) tally.pins() / tally.games());
        }
    }

    Text text() {
        int others = results.size() - averages.size();
        Text otherFormats = others == 0 ? Text.EMPTY : words.text("stats.other-formats", others);
        if (averages.isEmpty()) {
            return otherFormats;
        }
        return Text.lines(
                words.text("stats.average", tally.average(), tally.pins(), tally.games()),
                Text.join(
                        " · ",
                        List.of(
                                tally.high() == 0 ? Text.EMPTY : words.text("stats.high", tally.high()),
                                tally.highSeries() == 0 ? Text.EMPTY : words.text("stats.series", tally.highSeries()))),
                marks(),
                handicap(),
                otherFormats);
    }

    Optional<Attachment> chart(Painter painter) {
        List<Bowled> games = traditional();
        return games.size() < 2
                ? Optional.empty()
                : painter.chart(
                        words.plain("picture.average"),
                        averages,
                        label(games.get(0), games.get(0).games()),
                        label(games.get(games.size() - 1), tally.games()));
    }

    private String label(Bowled game, int number) {
        return game.day() == null
                ? words.plain("picture.game", number)
                : game.day().toString();
    }

    private List<Bowled> traditional() {
        return results.stream()
                .filter(result -> result.format() == Format.TRADITIONAL)
                .toList();
    }

    private Text marks() {
        Marks marks = Marks.NONE;
        for (Bowled result : traditional()) {
            marks = result.card().map(marks::plus).orElse(marks);
        }
        return marks.games() == 0
                ? Text.EMPTY
                : Text.lines(
                        rate("stats.strikes", marks.strikes(), marks.fullRacks()),
                        rate("stats.spares", marks.spares(), marks.secondBalls()),
                        words.text("stats.clean", marks.cleanGames(), marks.games()));
    }

    private Text rate(String key, int made, int chances) {
        return chances == 0 ? Text.EMPTY : words.text(key, Math.round(100.0 * made / chances), made, chances);
    }

    private Text handicap() {
        int average = tally.average();
        if (average >= handicap.basis()) {
            return words.text("stats.scratch", handicap.basis());
        }
        return words.text(
                handicap.uncapped(average) > handicap.cap() ? "stats.handicap-capped" : "stats.handicap",
                handicap.forAverage(average),
                handicap.basis(),
                average,
                handicap.percent(),
                handicap.uncapped(average));
    }
}
