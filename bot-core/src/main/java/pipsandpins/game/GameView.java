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

    /** A finished turn in one line. */
    Text line(Turn turn);

    /** The dice of the player to move, once they have thrown. */
    List<Block> turnUnderWay();

    /** What the player to move should do. */
    Text prompt(Text name);

    /** The end of a game that had one player. */
    Text finishedAlone(int seat);

    /** Skill and luck in a finished game. */
    List<Block> review();

    /** The moves, row by row. */
    List<List<Button>> buttons();

    /** All that a player needs to know of their own turn, finished or not, while the board lags. */
    Text toast(Turn theirs);
}
