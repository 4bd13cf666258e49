package pipsandpins.commands.standings;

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
import pipsandpins.feature.Pastime;
import pipsandpins.feature.Period;

/** The top of every game played here, or one board page by page. */
public record LeaderboardCommand(List<Pastime> pastimes) implements Command {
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

    /** @deprecated say which games to rank */
    @Deprecated
    public LeaderboardCommand() {
        this(Pastime.of(pipsandpins.bot.FirstRelease.features()));
    }

    @Override
    public Declaration declaration() {
        List<String> measures = pastimes.stream()
                .flatMap(pastime -> pastime.measures().stream())
                .distinct()
                .toList();
        return Declaration.of(
                        "leaderboard",
                        Declaration.Access.ANYONE,
                        Pastime.option(pastimes),
                        Option.choice("by", measures, MEASURES),
                        Option.choice("period", Period.values(), Map.of("alltime", "all")))
                .alias("top")
                .asFavourite();
    }

    @Override
    public Reply run(Call call) {
        LeaderboardView view = new LeaderboardView(
                call, call.arguments().choice("period", Period.class).orElse(Period.ALL));
        Optional<String> by = call.arguments().text("by");
        return call.arguments()
                .text("game")
                .flatMap(key -> Pastime.named(key, pastimes))
                .or(() -> by.map(measure -> rankedBy(measure, call)))
                .map(pastime -> view.board(
                        Reply.Simply.PUBLIC,
                        pastime,
                        by.orElse(pastime.measures().get(0)),
                        0))
                .orElseGet(() -> view.overview(pastimes));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        if (data.values().isEmpty()) {
            return run(call);
        }
        return new LeaderboardView(call, data.choice(2, Period.class))
                .board(
                        Reply.Simply.REPLACING,
                        Pastime.named(data.text(0), pastimes).orElseThrow(ButtonData::unknown),
                        data.text(1).toLowerCase(Locale.ROOT),
                        data.number(3, 0, Integer.MAX_VALUE));
    }

    /** The server's usual game if it has this measure, or else the game to which the measure matters most. */
    private Pastime rankedBy(String measure, Call call) {
        Pastime usual = call.settings()
                .get("game")
                .flatMap(key -> Pastime.named(key, pastimes))
                .orElse(pastimes.get(0));
        return pastimes.stream()
                .filter(pastime -> pastime.measures().contains(measure))
                .min(Comparator.comparingInt(pastime ->
                        pastime.equals(usual) ? -1 : pastime.measures().indexOf(measure)))
                .orElseThrow();
    }
}
