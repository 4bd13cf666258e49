package pipsandpins.twos.bot;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.apiguardian.api.API;
import pipsandpins.chat.Option;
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
import pipsandpins.twos.Twos;

/** Twos &amp; Fives, which has no choices and cannot be played alone. */
@API(status = INTERNAL)
public final class TwosGame implements TableGame {
    @Override
    public String key() {
        return "twos";
    }

    @Override
    public List<String> synonyms() {
        return List.of("twos&fives", "twosandfives");
    }

    @Override
    public List<Option> options() {
        return List.of(Race.DICE, Race.GOAL);
    }

    @Override
    public Play start(Arguments chosen, Words words) {
        Race.dice(chosen, Twos.DICE, Twos.DICE, Twos.DICE, title(words));
        return Twos.start(chosen.number("goal").orElse(Twos.STANDARD_GOAL), 1);
    }

    @Override
    public List<Move> choices(Table table) {
        return table.play().objection(Move.ROLL).isEmpty() ? List.of(Move.ROLL) : List.of();
    }

    @Override
    public Move computer(Play play, Level level) {
        return Move.ROLL;
    }

    @Override
    public Hints hints() {
        return (play, words) -> words.text("hint.no-choice");
    }

    @Override
    public GameView view(ShownTable shown) {
        return new TwosView(this, shown);
    }

    @Override
    public List<Measure> measures() {
        return List.of(Measure.WINS, Measure.GAMES, Measure.RATE, Measure.EDGE, Measure.TURN, Measure.COMPUTER);
    }

    @Override
    public void write(Play play, ObjectNode json) {
        json.put("goal", play.goal()).put("decided", ((Twos) play).decided());
    }

    @Override
    public Play read(Scoreboard scores, Turn latest, Fields json) {
        return new Twos(
                json.get("goal").integer(), scores, latest, json.get("decided").flag());
    }
}
