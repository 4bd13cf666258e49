package pipsandpins.dice100.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Text;
import pipsandpins.dice.Die;
import pipsandpins.dice.bot.DiePicture;
import pipsandpins.dice.bot.Faces;
import pipsandpins.dice100.Game;
import pipsandpins.table.Turn;
import pipsandpins.table.bot.game.Race;
import pipsandpins.table.bot.game.ReviewTable;
import pipsandpins.table.bot.game.ShownTable;

/** The board of Dice100, Pig and Pick. */
final class Dice100View extends Race {
    /** More than two dice are rarely worth throwing again, and they can be tapped. */
    private static final int MOST_SHORTCUTS = 2;

    private final Game game;

    Dice100View(Dice100Game variant, Game game, ShownTable shown) {
        super(variant, shown);
        this.game = game;
    }

    @Override
    public List<Block.Icons> dice(Turn turn) {
        List<Die> hand = turn.lastHand();
        return List.of(Faces.row(
                hand,
                position -> hand.get(position).face() == 1
                        ? DiePicture.Look.BUST
                        : turn.open() && shown.table().tapped().contains(position)
                                ? DiePicture.Look.PICKED
                                : DiePicture.Look.PLAIN));
    }

    @Override
    public Text line(Turn turn) {
        String key = switch (turn.status()) {
            case OPEN -> "turn.open";
            case BANKED -> "turn.banked";
            case BUST -> turn.points() > 0 ? "turn.lost" : "turn.nothing";
            case TIMED_OUT -> turn.points() > 0 ? "turn.timed-out-banked" : "turn.timed-out";
        };
        List<Die> picked = shown.table().tapped().stream()
                .filter(die -> turn.open())
                .sorted()
                .map(turn.lastHand()::get)
                .toList();
        Text result = words.text(key, shown.names().full(turn.seat()), turn.points());
        // A computer's turn is played at once, so its line lists the throws.
        return Text.lines(
                shown.table().seats().get(turn.seat()).person() ? result : withThrows(result, turn),
                picked.isEmpty() ? Text.EMPTY : words.text("turn.picked", Faces.digits(picked)));
    }

    @Override
    public Text prompt(Text name) {
        if (game.mostToPick() > 0) {
            return words.text("board.pick", name, game.mostToPick());
        }
        return words.text(game.stake() > 0 ? "board.roll-or-hold" : "board.your-turn", name);
    }

    @Override
    public List<Block> review() {
        return game.rules().pick()
                ? List.of(ReviewTable.luckOnly(shown))
                : Dice100Review.of(shown, Solvers.of(game.rules()));
    }

    @Override
    public List<List<Button>> buttons() {
        Button hold = shown.hold(words.plain(game.stake() > 0 ? "button.hold-stake" : "button.hold", game.stake()))
                .whereLagging(words.plain("button.hold"))
                .idleIf(game.stake() == 0);
        if (game.mostToPick() == 0) {
            return List.of(List.of(shown.roll(words.plain("button.roll"), 0), hold));
        }
        List<List<Button>> rows = new ArrayList<>(shown.dice(shown.table().tapped(), DiePicture.Look.PICKED));
        rows.add(IntStream.rangeClosed(1, Math.min(MOST_SHORTCUTS, game.mostToPick()))
                .mapToObj(count -> shown.roll(words.plain("button.roll-lowest", count), count))
                .toList());
        rows.add(List.of(
                shown.roll(words.plain("button.roll-picked"), Dice100Game.PICKED)
                        .idleIf(shown.table().tapped().isEmpty()),
                hold));
        return rows;
    }
}
