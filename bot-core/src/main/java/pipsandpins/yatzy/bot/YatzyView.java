package pipsandpins.yatzy.bot;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Choice;
import pipsandpins.chat.Text;
import pipsandpins.chat.TextTable;
import pipsandpins.dice.Die;
import pipsandpins.dice.bot.DiePicture;
import pipsandpins.dice.bot.Faces;
import pipsandpins.picture.Painter;
import pipsandpins.table.Turn;
import pipsandpins.table.bot.game.GameView;
import pipsandpins.table.bot.game.ReviewTable;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.text.Words;
import pipsandpins.yatzy.Box;
import pipsandpins.yatzy.ScoreSheet;
import pipsandpins.yatzy.Yatzy;

/** Yatzy's board. */
final class YatzyView implements GameView {
    /** The page of buttons with the boxes that would score 0. */
    private static final String STRIKE = "strike";

    private static final int NAMED_IN_THE_PROMPT = 3;

    private final ShownTable shown;
    private final Words words;
    private final Yatzy game;

    YatzyView(Yatzy game, ShownTable shown) {
        this.shown = shown;
        words = shown.words();
        this.game = game;
    }

    @Override
    public Text heading() {
        int rounds = game.sheet().boxes().size();
        Text title = words.text("game." + shown.table().game());
        return !shown.table().running()
                ? words.text("yatzy.heading-over", title)
                : words.text(
                        "yatzy.heading", Math.min(rounds, game.sheet().filled().size() + 1), rounds, title);
    }

    @Override
    public List<Block> scores() {
        if (!game.sheet().hasBonus()) {
            return List.of(
                    Block.paragraph(words.text("yatzy.total", game.sheet().total())));
        }
        TextTable.Builder table = TextTable.aligned("<>>");
        table.head(List.of("", words.plain("yatzy.column.total"), words.plain("yatzy.column.bonus")));
        for (int seat : game.scores().playing()) {
            ScoreSheet sheet = game.sheets().get(seat);
            table.row(List.of(shown.nameInRow(seat), sheet.total(), bonus(sheet)));
        }
        return List.of(table.build());
    }

    private static String bonus(ScoreSheet sheet) {
        return sheet.bonus() > 0
                ? "✓"
                : sheet.bonusWithinReach() ? sheet.upper() + "/" + ScoreSheet.NEEDED_FOR_BONUS : "–";
    }

    @Override
    public boolean hasSheet() {
        return true;
    }

    @Override
    public List<Block> sheetAsText() {
        return new ScoreSheetView(shown, game).text();
    }

    @Override
    public Optional<Attachment> sheetAsPicture(Painter painter) {
        return new ScoreSheetView(shown, game).picture(painter);
    }

    @Override
    public List<Block.Icons> dice(Turn turn) {
        Set<Integer> kept = turn.open() && game.throwsLeft() > 0 ? keeping() : Set.of();
        return List.of(Faces.row(
                turn.lastHand(), position -> kept.contains(position) ? DiePicture.Look.KEPT : DiePicture.Look.PLAIN));
    }

    @Override
    public String brief(Turn turn) {
        Box box = Box.valueOf(turn.detail());
        return (timedOut(turn) ? "⏰ " : "")
                + words.plain("yatzy.button.box", label(box), game.rules().written(turn));
    }

    /** A leaver's dice are scored as by a time-out, but no time has run out. */
    private boolean timedOut(Turn turn) {
        return turn.status() == Turn.Status.TIMED_OUT && !game.scores().out().contains(turn.seat());
    }

    @Override
    public Text line(Turn turn) {
        if (turn.open()) {
            return kept();
        }
        Box box = Box.valueOf(turn.detail());
        int points = game.rules().written(turn);
        String key = timedOut(turn)
                ? "yatzy.timed-out"
                : points == 0 ? "yatzy.struck" : box == Box.YATZY ? "yatzy.yatzy" : "yatzy.scored";
        return Text.join(
                " ",
                List.of(
                        words.text(key, shown.names().full(turn.seat()), points, Wording.name(box, words)),
                        turn.points() > points ? words.text("yatzy.bonus-won", turn.points() - points) : Text.EMPTY));
    }

    @Override
    public Text prompt(Text name) {
        if (!game.midTurn()) {
            int furthest = game.scores().playing().stream()
                    .mapToInt(seat -> game.sheets().get(seat).filled().size())
                    .max()
                    .orElse(0);
            return words.text(
                    game.sheet().filled().size() + 1 < furthest ? "yatzy.catching-up" : "board.your-turn", name);
        }
        if (shown.page().equals(STRIKE)
                || (game.throwsLeft() == 0 && allowed().stream().allMatch(box -> points(box) == 0))) {
            return words.text("yatzy.must-strike", name);
        }
        if (game.sheet().open().joker(game.hand())) {
            return words.text("yatzy.joker", name);
        }
        return words.text(game.throwsLeft() > 0 ? "yatzy.keep-or-score" : "yatzy.must-score", name, game.throwsLeft());
    }

    @Override
    public Text choices() {
        return game.sheet().filled().isEmpty() && game.sheet().hasBonus()
                ? words.text("yatzy.left-all")
                : words.text("yatzy.left", Wording.labels(game.sheet().open(), words));
    }

    @Override
    public Text finishedAlone(int seat) {
        return words.text(
                "yatzy.finished-alone", shown.names().full(seat), game.scores().best());
    }

    @Override
    public List<Block> review() {
        return List.of(
                ReviewTable.of(
                        shown,
                        words.plain("yatzy.given-away"),
                        seat -> words.plain("text", game.sheets().get(seat).givenAway())),
                Block.paragraph(game.worst()
                        .map(slip -> words.text(
                                "yatzy.slip",
                                shown.names().full(slip.seat()),
                                Faces.digits(slip.hand()),
                                Wording.moveInBrief(slip.hand(), slip.chosen(), words),
                                Wording.moveInBrief(slip.hand(), slip.best(), words),
                                Math.max(0.1, slip.cost())))
                        .orElse(Text.EMPTY)));
    }

    @Override
    public List<List<Button>> buttons() {
        List<List<Button>> rows = new ArrayList<>();
        if (game.midTurn() && game.throwsLeft() > 0) {
            rows.addAll(shown.dice(keeping(), DiePicture.Look.KEPT));
        }
        rows.add(List.of(shown.roll(words.plain("button.roll"), 0).idleIf(game.throwsLeft() == 0)));
        if (game.midTurn()) {
            rows.addAll(boxes());
        }
        return rows;
    }

    /** Those that would score 0 are a step further away, so that a slip of the thumb does not strike one, unless nothing else is left to do. */
    private List<List<Button>> boxes() {
        List<Box> scoring = allowed().stream().filter(box -> points(box) > 0).toList();
        List<Box> empty = allowed().stream().filter(box -> points(box) == 0).toList();
        if (scoring.isEmpty() && game.throwsLeft() == 0) {
            return List.of(striking(empty));
        }
        if (shown.page().equals(STRIKE) && !empty.isEmpty()) {
            return List.of(striking(empty), List.of(shown.turningTo(words.plain("yatzy.button.back"), "")));
        }
        String best = scoring.stream()
                .sorted(Comparator.comparing(box -> -points(box)))
                .limit(NAMED_IN_THE_PROMPT)
                .map(this::withPoints)
                .collect(joining(", "));
        return Stream.of(
                        new Choice(
                                        words.plain("yatzy.choose", best),
                                        scoring.stream()
                                                .map(box -> box(box, withPoints(box)))
                                                .toList())
                                .row(),
                        empty.isEmpty()
                                ? List.<Button>of()
                                : List.of(shown.turningTo(words.plain("yatzy.button.strike"), STRIKE)))
                .filter(row -> !row.isEmpty())
                .toList();
    }

    private List<Button> striking(List<Box> boxes) {
        return new Choice(
                        words.plain("yatzy.choose-strike"),
                        boxes.stream()
                                .map(box -> box(box, label(box)).as(Button.Style.DANGER))
                                .toList())
                .row();
    }

    private Button box(Box box, String label) {
        return shown.move(label, "score", Words.key(box));
    }

    private String withPoints(Box box) {
        return words.plain("yatzy.button.box", label(box), points(box));
    }

    private String label(Box box) {
        return Wording.label(game.rules(), box, words);
    }

    private List<Box> allowed() {
        return game.sheet().open().allowed(game.hand());
    }

    private int points(Box box) {
        return game.sheet().open().score(box, game.hand());
    }

    private Text kept() {
        if (game.throwsLeft() == 0) {
            return Text.EMPTY;
        }
        List<Die> kept = keeping().stream().sorted().map(game.hand()::get).toList();
        return kept.isEmpty() ? Text.EMPTY : words.text("yatzy.kept", Faces.digits(kept));
    }

    private Set<Integer> keeping() {
        return YatzyGame.keeping(game, shown.table().tapped());
    }
}
