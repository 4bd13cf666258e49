package pipsandpins.yatzy.bot;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.chat.Text;
import pipsandpins.engine.Arguments;
import pipsandpins.engine.Refusal;
import pipsandpins.table.Level;
import pipsandpins.table.Move;
import pipsandpins.table.Reason;
import pipsandpins.table.bot.game.AllAtOnce;
import pipsandpins.table.bot.game.Coach;
import pipsandpins.table.bot.game.DailyGame;
import pipsandpins.table.bot.game.GameView;
import pipsandpins.table.bot.game.Hints;
import pipsandpins.table.bot.game.Measure;
import pipsandpins.table.bot.game.MoveCommand;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.table.bot.game.TableGame;
import pipsandpins.text.Words;
import pipsandpins.yatzy.Fill;
import pipsandpins.yatzy.Plan;
import pipsandpins.yatzy.Solution;
import pipsandpins.yatzy.Yatzy;
import pipsandpins.yatzy.YatzyReason;
import pipsandpins.yatzy.YatzyRules;

/** Yatzy as a plug-in. A tap on a die keeps it, and dice stay kept from one throw to the next. */
public record YatzyGame(YatzyRules rules) implements TableGame<Yatzy> {
    public static final List<YatzyGame> VARIANTS =
            Stream.of(YatzyRules.values()).map(YatzyGame::new).toList();

    /** The positions of the dice that Roll would leave alone. */
    static Set<Integer> keeping(Yatzy game, Set<Integer> tapped) {
        return IntStream.range(0, Yatzy.DICE)
                .filter(die -> game.kept().contains(die) != tapped.contains(die))
                .boxed()
                .collect(Collectors.toSet());
    }

    /** The throw of all dice but these. */
    static Move rollAllBut(Set<Integer> kept) {
        if (kept.size() == Yatzy.DICE) {
            throw new Refusal("yatzy.all-kept");
        }
        return kept.isEmpty()
                ? Move.ROLL
                : new Move.Roll(IntStream.range(0, Yatzy.DICE)
                        .filter(die -> !kept.contains(die))
                        .boxed()
                        .toList());
    }

    @Override
    public String key() {
        return Wording.game(rules);
    }

    @Override
    public String family() {
        return Wording.game(YatzyRules.SCANDINAVIAN);
    }

    @Override
    public Class<Yatzy> stateType() {
        return Yatzy.class;
    }

    @Override
    public List<Class<? extends Move>> storedMoves() {
        return List.of(Move.Roll.class, Fill.class);
    }

    @Override
    public List<String> synonyms() {
        return switch (rules) {
            case SCANDINAVIAN -> List.of("yatzee", "jatsi");
            case AMERICAN -> List.of("yahtzee", "yahtzy", "yahtze", "us", "usa");
        };
    }

    @Override
    public Yatzy start(Arguments chosen) {
        return Yatzy.start(rules, 1);
    }

    @Override
    public List<Move> choices(Yatzy game) {
        return Stream.concat(
                        Move.everyRoll(Yatzy.DICE).stream(),
                        rules.boxes().stream().map(Fill::new))
                .filter(move -> game.objection(move).isEmpty())
                .toList();
    }

    @Override
    public Move computer(Yatzy game, Level level) {
        return Plan.of(game.sheet(), level).best(game.hand(), game.throwsLeft()).move();
    }

    @Override
    public Move roll(Yatzy game, Set<Integer> tapped) {
        return tappable(game) ? rollAllBut(keeping(game, tapped)) : Move.ROLL;
    }

    @Override
    public boolean tappable(Yatzy game) {
        return game.midTurn() && game.throwsLeft() > 0;
    }

    @Override
    public List<MoveCommand<Yatzy>> commands() {
        return List.of(new KeepCommand(), new ScoreCommand());
    }

    @Override
    public Text explain(Yatzy game, Reason reason, Words words) {
        String allowed = Wording.names(game.sheet().open().allowed(game.hand()), words);
        if (reason instanceof YatzyReason.BoxTaken taken) {
            return words.text("yatzy.box-taken", Wording.name(taken.box(), words), allowed);
        }
        if (reason instanceof YatzyReason.NotOnTheSheet other) {
            return words.text("yatzy.not-on-the-sheet", Wording.name(other.box(), words), allowed);
        }
        return reason instanceof YatzyReason.ForcedJoker
                ? words.text("yatzy.forced-joker", allowed)
                : TableGame.super.explain(game, reason, words);
    }

    @Override
    public Hints<Yatzy> hints() {
        return new YatzyHints(rules);
    }

    @Override
    public Optional<Coach<Yatzy>> coach() {
        return Optional.of(new YatzyCoach(rules));
    }

    @Override
    public GameView view(Yatzy game, ShownTable shown) {
        return new YatzyView(game, shown);
    }

    @Override
    public Optional<AllAtOnce<Yatzy>> allAtOnce() {
        return Optional.of(new YatzyAtOnce(rules));
    }

    @Override
    public Optional<DailyGame> daily() {
        return rules == YatzyRules.SCANDINAVIAN ? Optional.of(new DailyYatzy(this)) : Optional.empty();
    }

    @Override
    public List<Measure> measures() {
        return List.of(
                Measure.WINS,
                Measure.AVERAGE,
                Measure.HIGH,
                Measure.GAMES,
                Measure.RATE,
                Measure.EDGE,
                Measure.COMPUTER);
    }

    @Override
    public void precompute(Path classes) throws IOException {
        Solution.writeTo(classes, rules);
    }

    @Override
    public boolean featured() {
        return rules == YatzyRules.SCANDINAVIAN;
    }
}
