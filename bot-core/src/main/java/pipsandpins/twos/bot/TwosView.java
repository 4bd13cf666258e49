package pipsandpins.twos.bot;

import java.util.List;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Text;
import pipsandpins.dice.bot.DiePicture;
import pipsandpins.dice.bot.Faces;
import pipsandpins.table.Turn;
import pipsandpins.table.bot.game.Race;
import pipsandpins.table.bot.game.ReviewTable;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.twos.Twos;

/** The board of Twos &amp; Fives. */
final class TwosView extends Race {
    /** More rows of dice would push the buttons off a phone's screen. */
    private static final int THROWS_SHOWN = 3;

    private final Twos play;

    TwosView(TwosGame game, Twos play, ShownTable shown) {
        super(game, shown);
        this.play = play;
    }

    /** A round is a turn each. */
    @Override
    protected int round() {
        return play.scores().lap() - (play.over() ? 1 : 0);
    }

    @Override
    public List<Block.Icons> dice(Turn turn) {
        return turn.hands().stream()
                .skip(Math.max(0, turn.hands().size() - THROWS_SHOWN))
                .map(hand -> Faces.row(
                        hand,
                        position -> Twos.setAside(hand.get(position)) ? DiePicture.Look.ASIDE : DiePicture.Look.PLAIN))
                .toList();
    }

    @Override
    public Text line(Turn turn) {
        String key = switch (turn.status()) {
            case OPEN, BANKED -> "turn.scored";
            case BUST -> "turn.lost-all-dice";
            case TIMED_OUT -> "turn.timed-out";
        };
        Text line = words.text(key, shown.names().full(turn.seat()), turn.points());
        return turn.hands().size() > THROWS_SHOWN ? withThrows(line, turn) : line;
    }

    @Override
    public Text prompt(Text name) {
        return words.text(play.scores().best() >= play.goal() ? "board.last-round" : "board.your-turn", name);
    }

    @Override
    public List<Block> review() {
        return List.of(ReviewTable.luckOnly(shown));
    }

    @Override
    public List<List<Button>> buttons() {
        return List.of(List.of(shown.roll(words.plain("button.roll"), 0)));
    }
}
