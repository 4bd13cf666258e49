package pipsandpins.dice100.bot;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pipsandpins.chat.Option;
import pipsandpins.dice100.Game;
import pipsandpins.dice100.Rules;
import pipsandpins.dice100.Strategy;
import pipsandpins.engine.Arguments;
import pipsandpins.table.Level;
import pipsandpins.table.Move;
import pipsandpins.table.bot.game.Coach;
import pipsandpins.table.bot.game.DailyGame;
import pipsandpins.table.bot.game.GameView;
import pipsandpins.table.bot.game.Hints;
import pipsandpins.table.bot.game.Measure;
import pipsandpins.table.bot.game.Race;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.table.bot.game.TableGame;

/** Dice100 and its variants, which differ in their standard rules and in how many dice they can take. */
public final class Dice100Game implements TableGame<Game> {
    public static final Dice100Game DICE100 = new Dice100Game("dice100", Rules.STANDARD, 1, Rules.MAX_DICE);
    public static final Dice100Game PIG = new Dice100Game("pig", new Rules(1, 100, false), 1, 1);
    public static final Dice100Game PICK = new Dice100Game("pick", new Rules(5, 100, true), 2, Rules.MAX_DICE);
    public static final List<Dice100Game> VARIANTS = List.of(DICE100, PIG, PICK);

    static final Option GOAL = Option.number(Race.GOAL, Rules.MIN_GOAL, Rules.MAX_GOAL);

    /** The variant of Roll that throws the dice picked. Those from 1 to 5 throw that many of the lowest. */
    static final int PICKED = 9;

    private final String key;
    private final Rules standard;
    private final int fewestDice;
    private final int mostDice;

    private Dice100Game(String key, Rules standard, int fewestDice, int mostDice) {
        this.key = key;
        this.standard = standard;
        this.fewestDice = fewestDice;
        this.mostDice = mostDice;
    }

    @Override
    public String key() {
        return key;
    }

    @Override
    public String family() {
        return DICE100.key;
    }

    @Override
    public Class<Game> stateType() {
        return Game.class;
    }

    @Override
    public List<String> synonyms() {
        return equals(DICE100) ? List.of("dice") : List.of();
    }

    @Override
    public List<Option> options() {
        return List.of(Option.number(Race.DICE, fewestDice, mostDice), GOAL);
    }

    @Override
    public Game start(Arguments chosen) {
        return Game.start(
                new Rules(
                        chosen.number(Race.DICE).orElse(standard.dice()),
                        chosen.number(Race.GOAL).orElse(standard.goal()),
                        standard.pick()),
                1);
    }

    @Override
    public List<Move> choices(Game game) {
        return Stream.concat(Move.everyRoll(game.dice()).stream(), Stream.of(Move.HOLD))
                .filter(move -> game.objection(move).isEmpty())
                .toList();
    }

    @Override
    public Move computer(Game game, Level level) {
        return Strategy.choose(game, level, Solvers::of);
    }

    @Override
    public Move roll(Game game, Set<Integer> tapped) {
        return new Move.Roll(tapped.stream().sorted().toList());
    }

    /** A lagging board may offer a pick where a turn opens, or a plain roll where a pick is due. */
    @Override
    public Move rollButton(Game game, Set<Integer> tapped, int variant) {
        if (game.mostToPick() == 0 || variant == PICKED || (variant == 0 && !tapped.isEmpty())) {
            return roll(game, tapped);
        }
        return game.rollLowest(variant > 0 ? variant : Math.min(2, game.mostToPick()));
    }

    @Override
    public boolean tappable(Game game) {
        return game.mostToPick() > 0;
    }

    @Override
    public Optional<Runnable> slowStart(Game game) {
        Rules rules = game.rules();
        return rules.pick() || Solvers.ready(rules) ? Optional.empty() : Optional.of(() -> Solvers.of(rules));
    }

    @Override
    public Hints<Game> hints() {
        return standard.pick() ? Dice100Hints::ruleOfThumb : new Dice100Hints(standard);
    }

    @Override
    public Optional<Coach<Game>> coach() {
        return standard.pick() ? Optional.empty() : Optional.of(new Dice100Coach());
    }

    @Override
    public GameView view(Game game, ShownTable shown) {
        return new Dice100View(this, game, shown);
    }

    @Override
    public Optional<DailyGame> daily() {
        return equals(DICE100) ? Optional.of(new DailyDice100()) : Optional.empty();
    }

    @Override
    public List<Measure> measures() {
        return List.of(
                Measure.WINS,
                Measure.GAMES,
                Measure.RATE,
                Measure.EDGE,
                Measure.ROUNDS,
                Measure.TURN,
                Measure.COMPUTER);
    }
}
