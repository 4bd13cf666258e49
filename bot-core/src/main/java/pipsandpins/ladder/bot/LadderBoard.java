package pipsandpins.ladder.bot;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import pipsandpins.chat.Button;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.feature.Interest;
import pipsandpins.feature.ListedGame;
import pipsandpins.feature.Period;
import pipsandpins.feature.Ranking;
import pipsandpins.ladder.Ladder;

/** The ladder's rules and leaderboard. */
public record LadderBoard() implements ListedGame {
    public static final String KEY = "ladder";
    public static final String MEASURE = "points";

    @Override
    public String key() {
        return KEY;
    }

    @Override
    public Interest interest() {
        return Interest.DICE;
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

    /** The overview shows it in full, above the games' lines. */
    @Override
    public List<String> headlines() {
        return List.of();
    }

    @Override
    public Period usualPeriod() {
        return Period.MONTH;
    }

    @Override
    public Function<String, Ranking> rankings(Call call, Period period) {
        Ladder ladder = new Ladders(call).of(period);
        return measure -> new Ranking(
                List.of(MEASURE),
                ladder.halves().entrySet().stream()
                        .map(each ->
                                Ranking.Entry.of(each.getKey(), each.getValue(), LadderLines.points(each.getValue())))
                        .toList(),
                call.words().text("ladder.how"),
                call.words().text("ladder.empty"));
    }
}
