package pipsandpins.yatzy.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Text;
import pipsandpins.dice.Die;
import pipsandpins.game.Faces;
import pipsandpins.game.GameView;
import pipsandpins.game.ReviewTable;
import pipsandpins.game.ShownTable;
import pipsandpins.picture.DiePicture;
import pipsandpins.table.Turn;
import pipsandpins.text.Words;
import pipsandpins.yatzy.Box;
import pipsandpins.yatzy.ScoreSheet;
import pipsandpins.yatzy.Yatzy;

/** Yatzy's board. */
final class YatzyView implements GameView {
    private static final int BOXES_A_ROW = 3;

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
        int rounds = Box.values().length;
        return words.text(
                "yatzy.heading", Math.min(rounds, game.sheet().filled().size() + 1), rounds);
    }

    @Override
    public List<Block> scores() {
        return new ScoreSheetView(shown, game).blocks();
    }

    @Override
    public List<Block.Icons> dice(Turn turn) {
        Set<Integer> kept = turn.open() && game.throwsLeft() > 0 ? keeping() : Set.of();
        return List.of(Faces.row(
                turn.lastHand(), position -> kept.contains(position) ? DiePicture.Look.KEPT : DiePicture.Look.PLAIN));
    }

    @Override
    public Text recap(Turn turn) {
        return words.text("turn.with-throws", line(turn), Faces.digits(turn.lastHand()));
    }

    @Override
    public Text line(Turn turn) {
        if (turn.open()) {
            return kept();
        }
        Box box = Box.valueOf(turn.detail());
        int points = box.score(turn.lastHand());
        String key = turn.status() == Turn.Status.TIMED_OUT
                ? "yatzy.timed-out"
                : points == 0 ? "yatzy.struck" : box == Box.YATZY ? "yatzy.yatzy" : "yatzy.scored";
        return Text.join(
                " ",
                List.of(
                        words.text(key, shown.names().full(turn.seat()), points, Wording.name(box, words)),
                        turn.points() > points ? words.text("yatzy.bonus-won", ScoreSheet.BONUS) : Text.EMPTY));
    }

    @Override
    public Text prompt(Text name) {
        if (!game.midTurn()) {
            return words.text("board.your-turn", name);
        }
        return words.text(game.throwsLeft() > 0 ? "yatzy.keep-or-score" : "yatzy.must-score", name, game.throwsLeft());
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
                                Wording.move(slip.hand(), slip.chosen(), words),
                                Wording.move(slip.hand(), slip.best(), words),
                                Math.max(0.1, slip.cost())))
                        .orElse(Text.EMPTY)),
                Block.smallPrint(words.text("yatzy.review-note")));
    }

    @Override
    public List<List<Button>> buttons() {
        List<List<Button>> rows = new ArrayList<>();
        if (game.midTurn() && game.throwsLeft() > 0) {
            rows.addAll(shown.dice(keeping(), "yatzy.button.kept"));
        }
        rows.add(List.of(shown.roll(words.plain("button.roll"), 0).idleIf(game.throwsLeft() == 0)));
        if (game.midTurn()) {
            rows.addAll(Button.rows(
                    game.sheet().open().stream()
                            .map(box -> shown.move(
                                    words.plain("yatzy.button.box", Wording.label(box, words), box.score(game.hand())),
                                    "score",
                                    Words.key(box)))
                            .toList(),
                    BOXES_A_ROW));
        }
        return rows;
    }

    private Text kept() {
        if (game.throwsLeft() == 0) {
            return Text.EMPTY;
        }
        List<Die> kept = keeping().stream().sorted().map(game.hand()::get).toList();
        return words.text(kept.isEmpty() ? "yatzy.kept-none" : "yatzy.kept", Faces.digits(kept));
    }

    @Override
    public Text aim() {
        ScoreSheet sheet = game.sheet();
        if (sheet.bonus() > 0 || !sheet.bonusWithinReach()) {
            return Text.EMPTY;
        }
        String pace = sheet.pace() == 0 ? "yatzy.on-pace" : sheet.pace() > 0 ? "yatzy.ahead" : "yatzy.behind";
        return words.text(pace, ScoreSheet.NEEDED_FOR_BONUS - sheet.upper(), Math.abs(sheet.pace()));
    }

    private Set<Integer> keeping() {
        return YatzyGame.keeping(game, shown.table().tapped());
    }
}
