package pipsandpins.bowling.bot.records;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import pipsandpins.bowling.Career;
import pipsandpins.bowling.GameKind;
import pipsandpins.chat.Button;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.engine.Settings;
import pipsandpins.feature.Category;
import pipsandpins.feature.ListedGame;
import pipsandpins.feature.Period;
import pipsandpins.feature.Ranking;
import pipsandpins.text.Words;

/** Bowling's rules, and the leaderboards of one kind of game. */
public record BowlingBoards(GameKind kind) implements ListedGame {
    public static final BowlingBoards ALL = new BowlingBoards(GameKind.ALL);
    public static final Category CATEGORY = new Category("bowling");

    private enum Measure {
        AVERAGE,
        HIGH,
        SERIES,
        HANDICAP
    }

    @Override
    public String key() {
        return kind == GameKind.ALL ? "bowling" : "bowling-" + Words.key(kind);
    }

    @Override
    public List<ListedGame> parts(Call call) {
        return Careers.read(call, Careers::ofBothKinds)
                ? Stream.of(GameKind.values())
                        .<ListedGame>map(BowlingBoards::new)
                        .toList()
                : List.of();
    }

    @Override
    public Category category() {
        return CATEGORY;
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
    public List<String> headlines() {
        return List.of("high", "average");
    }

    @Override
    public Function<String, Ranking> rankings(Call call, Period period) {
        Map<String, Career> careers = Careers.in(period.days(call.today()), kind, call);
        return key -> {
            Measure measure = Measure.valueOf(key.toUpperCase(Locale.ROOT));
            return new Ranking(
                    columns(measure),
                    careers.entrySet().stream()
                            .filter(bowler -> listed(bowler.getValue(), measure))
                            .map(bowler -> entry(bowler.getKey(), bowler.getValue(), measure, call.settings()))
                            .toList(),
                    footnote(measure, call.settings(), call.words()),
                    call.words().text("board.empty-bowling"));
        };
    }

    private static List<String> columns(Measure measure) {
        return switch (measure) {
            case AVERAGE -> List.of("average", "games");
            case HIGH -> List.of("high", "average");
            case SERIES -> List.of("series");
            case HANDICAP -> List.of("best", "handicap");
        };
    }

    private static boolean listed(Career career, Measure measure) {
        return switch (measure) {
            case AVERAGE -> career.counted().games() > 0;
            case HIGH, HANDICAP -> career.high() > 0;
            case SERIES -> career.highSeries() > 0;
        };
    }

    private static Ranking.Entry entry(String player, Career career, Measure measure, Settings settings) {
        Career.Sum sum = career.counted();
        Career.Best best = career.bestWithHandicap();
        return switch (measure) {
            case AVERAGE ->
                Ranking.Entry.of(player, sum.average(), sum.average(), sum.games())
                        .rankedIf(sum.games() >= Ranking.minimumGames(settings));
            case HIGH -> Ranking.Entry.of(player, career.high(), career.high(), sum.average());
            case SERIES -> Ranking.Entry.of(player, career.highSeries(), career.highSeries());
            case HANDICAP -> Ranking.Entry.of(player, best.score(), best.score(), best.handicap());
        };
    }

    private static Text footnote(Measure measure, Settings settings, Words words) {
        return switch (measure) {
            case AVERAGE -> words.text("board.minimum", Ranking.minimumGames(settings));
            case HIGH -> Text.EMPTY;
            case SERIES -> words.text("board.series");
            case HANDICAP ->
                words.text(
                        "board.handicap",
                        BowlingSettings.handicap(settings).percent(),
                        BowlingSettings.handicap(settings).basis());
        };
    }
}
