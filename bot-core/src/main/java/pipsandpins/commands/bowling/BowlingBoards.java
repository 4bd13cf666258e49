package pipsandpins.commands.bowling;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pipsandpins.bowling.Handicap;
import pipsandpins.bowling.Tally;
import pipsandpins.chat.Button;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.engine.Settings;
import pipsandpins.feature.Pastime;
import pipsandpins.feature.Period;
import pipsandpins.feature.Ranking;
import pipsandpins.store.Store;
import pipsandpins.text.Words;

/** Bowling's rules and leaderboards. */
final class BowlingBoards implements Pastime {
    private enum Measure {
        AVERAGE,
        HIGH,
        SERIES,
        HANDICAP
    }

    @Override
    public String key() {
        return "bowling";
    }

    @Override
    public Text rules(Call call) {
        return call.words().text("rules.bowling");
    }

    @Override
    public Button starter(Call call) {
        return call.button("button.score-bowling", "lane");
    }

    @Override
    public List<String> measures() {
        return Stream.of(Measure.values()).map(Words::key).toList();
    }

    @Override
    public Headlines headlines() {
        return new Headlines(2, List.of("high", "average"));
    }

    @Override
    public Function<String, Ranking> rankings(Call call, Period period) {
        Map<String, Tally> tallies = tallies(call, period.days(call.today())::hold);
        return key -> {
            Measure measure = Measure.valueOf(key.toUpperCase(Locale.ROOT));
            return new Ranking(
                    columns(measure),
                    tallies.entrySet().stream()
                            .filter(bowler -> listed(bowler.getValue(), measure))
                            .map(bowler -> entry(bowler.getKey(), bowler.getValue(), measure, call.settings()))
                            .toList(),
                    footnote(measure, call.settings(), call.words()),
                    call.words().text("board.empty-bowling"));
        };
    }

    static Map<String, Tally> tallies(Call call, Predicate<@Nullable LocalDate> counts) {
        Handicap handicap = call.settings().handicap();
        int minimumGames = call.settings().minimumGames();

        return call.read(Store::bowling, book -> {
            Map<String, Tally> tallies = new HashMap<>();
            book.forEach(
                    call.server(),
                    row -> tallies.computeIfAbsent(row.bowled().player(), id -> new Tally(handicap, minimumGames))
                            .add(row.bowled(), counts.test(row.bowled().day())));
            return tallies;
        });
    }

    private static List<String> columns(Measure measure) {
        return switch (measure) {
            case AVERAGE -> List.of("average", "games");
            case HIGH -> List.of("high", "average");
            case SERIES -> List.of("series");
            case HANDICAP -> List.of("best", "handicap");
        };
    }

    private static boolean listed(Tally tally, Measure measure) {
        return switch (measure) {
            case AVERAGE -> tally.games() > 0;
            case HIGH, HANDICAP -> tally.high() > 0;
            case SERIES -> tally.highSeries() > 0;
        };
    }

    private static Ranking.Entry entry(String player, Tally tally, Measure measure, Settings settings) {
        return switch (measure) {
            case AVERAGE ->
                Ranking.Entry.of(player, tally.average(), tally.average(), tally.games())
                        .rankedIf(tally.games() >= settings.minimumGames());
            case HIGH -> Ranking.Entry.of(player, tally.high(), tally.high(), tally.average());
            case SERIES -> Ranking.Entry.of(player, tally.highSeries(), tally.highSeries());
            case HANDICAP ->
                Ranking.Entry.of(player, tally.highWithHandicap(), tally.highWithHandicap(), tally.handicapOfHigh());
        };
    }

    private static Text footnote(Measure measure, Settings settings, Words words) {
        return switch (measure) {
            case AVERAGE -> words.text("board.minimum", settings.minimumGames());
            case HIGH -> Text.EMPTY;
            case SERIES -> words.text("board.series");
            case HANDICAP ->
                words.text(
                        "board.handicap",
                        settings.handicap().percent(),
                        settings.handicap().basis());
        };
    }
}
