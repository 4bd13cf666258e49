package pipsandpins.table.bot.game;

import java.util.List;
import java.util.Set;
import pipsandpins.chat.Option;
import pipsandpins.engine.Arguments;
import pipsandpins.table.Level;
import pipsandpins.table.Move;
import pipsandpins.twos.Twos;
import pipsandpins.twos.bot.TwosGame;

/** Twos &amp; Fives under another name, and with options of its own. */
class DuelGame implements TableGame<Twos> {
    private final TwosGame twos = new TwosGame();

    @Override
    public String key() {
        return "duel";
    }

    @Override
    public Class<Twos> stateType() {
        return Twos.class;
    }

    @Override
    public List<Option> options() {
        return List.of(Option.number("dice", 1, 20));
    }

    @Override
    public Twos start(Arguments chosen) {
        return twos.start(chosen);
    }

    @Override
    public List<Move> choices(Twos play) {
        return twos.choices(play);
    }

    @Override
    public Move computer(Twos play, Level level) {
        return Move.ROLL;
    }

    @Override
    public Move roll(Twos play, Set<Integer> tapped) {
        return Move.ROLL;
    }

    @Override
    public GameView view(Twos play, ShownTable shown) {
        return twos.view(play, shown);
    }

    @Override
    public List<Measure> measures() {
        return List.of(Measure.WINS);
    }
}
