package pipsandpins.dice100.bot;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apiguardian.api.API;
import pipsandpins.chat.Option;
import pipsandpins.dice100.Game;
import pipsandpins.dice100.Rules;
import pipsandpins.dice100.Strategy;
import pipsandpins.engine.Arguments;
import pipsandpins.game.GameView;
import pipsandpins.game.Hints;
import pipsandpins.game.Measure;
import pipsandpins.game.Race;
import pipsandpins.game.ShownTable;
import pipsandpins.game.TableGame;
import pipsandpins.store.Fields;
import pipsandpins.table.Level;
import pipsandpins.table.Move;
import pipsandpins.table.Play;
import pipsandpins.table.Scoreboard;
import pipsandpins.table.Table;
import pipsandpins.table.Turn;
import pipsandpins.text.Words;

/** Dice100 and its variants, which differ in their standard rules and in how many dice they can take. */
@API(status = INTERNAL)
public final class Dice100Game implements TableGame {
    public static final TableGame DICE100 = new Dice100Game("dice100", Rules.STANDARD, 1, Rules.MAX_DICE);
    public static final TableGame PIG = new Dice100Game("pig", new Rules(1, 100, false), 1, 1);
    public static final TableGame PICK = new Dice100Game("pick", new Rules(5, 100, true), 2, Rules.MAX_DICE);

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
    public List<String> synonyms() {
        return equals(DICE100) ? List.of("dice") : List.of();
    }

    @Override
    public List<Option> options() {
        return List.of(Race.DICE, Race.GOAL);
    }

    @Override
    public Play start(Arguments chosen, Words words) {
        int dice = Race.dice(chosen, standard.dice(), fewestDice, mostDice, title(words));
        return Game.start(new Rules(dice, chosen.number("goal").orElse(standard.goal()), standard.pick()), 1);
    }

    @Override
    public Play standard() {
        return Game.start(standard, 1);
    }

    @Override
    public List<Move> choices(Table table) {
        return Stream.concat(Move.everyRoll(table.play().dice()).stream(), Stream.of(Move.HOLD))
                .filter(move -> table.play().objection(move).isEmpty())
                .toList();
    }

    @Override
    public Move computer(Play play, Level level) {
        return Strategy.choose((Game) play, level, Solvers::of);
    }

    @Override
    public Move roll(Table table) {
        return new Move.Roll(table.tapped().stream().sorted().toList());
    }

    /** A lagging board may offer a pick where a turn opens, or a plain roll where a pick is due. */
    @Override
    public Move rollButton(Table table, int variant) {
        Game game = (Game) table.play();
        if (game.mostToPick() == 0
                || variant == PICKED
                || (variant == 0 && !table.tapped().isEmpty())) {
            return roll(table);
        }
        return game.rollLowest(variant > 0 ? variant : Math.min(2, game.mostToPick()));
    }

    @Override
    public boolean tappable(Play play) {
        return ((Game) play).mostToPick() > 0;
    }

    @Override
    public Optional<Runnable> slowStart(Play play) {
        Rules rules = ((Game) play).rules();
        return rules.pick() || Solvers.ready(rules) ? Optional.empty() : Optional.of(() -> Solvers.of(rules));
    }

    @Override
    public Hints hints() {
        return standard.pick() ? Dice100Hints::ruleOfThumb : new Dice100Hints(standard);
    }

    @Override
    public GameView view(ShownTable shown) {
        return new Dice100View(this, shown);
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

    @Override
    public int headlines() {
        return equals(DICE100) ? 2 : 1;
    }

    @Override
    public void write(Play play, ObjectNode json) {
        Game game = (Game) play;
        json.put("lastThrown", game.lastThrown())
                .putObject("rules")
                .put("dice", game.dice())
                .put("goal", game.goal())
                .put("pick", game.rules().pick());
    }

    @Override
    public Play read(Scoreboard scores, Turn latest, Fields json) {
        Fields rules = json.get("rules");
        return new Game(
                new Rules(
                        rules.get("dice").integer(),
                        rules.get("goal").integer(),
                        rules.get("pick").flag()),
                scores,
                latest,
                json.get("lastThrown").integer());
    }
}
