package pipsandpins.twos.bot;

import java.util.List;
import java.util.Set;
import pipsandpins.chat.Option;
import pipsandpins.engine.Arguments;
import pipsandpins.table.Level;
import pipsandpins.table.Move;
import pipsandpins.table.bot.game.GameView;
import pipsandpins.table.bot.game.Measure;
import pipsandpins.table.bot.game.Race;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.table.bot.game.TableGame;
import pipsandpins.twos.Twos;

/** Twos &amp; Fives, which has no choices and cannot be played alone. */
public final class TwosGame implements TableGame<Twos> {
    private static final int LOWEST_GOAL = 10;
    private static final int HIGHEST_GOAL = 250;

    @Override
    public String key() {
        return "twos";
    }

    @Override
    public Class<Twos> stateType() {
        return Twos.class;
    }

    @Override
    public List<String> synonyms() {
        return List.of("twos&fives", "twosandfives");
    }

    @Override
    public List<Option> options() {
        return List.of(
                Option.number(Race.DICE, Twos.DICE, Twos.DICE), Option.number(Race.GOAL, LOWEST_GOAL, HIGHEST_GOAL));
    }

    @Override
    public Twos start(Arguments chosen) {
        return Twos.start(chosen.number(Race.GOAL).orElse(Twos.STANDARD_GOAL), 1);
    }

    @Override
    public List<Move> choices(Twos game) {
        return game.objection(Move.ROLL).isEmpty() ? List.of(Move.ROLL) : List.of();
    }

    @Override
    public Move computer(Twos game, Level level) {
        return Move.ROLL;
    }

    @Override
    public Move roll(Twos game, Set<Integer> tapped) {
        return Move.ROLL;
    }

    @Override
    public GameView view(Twos game, ShownTable shown) {
        return new TwosView(this, game, shown);
    }

    @Override
    public List<Measure> measures() {
        return List.of(Measure.WINS, Measure.GAMES, Measure.RATE, Measure.EDGE, Measure.TURN, Measure.COMPUTER);
    }
}
