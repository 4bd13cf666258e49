package pipsandpins.standings;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Weight;
import pipsandpins.feature.ListedGame;
import pipsandpins.feature.Period;

/** The ladder and each game's leader, or one board page by page. */
record LeaderboardCommand(List<ListedGame> listed) implements Command {
    private static final Map<String, String> MEASURES = Map.of(
            "winrate",
            "rate",
            "expectation",
            "edge",
            "bestturn",
            "turn",
            "avg",
            "average",
            "highgame",
            "high",
            "highscore",
            "high",
            "highseries",
            "series",
            "hcp",
            "handicap");

    @Override
    public Declaration declaration() {
        List<String> measures = listed.stream()
                .flatMap(game -> game.measures().stream())
                .distinct()
                .toList();
        return Declaration.of(
                        "leaderboard",
                        Declaration.Access.ANYONE,
                        ListedGame.option(listed),
                        Option.choice("by", measures, MEASURES),
                        Period.OPTION)
                .alias("top")
                .asFavourite();
    }

    @Override
    public Weight weight() {
        return Weight.HEAVY;
    }

    @Override
    public Reply run(Call call) {
        Optional<Period> period = call.arguments().choice("period", Period.class);
        Optional<String> by = call.arguments().text("by");
        return call.arguments()
                .text("game")
                .flatMap(key -> ListedGame.named(key, listed))
                .or(() -> by.map(measure -> rankedBy(measure, call)))
                .map(game -> new LeaderboardView(call, period.orElse(game.usualPeriod()))
                        .board(
                                Reply.Simply.PUBLIC,
                                game,
                                by.orElse(game.measures().get(0)),
                                0))
                .orElseGet(() -> new Overview(call, period).of(listed));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        if (data.values().isEmpty()) {
            return run(call);
        }
        return new LeaderboardView(call, data.choice(2, Period.class))
                .board(
                        Reply.Simply.REPLACING,
                        ListedGame.named(data.text(0), listed)
                                .or(() -> ListedGame.named(
                                        data.text(0),
                                        listed.stream()
                                                .flatMap(game -> game.parts(call).stream())
                                                .toList()))
                                .orElseThrow(ButtonData::unknown),
                        data.text(1).toLowerCase(Locale.ROOT),
                        data.number(3, 0, Integer.MAX_VALUE));
    }

    /** The server's default game if it has this measure, or else the game that lists the measure earliest. */
    private ListedGame rankedBy(String measure, Call call) {
        ListedGame usual = call.settings()
                .get("game")
                .flatMap(key -> ListedGame.named(key, listed))
                .orElse(listed.get(0));
        return listed.stream()
                .filter(game -> game.measures().contains(measure))
                .min(Comparator.comparingInt(
                        game -> game.equals(usual) ? -1 : game.measures().indexOf(measure)))
                .orElseThrow();
    }
}
