package pipsandpins.table.bot.game;

import java.util.List;
import java.util.Optional;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Choice;
import pipsandpins.chat.Text;
import pipsandpins.picture.Painter;
import pipsandpins.table.Turn;

/** A game's parts of the board, in the order shown. The table adds what all games share. */
public interface GameView {
    Text heading();

    List<Block> scores();

    /** The faces of a turn that has had a throw, finished or not, row by row. */
    List<Block.Icons> dice(Turn turn);

    /** What those faces came to. */
    Text line(Turn turn);

    /** What the player to move should do. */
    Text prompt(Text name);

    /** What the player to move has left to choose from, below the prompt. */
    default Text choices() {
        return Text.EMPTY;
    }

    /** The end of a game that had one player. */
    Text finishedAlone(int seat);

    /** What an earlier turn came to, in a word or two for the line of history. Empty to leave it out. */
    default String brief(Turn turn) {
        return switch (turn.status()) {
            case OPEN, BANKED -> "+" + turn.points();
            case BUST -> "💥";
            case TIMED_OUT -> "⏰ +" + turn.points();
        };
    }

    /** What a move without a throw has just brought to light, for the presser's toast. */
    default Text revealed() {
        return Text.EMPTY;
    }

    /** What the player is playing for, as small print. */
    default Text aim() {
        return Text.EMPTY;
    }

    /** The moves, row by row. A row may be a {@link Choice}. The table's own buttons go beside Roll if there is room. */
    List<List<Button>> buttons();

    /** Whether it has a score sheet that is too large for the board. That is then behind Sheet, and on the last board. */
    default boolean hasSheet() {
        return false;
    }

    default List<Block> sheetAsText() {
        return List.of();
    }

    default Optional<Attachment> sheetAsPicture(Painter painter) {
        return Optional.empty();
    }

    /** What only the {@linkplain ShownTable#viewer viewer} may see, in at most 200 characters. */
    default List<Block> glimpse() {
        return List.of();
    }

    /** Skill and luck in a finished game. */
    List<Block> review();
}
