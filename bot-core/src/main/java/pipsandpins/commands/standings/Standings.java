package pipsandpins.commands.standings;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import pipsandpins.chat.Button;
import pipsandpins.chat.Option;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.feature.Feature;
import pipsandpins.feature.ListedGame;
import pipsandpins.feature.Setting;
import pipsandpins.picture.Painter;
import pipsandpins.store.Change;
import pipsandpins.store.Reads;

/** The leaderboards and statistics of the given features. It stores nothing of its own. */
public record Standings(List<Feature> features, Painter painter) implements Feature {
    private static final int MOST_MINIMUM_GAMES = 100;

    @Override
    public String topic() {
        return "results";
    }

    @Override
    public List<Command> commands() {
        return List.of(new LeaderboardCommand(ListedGame.of(features)), new StatsCommand(painter, features));
    }

    @Override
    public List<Setting> settings() {
        return List.of(new Setting(
                "mingames",
                List.of("minimumgames"),
                (call, text) -> Option.number("", 1, MOST_MINIMUM_GAMES).accept(text),
                (settings, words) -> "" + settings.minimumGames(),
                List.of(MOST_MINIMUM_GAMES),
                () -> Stream.of("1", "3", "5", "10")));
    }

    @Override
    public List<Button> starters(Call call) {
        return List.of(call.button("button.leaderboard", "leaderboard"));
    }

    @Override
    public Change forget(Call call, String player) {
        return Change.NONE;
    }

    @Override
    public Change prune(Reads reads, Instant now) {
        return Change.NONE;
    }
}
