package pipsandpins.yatzy.bot;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apiguardian.api.API;
import pipsandpins.chat.Text;
import pipsandpins.engine.Arguments;
import pipsandpins.engine.Refusal;
import pipsandpins.game.GameView;
import pipsandpins.game.Hints;
import pipsandpins.game.Measure;
import pipsandpins.game.MoveCommand;
import pipsandpins.game.ShownTable;
import pipsandpins.game.TableGame;
import pipsandpins.store.Fields;
import pipsandpins.table.Level;
import pipsandpins.table.Move;
import pipsandpins.table.Objection;
import pipsandpins.table.Play;
import pipsandpins.table.Scoreboard;
import pipsandpins.table.Table;
import pipsandpins.table.Turn;
import pipsandpins.text.Words;
import pipsandpins.yatzy.Box;
import pipsandpins.yatzy.Fill;
import pipsandpins.yatzy.Plan;
import pipsandpins.yatzy.Solution;
import pipsandpins.yatzy.Yatzy;

/** Yatzy as a plug-in. A tap on a die keeps it, and dice stay kept from one throw to the next. */
@API(status = INTERNAL)
public final class YatzyGame implements TableGame {
    /** The positions of the dice that Roll would leave alone. */
    static Set<Integer> keeping(Table table) {
        Set<Integer> kept = ((Yatzy) table.play()).kept();
        return IntStream.range(0, Yatzy.DICE)
                .filter(die -> kept.contains(die) != table.tapped().contains(die))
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
        return "yatzy";
    }

    @Override
    public List<String> synonyms() {
        return List.of("yatzee", "jatsi");
    }

    @Override
    public Play start(Arguments chosen, Words words) {
        return Yatzy.start(1);
    }

    @Override
    public List<Move> choices(Table table) {
        return Stream.concat(
                        Move.everyRoll(Yatzy.DICE).stream(),
                        Stream.of(Box.values()).map(Fill::new))
                .filter(move -> table.play().objection(move).isEmpty())
                .toList();
    }

    @Override
    public Move computer(Play play, Level level) {
        Yatzy game = (Yatzy) play;
        return Plan.of(game.sheet(), level).best(game.hand(), game.throwsLeft()).move();
    }

    @Override
    public Move roll(Table table) {
        return tappable(table.play()) ? rollAllBut(keeping(table)) : Move.ROLL;
    }

    @Override
    public boolean tappable(Play play) {
        return play.midTurn() && ((Yatzy) play).throwsLeft() > 0;
    }

    @Override
    public List<MoveCommand> commands() {
        return List.of(new KeepCommand(), new ScoreCommand());
    }

    @Override
    public Text explain(Play play, Move move, Objection objection, Words words) {
        if (objection != Objection.NOT_ALLOWED) {
            return TableGame.super.explain(play, move, objection, words);
        }
        return move instanceof Fill fill
                ? words.text(
                        "yatzy.box-taken",
                        Wording.name(fill.box(), words),
                        Wording.names(((Yatzy) play).sheet().open(), words))
                : words.text("yatzy.no-throws-left");
    }

    @Override
    public Hints hints() {
        return new YatzyHints();
    }

    @Override
    public GameView view(ShownTable shown) {
        return new YatzyView(shown);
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
    public int headlines() {
        return 2;
    }

    @Override
    public void write(Play play, ObjectNode json) {
        YatzyForm.write((Yatzy) play, json);
    }

    @Override
    public Play read(Scoreboard scores, Turn latest, Fields json) {
        return YatzyForm.read(scores, latest, json);
    }

    @Override
    public void precompute(Path classes) throws IOException {
        Solution.writeTo(classes);
    }
}
