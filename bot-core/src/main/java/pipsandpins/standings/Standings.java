package pipsandpins.standings;

import java.util.List;
import java.util.stream.Stream;
import pipsandpins.chat.Button;
import pipsandpins.chat.Option;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.feature.Feature;
import pipsandpins.feature.HasSettings;
import pipsandpins.feature.HasStarters;
import pipsandpins.feature.HasStats;
import pipsandpins.feature.ListedGame;
import pipsandpins.feature.Ranking;
import pipsandpins.feature.Setting;
import pipsandpins.picture.Painter;

/** The leaderboards and statistics of the given features. It stores nothing of its own. */
public record Standings(List<ListedGame> games, List<HasStats> stats, Painter painter)
        implements Feature, HasSettings, HasStarters {
    private static final int MOST_MINIMUM_GAMES = 100;

    @Override
    public String topic() {
        return "results";
    }

    @Override
    public List<Command> commands() {
        return List.of(new LeaderboardCommand(games), new StatsCommand(painter, stats));
    }

    @Override
    public List<Setting> settings() {
        return List.of(new Setting(
                Ranking.MINIMUM_GAMES,
                List.of("minimumgames"),
                (call, text) -> Option.number("", 1, MOST_MINIMUM_GAMES).accept(text),
                (settings, words) -> "" + Ranking.minimumGames(settings),
                List.of(MOST_MINIMUM_GAMES),
                () -> Stream.of("1", "3", "5", "10")));
    }

    @Override
    public List<Button> starters(Call call) {
        return List.of(call.button("button.leaderboard", "leaderboard"));
    }
}
