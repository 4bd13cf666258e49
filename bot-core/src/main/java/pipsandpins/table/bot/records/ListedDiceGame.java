package pipsandpins.table.bot.records;

import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import pipsandpins.chat.Button;
import pipsandpins.chat.Text;
import pipsandpins.dice.bot.DiceFeature;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.feature.Category;
import pipsandpins.feature.Days;
import pipsandpins.feature.ListedGame;
import pipsandpins.feature.Period;
import pipsandpins.feature.Puzzles;
import pipsandpins.feature.Ranking;
import pipsandpins.table.Table;
import pipsandpins.table.bot.game.Coach;
import pipsandpins.table.bot.game.GameList;
import pipsandpins.table.bot.game.Measure;
import pipsandpins.table.bot.game.TableGame;
import pipsandpins.table.bot.game.TurnTime;
import pipsandpins.text.Words;

/** A dice game's rules and leaderboards. */
public record ListedDiceGame(TableGame<?> game) implements ListedGame {
    private static final List<Measure> HEADLINES =
            List.of(Measure.WINS, Measure.HIGH, Measure.ROUNDS, Measure.COMPUTER);

    /** One read serves every game in an overview. */
    private record AllTime(List<DiceResults.Standing> standings) {
        static AllTime of(Call call) {
            return call.once(
                    AllTime.class,
                    () -> new AllTime(call.read(DiceResults.PART, results -> results.ofAllTime(call.server()))));
        }

        List<DiceResults.Standing> in(String game) {
            return standings.stream()
                    .filter(standing -> standing.game().equals(game))
                    .toList();
        }
    }

    public static List<ListedGame> of(GameList games) {
        return games.all().stream().<ListedGame>map(ListedDiceGame::new).toList();
    }

    @Override
    public String key() {
        return game.key();
    }

    @Override
    public String family() {
        return game.family();
    }

    @Override
    public Category category() {
        return DiceFeature.CATEGORY;
    }

    @Override
    public List<String> synonyms() {
        return game.synonyms();
    }

    @Override
    public Text rules(Call call) {
        Duration turnTime = TurnTime.of(call.settings());
        return Text.lines(
                call.words().text("rules." + key()),
                turnTime.isZero()
                        ? Text.EMPTY
                        : call.words().text("rules.clock", turnTime.toSeconds(), Table.MISSES_ALLOWED));
    }

    @Override
    public Button starter(Call call) {
        return ButtonData.button(call.words().plain("button.game", game.title(call.words())), "new", key());
    }

    @Override
    public Optional<Puzzles> puzzles() {
        return game.coach().map(Coach::puzzles);
    }

    @Override
    public List<String> measures() {
        return game.measures().stream().map(Words::key).toList();
    }

    @Override
    public List<String> headlines() {
        return HEADLINES.stream()
                .filter(game.measures()::contains)
                .map(Words::key)
                .toList();
    }

    @Override
    public Function<String, Ranking> rankings(Call call, Period period) {
        Days days = period.days(call.today());
        ZoneId zone = call.settings().zone();
        List<DiceResults.Standing> standings = period == Period.ALL
                ? AllTime.of(call).in(key())
                : call.read(
                        DiceResults.PART,
                        results -> results.standings(call.server(), key(), days.start(zone), days.end(zone)));
        return key -> {
            Measure measure = Measure.valueOf(key.toUpperCase(Locale.ROOT));
            return new Ranking(
                    columns(measure),
                    standings.stream()
                            .filter(standing -> listed(standing, measure))
                            .map(standing -> entry(standing, measure, call))
                            .toList(),
                    footnote(measure, call),
                    call.words().text("board.empty-dice", key()));
        };
    }

    private static List<String> columns(Measure measure) {
        return switch (measure) {
            case WINS, COMPUTER -> List.of("wins", "games");
            case GAMES -> List.of("games", "wins");
            case RATE, EDGE, AVERAGE, HIGH -> List.of(Words.key(measure), "games");
            case ROUNDS, TURN -> List.of(Words.key(measure));
        };
    }

    private static boolean listed(DiceResults.Standing standing, Measure measure) {
        return switch (measure) {
            case WINS, GAMES, RATE, EDGE -> standing.games() > 0;
            case ROUNDS -> standing.fewestRounds() > 0;
            case TURN -> standing.bestTurn() > 0;
            case COMPUTER -> standing.computerWins() > 0;
            case AVERAGE, HIGH -> standing.scores().games() > 0;
        };
    }

    private static Ranking.Entry entry(DiceResults.Standing s, Measure measure, Call call) {
        int enough = Ranking.minimumGames(call.settings());
        double rate = 100.0 * s.wins() / Math.max(1, s.games());
        // Rounded, so that equal records summed in another order still tie.
        double edge = Math.round(s.edge() * 1e6) / 1e6;
        DiceResults.Scores scores = s.scores();
        return switch (measure) {
            case WINS -> Ranking.Entry.of(s.player(), s.wins(), s.wins(), s.games());
            case GAMES -> Ranking.Entry.of(s.player(), s.games(), s.games(), s.wins());
            case RATE ->
                Ranking.Entry.of(s.player(), rate, Math.round(rate) + "%", s.games())
                        .rankedIf(s.games() >= enough);
            case EDGE -> Ranking.Entry.of(s.player(), edge, call.words().signed(edge), s.games());
            case ROUNDS -> Ranking.Entry.of(s.player(), -s.fewestRounds(), s.fewestRounds());
            case TURN -> Ranking.Entry.of(s.player(), s.bestTurn(), s.bestTurn());
            case COMPUTER -> Ranking.Entry.of(s.player(), s.computerWins(), s.computerWins(), s.computerGames());
            case AVERAGE ->
                Ranking.Entry.of(
                                s.player(),
                                scores.average(),
                                call.words().plain("text", scores.average()),
                                scores.games())
                        .rankedIf(scores.games() >= enough);
            case HIGH -> Ranking.Entry.of(s.player(), scores.high(), scores.high(), scores.games());
        };
    }

    private Text footnote(Measure measure, Call call) {
        return switch (measure) {
            case WINS, GAMES, COMPUTER, HIGH -> Text.EMPTY;
            case RATE, AVERAGE -> call.words().text("board.minimum", Ranking.minimumGames(call.settings()));
            case EDGE -> call.words().text("board.edge");
            case ROUNDS, TURN ->
                call.words()
                        .text(
                                "board.standard",
                                game.standard().dice(),
                                game.standard().goal());
        };
    }
}
