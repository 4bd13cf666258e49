package pipsandpins.table.bot.game;

import static java.util.stream.Collectors.joining;

import java.util.List;
import pipsandpins.chat.Block;
import pipsandpins.chat.Monospace;
import pipsandpins.chat.Text;
import pipsandpins.chat.TextTable;
import pipsandpins.dice.bot.Faces;
import pipsandpins.table.Play;
import pipsandpins.table.Turn;
import pipsandpins.text.Words;

/** What the games share in which players race to a goal: the names of their options, and most of their board. */
public abstract class Race implements GameView {
    public static final String DICE = "dice";
    public static final String GOAL = "goal";

    private static final int LONGEST_BAR = 10;

    /** What a phone's 30 columns leave for a name and its bar. */
    private static final int ROOM = 19;

    /** Short enough for eleven computers' turns to fit one message. */
    private static final int LONGEST_THROWS = 40;

    protected final ShownTable shown;
    protected final Words words;
    private final Play play;
    private final TableGame<?> game;

    protected Race(TableGame<?> game, ShownTable shown) {
        this.game = game;
        this.shown = shown;
        words = shown.words();
        play = shown.table().play();
    }

    /** The number of the mover's own turn. In a game that is over, that is the last one played. */
    protected int round() {
        return Math.max(1, shown.table().current().turns() + (shown.table().running() ? 1 : 0));
    }

    @Override
    public Text heading() {
        return words.text("board.heading", game.title(words), round());
    }

    @Override
    public List<Block> scores() {
        List<Integer> playing = play.scores().playing();
        int bar = Math.min(
                LONGEST_BAR,
                ROOM
                        - playing.stream()
                                .mapToInt(seat -> Monospace.width(shown.names().cell(seat)))
                                .max()
                                .orElse(0));
        TextTable.Builder table = TextTable.aligned("<<><");
        for (int seat : playing) {
            int total = play.scores().totals().get(seat);

            boolean toMove = shown.table().running() && seat == play.scores().turn();
            table.row(List.of(
                    shown.nameInRow(seat),
                    bar(total, play.goal(), bar),
                    total,
                    toMove && play.stake() > 0 ? "+" + play.stake() : ""));
        }
        return List.of(table.build());
    }

    protected Text withThrows(Text line, Turn turn) {
        return turn.hands().isEmpty() ? line : words.text("turn.with-throws", line, allThrows(turn));
    }

    @Override
    public Text finishedAlone(int seat) {
        return words.text(
                "board.won-alone",
                shown.names().full(seat),
                play.scores().best(),
                shown.table().seats().get(seat).turns());
    }

    @Override
    public Text aim() {
        return words.text(
                play.dice() == game.standard().dice() ? "board.aim" : "board.aim-dice", play.goal(), play.dice());
    }

    /** How far someone has come, in so many columns. */
    public static String bar(int done, int whole, int columns) {
        int filled = Math.min(columns, done * columns / whole);
        return "▰".repeat(filled) + "▱".repeat(columns - filled);
    }

    /** Every throw of a turn, or the last ones if there are too many. */
    private static String allThrows(Turn turn) {
        String all = turn.hands().stream().map(Faces::digits).collect(joining(" › "));
        return all.length() <= LONGEST_THROWS
                ? all
                : "… " + all.substring(all.indexOf('›', all.length() - LONGEST_THROWS));
    }
}
