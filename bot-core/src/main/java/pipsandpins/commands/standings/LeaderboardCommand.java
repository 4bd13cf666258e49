package pipsandpins.commands.standings;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.commands.table.GameKind;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.text.Words;

/** The top of every game played here, or one board page by page. */
public record LeaderboardCommand() implements Command {
    private static final int PAGE = 10;
    private static final int PODIUM = 3;
    private static final int BUTTONS_A_ROW = 3;
    private static final Option GAME = GameKind.option(true);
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
            "highseries",
            "series",
            "hcp",
            "handicap");

    @Override
    public Declaration declaration() {
        return Declaration.of(
                        "leaderboard",
                        Declaration.Access.ANYONE,
                        GAME,
                        Option.choice("by", Measure.values(), MEASURES),
                        Option.choice("period", Span.values(), Map.of("alltime", "all")))
                .alias("top");
    }

    @Override
    public Reply run(Call call) {
        Span span = call.arguments().choice("period", Span.class).orElse(Span.ALL);
        Optional<Measure> by = call.arguments().choice("by", Measure.class);
        Optional<String> game = call.arguments()
                .text("game")
                .or(() -> by.map(measure ->
                        measure.bowling() ? GameKind.BOWLING : call.settings().game()));
        return game.isEmpty()
                ? overview(call, span)
                : board(
                        call,
                        Reply.Simply.PUBLIC,
                        game.get(),
                        by.orElse(Measure.of(game.get()).get(0)),
                        span,
                        0);
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return board(
                call,
                Reply.Simply.REPLACING,
                GAME.accept(data.text(0)).orElseThrow(ButtonData::unknown),
                data.choice(1, Measure.class),
                data.choice(2, Span.class),
                data.number(3, 0, Integer.MAX_VALUE));
    }

    private static Reply overview(Call call, Span span) {
        Words words = call.words();
        Standings standings = new Standings(call, span);
        RankingView view = new RankingView(call);
        List<Text> lines =
                new ArrayList<>(List.of(words.text("board.overview", words.text("period." + Words.key(span)))));
        List<Button> games = new ArrayList<>();
        for (String game : GAME.choices()) {
            List<Measure> shown = headlines(standings, game);
            shown.forEach(measure -> lines.add(Text.lines(
                    words.text(
                            "board.section", words.text("game." + game), words.text("measure." + Words.key(measure))),
                    view.table(standings.ranking(game, measure), 0, PODIUM))));
            shown.stream()
                    .findFirst()
                    .ifPresent(first -> games.add(button(words.plain("game." + game), game, first, span, 0)));
        }
        return games.isEmpty()
                ? Reply.publicly(words.text("board.empty"))
                : Reply.publicly(Text.lines(lines)).withRows(games, BUTTONS_A_ROW);
    }

    /** At most two boards a game, of those that have anyone on them, so that all fit one message. */
    private static List<Measure> headlines(Standings standings, String game) {
        List<Measure> wanted = game.equals(GameKind.BOWLING)
                ? List.of(Measure.HIGH, Measure.AVERAGE)
                : List.of(Measure.WINS, Measure.ROUNDS, Measure.COMPUTER);
        return wanted.stream()
                .filter(measure ->
                        standings.ranking(game, measure).entries().stream().anyMatch(Ranking.Entry::qualified))
                .limit(game.equals(GameKind.BOWLING) || game.equals(GameKind.DICE100.key()) ? 2 : 1)
                .toList();
    }

    private static Reply board(Call call, Reply.Place place, String game, Measure measure, Span span, int wantedPage) {
        Words words = call.words();
        List<Measure> measures = Measure.of(game);
        if (!measures.contains(measure)) {
            throw new Refusal(
                    "board.no-such-measure",
                    words.text("game." + game),
                    measures.stream().map(Words::key).collect(joining(", ")));
        }
        Ranking ranking = new Standings(call, span).ranking(game, measure);
        int pages = Math.max(1, (ranking.entries().size() + PAGE - 1) / PAGE);
        int page = Math.min(wantedPage, pages - 1);
        Reply reply = Reply.at(
                place,
                Text.lines(
                        words.text(
                                "board.title",
                                words.text("game." + game),
                                words.text("measure." + Words.key(measure)),
                                words.text("period." + Words.key(span))),
                        ranking.entries().isEmpty()
                                ? words.text(measure.bowling() ? "board.empty-bowling" : "board.empty-dice", game)
                                : new RankingView(call).table(ranking, page * PAGE, PAGE),
                        pages > 1 ? words.text("board.page", page + 1, pages) : Text.EMPTY,
                        footnote(call, game, measure)));
        List<Button> turning = new ArrayList<>();
        if (page > 0) {
            turning.add(button(words.plain("button.previous"), game, measure, span, page - 1));
        }
        if (page < pages - 1) {
            turning.add(button(words.plain("button.next"), game, measure, span, page + 1)
                    .as(Button.Style.MAIN));
        }
        return reply.withRow(turning)
                .withRows(
                        measures.stream()
                                .filter(other -> other != measure)
                                .map(other ->
                                        button(words.plain("button.by." + Words.key(other)), game, other, span, 0))
                                .toList(),
                        BUTTONS_A_ROW)
                .withRow(Stream.of(Span.values())
                        .filter(other -> other != span)
                        .map(other -> button(words.plain("button.period." + Words.key(other)), game, measure, other, 0))
                        .toList());
    }

    private static Text footnote(Call call, String game, Measure measure) {
        Words words = call.words();
        return switch (measure) {
            case WINS, GAMES, COMPUTER, HIGH -> Text.EMPTY;
            case RATE, AVERAGE -> words.text("board.minimum", call.settings().minimumGames());
            case EDGE -> words.text("board.edge");
            case ROUNDS, TURN ->
                words.text(
                        "board.standard",
                        GameKind.named(game).standard().dice(),
                        GameKind.named(game).standard().goal());
            case SERIES -> words.text("board.series");
            case HANDICAP ->
                words.text(
                        "board.handicap",
                        call.settings().handicap().percent(),
                        call.settings().handicap().basis());
        };
    }

    private static Button button(String label, String game, Measure measure, Span span, int page) {
        return ButtonData.button(label, "leaderboard", game, measure, span, page);
    }
}
