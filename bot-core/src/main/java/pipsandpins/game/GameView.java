package pipsandpins.game;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import org.apiguardian.api.API;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Text;
import pipsandpins.table.Turn;

/** A game's parts of the board, in the order shown. The table adds what all games share. */
@API(status = INTERNAL)
public interface GameView {
    Text heading();

    List<Block> scores();

    /** The faces of a turn that has had a throw, finished or not, row by row. */
    List<Block.Icons> dice(Turn turn);

    /** What those faces came to. */
    Text line(Turn turn);

    /** What the player to move should do. */
    Text prompt(Text name);

    /** The end of a game that had one player. */
    Text finishedAlone(int seat);

    /** An earlier turn, whose faces are no longer shown. */
    default Text recap(Turn turn) {
        return line(turn);
    }

    /** What the player is playing for, as small print. */
    Text aim();

    /** The moves, row by row. Join and More go at the end of the last row if there is room. */
    List<List<Button>> buttons();

    /** Skill and luck in a finished game. */
    List<Block> review();
}
