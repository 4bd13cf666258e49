package pipsandpins.bowling.bot.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Career;
import pipsandpins.bowling.FirstBalls;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Handicap;
import pipsandpins.bowling.Marks;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.feature.Days;
import pipsandpins.feature.Ranking;
import pipsandpins.picture.Painter;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** One bowler's figures, with the arithmetic behind them. */
public final class BowlingStats {
    private static final int GAMES_CHARTED = 60;
    private static final int MOVING = 10;

    private final String name;
    private final Words words;
    private final IntFunction<Text> handicapForAverage;
    private final BowlerTotals totals;
    private final List<Bowled> games;

    private BowlingStats(
            Call call, User bowler, BowlerTotals totals, List<Bowled> games, IntFunction<Text> handicapForAverage) {
        name = Names.quote(bowler.name());
        words = call.words();
        this.totals = totals;
        this.games = games;
        this.handicapForAverage = handicapForAverage;
    }

    public static BowlingStats of(Call call, User bowler, Optional<GivesHandicaps.Given> inLeague) {
        Words words = call.words();
        return new BowlingStats(
                call,
                bowler,
                Careers.read(call, careers -> careers.of(bowler.id())),
                call.read(
                        BowlingBook.PART,
                        book -> book.lastTraditional(call.server(), bowler.id(), GAMES_CHARTED + MOVING - 1)),
                average -> inLeague.map(given -> words.text(
                                "stats.in-league",
                                handicap(given.rule(), given.average(), words),
                                Names.quote(given.league())))
                        .orElseGet(() -> handicap(BowlingSettings.handicap(call.settings()), average, words)));
    }

    /** The figures of one period. They leave out the handicap, which rests on all of a bowler's games. */
    public static BowlingStats in(Days days, Call call, User bowler) {
        List<Bowled> games = call.read(BowlingBook.PART, book -> {
            List<Bowled> since = new ArrayList<>();
            book.forEachSince(call.server(), bowler.id(), days.first(), since::add);
            return since;
        });
        games.removeIf(game -> days.last().isBefore(game.day()));
        BowlerTotals totals =
                BowlerTotals.none(BowlingSettings.handicap(call.settings()), Ranking.minimumGames(call.settings()));
        for (Bowled game : games) {
            totals = totals.plus(game);
        }
        return new BowlingStats(
                call,
                bowler,
                totals,
                games.stream()
                        .filter(game -> game.format() == Format.TRADITIONAL)
                        .toList(),
                average -> Text.EMPTY);
    }

    public Text text() {
        Career career = totals.career();
        Career.Sum sum = career.counted();
        Text otherFormats =
                totals.otherFormats() == 0 ? Text.EMPTY : words.text("stats.other-formats", totals.otherFormats());
        if (sum.games() == 0) {
            return otherFormats;
        }
        return Text.lines(
                words.text("stats.average", sum.average(), sum.pins(), sum.games()),
                Text.join(
                        " · ",
                        List.of(
                                career.high() == 0 ? Text.EMPTY : words.text("stats.high", career.high()),
                                career.highSeries() == 0
                                        ? Text.EMPTY
                                        : words.text("stats.series", career.highSeries()))),
                marks(),
                handicapForAverage.apply(sum.average()),
                otherFormats);
    }

    public Optional<Attachment> chart(Painter painter) {
        if (games.size() < 2) {
            return Optional.empty();
        }
        int first = Math.max(0, games.size() - GAMES_CHARTED);
        int last = games.size() - 1;
        return ChartPicture.of(
                painter,
                new Trend(
                        name,
                        words.plain("picture.average"),
                        words.plain("picture.moving", Math.min(MOVING, games.size())),
                        IntStream.rangeClosed(first, last)
                                .mapToObj(game -> average(games.subList(Math.max(0, game + 1 - MOVING), game + 1)))
                                .toList(),
                        IntStream.rangeClosed(first, last)
                                .mapToObj(game ->
                                        games.get(game).pins() / games.get(game).games())
                                .toList(),
                        IntStream.of(first, (first + last) / 2, last)
                                .distinct()
                                .mapToObj(
                                        game -> Objects.toString(games.get(game).day(), "–"))
                                .toList()));
    }

    private static double average(List<Bowled> games) {
        return (double) games.stream().mapToLong(Bowled::pins).sum()
                / games.stream().mapToLong(Bowled::games).sum();
    }

    private Text marks() {
        Marks marks = totals.marks();
        FirstBalls firstBalls = totals.firstBalls();
        return marks.games() == 0
                ? Text.EMPTY
                : Text.lines(
                        rate("stats.strikes", marks.strikes(), marks.fullRacks()),
                        rate("stats.spares", marks.spares(), marks.secondBalls()),
                        words.text("stats.first-ball", firstBalls.average()),
                        rate(
                                "stats.singles",
                                firstBalls.singles().made(),
                                firstBalls.singles().left()),
                        rate(
                                "stats.splits",
                                firstBalls.splits().made(),
                                firstBalls.splits().left()),
                        words.text("stats.clean", marks.cleanGames(), marks.games()));
    }

    private Text rate(String key, int made, int chances) {
        return chances == 0 ? Text.EMPTY : words.text(key, Math.round(100.0 * made / chances), made, chances);
    }

    private static Text handicap(Handicap handicap, int average, Words words) {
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
