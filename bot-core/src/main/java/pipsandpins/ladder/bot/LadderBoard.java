package pipsandpins.ladder.bot;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import pipsandpins.chat.Button;
import pipsandpins.chat.Text;
import pipsandpins.dice.bot.DiceFeature;
import pipsandpins.engine.Call;
import pipsandpins.feature.Category;
import pipsandpins.feature.ListedGame;
import pipsandpins.feature.Period;
import pipsandpins.feature.Ranking;
import pipsandpins.ladder.Ladder;

/** The ladder's rules and leaderboard. */
record LadderBoard(LadderFeature ladder) implements ListedGame {
    private static final String KEY = "ladder";
    private static final String MEASURE = "points";

    @Override
    public String key() {
        return KEY;
    }

    @Override
    public Category category() {
        return DiceFeature.CATEGORY;
    }

    @Override
    public Text rules(Call call) {
        return call.words().text("rules.ladder", Ladder.MOST_A_DAY);
    }

    @Override
    public Button starter(Call call) {
        return call.button("button.ladder", "leaderboard", KEY, MEASURE.toUpperCase(Locale.ROOT), usualPeriod(), 0);
    }

    @Override
    public List<String> measures() {
        return List.of(MEASURE);
    }

    @Override
    public List<String> headlines() {
        return List.of();
    }

    @Override
    public boolean headsTheOverview() {
        return true;
    }

    @Override
    public Text champion(Call call) {
        return ladder.lines(call, call.words()).champion();
    }

    @Override
    public Period usualPeriod() {
        return Period.MONTH;
    }

    @Override
    public Function<String, Ranking> rankings(Call call, Period period) {
        Ladder points = ladder.ladders(call).of(period);
        return measure -> new Ranking(
                List.of(MEASURE),
                points.halves().entrySet().stream()
                        .map(each ->
                                Ranking.Entry.of(each.getKey(), each.getValue(), LadderLines.points(each.getValue())))
                        .toList(),
                call.words().text("ladder.how"),
                call.words().text("ladder.empty"));
    }
}
