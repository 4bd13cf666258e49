package pipsandpins.feature;

import java.util.List;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Text;
import pipsandpins.text.Words;

/** A solved game's positions, set as puzzles. A position is a text in the game's own form. */
public interface Puzzles {
    /** Makes a puzzle's buttons. Their values come back as they are, and may have at most 12 letters and digits. */
    interface Buttons {
        Button answering(String label, String move);

        /** Shows the puzzle again with this draft, such as the dice kept so far. */
        Button drafting(String label, String draft);
    }

    record Question(List<Block> blocks, List<List<Button>> buttons) {}

    /** The explanation names the best move, and what the difference is worth. */
    record Verdict(boolean solved, Text explanation) {}

    /** The draft is empty at first. */
    Question ask(String position, String draft, Buttons buttons, Words words);

    /** The move is whatever the client sent. */
    Verdict judge(String position, String move, Words words);
}
