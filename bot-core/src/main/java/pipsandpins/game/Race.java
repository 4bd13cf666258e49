package pipsandpins.game;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import org.apiguardian.api.API;
import pipsandpins.chat.Block;
import pipsandpins.chat.Option;
import pipsandpins.chat.Text;
import pipsandpins.chat.TextTable;
import pipsandpins.engine.Arguments;
import pipsandpins.engine.Refusal;
import pipsandpins.table.Play;
import pipsandpins.table.Turn;
import pipsandpins.text.Words;

/** What the games share in which players race to a goal: their options, and most of their board. */
@API(status = INTERNAL)
public abstract class Race implements GameView {
    public static final Option DICE = Option.number("dice", 1, 6);
    public static final Option GOAL = Option.number("goal", 10, 250);

    private static final int BAR = 10;

    protected final Scene scene;
    protected final Words words;
    private final Play play;
    private final TableGame game;

    protected Race(TableGame game, Scene scene) {
        this.game = game;
        this.scene = scene;
        words = scene.words();
        play = scene.table().play();
    }

    /** The number of dice chosen, or a refusal if the game cannot be played with that many. */
    public static int dice(Arguments chosen, int standard, int fewest, int most, String title) {
        int dice = chosen.number(DICE.name()).orElse(standard);
        if (dice < fewest || dice > most) {
            throw new Refusal(fewest == most ? "table.dice-fixed" : "table.dice-range", title, fewest, most);
        }
        return dice;
    }

    protected abstract int round();

    @Override
    public Text heading() {
        return words.text(
                play.dice() == game.standard().dice() ? "board.heading" : "board.heading-dice",
                game.title(words),
                play.goal(),
                round(),
                play.dice());
    }

    @Override
    public List<Block> scores() {
        TextTable.Builder table = TextTable.aligned("<<><");
        List<Integer> playing = play.scores().playing();
        for (int seat : playing) {
            int total = play.scores().totals().get(seat);
            int filled = Math.min(BAR, total * BAR / play.goal());
            boolean toMove = scene.table().running() && seat == play.scores().turn() && playing.size() > 1;
            table.row(List.of(
                    scene.names().cell(seat), "▰".repeat(filled) + "▱".repeat(BAR - filled), total, toMove ? "‹" : ""));
        }
        return List.of(table.build());
    }

    @Override
    public List<Block> turnUnderWay() {
        return List.of(Block.paragraph(line(play.latest())));
    }

    @Override
    public Text finishedAlone(int seat) {
        return words.text(
                "board.won-alone",
                scene.names().full(seat),
                play.scores().best(),
                scene.table().seats().get(seat).turns());
    }

    @Override
    public Text toast(Turn theirs) {
        return Text.lines(
                line(theirs), words.text("toast.total", play.scores().totals().get(theirs.seat()), round()));
    }
}
