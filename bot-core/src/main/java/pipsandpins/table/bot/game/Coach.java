package pipsandpins.table.bot.game;

import java.util.Optional;
import pipsandpins.coach.Yardstick;
import pipsandpins.feature.Puzzles;
import pipsandpins.table.Move;

/** What a solved game knows of its players' choices. */
public interface Coach<P> {
    /** What the player to move faces, written for {@link #puzzles}. Empty if they have no choice. */
    Optional<String> position(P play);

    /** What this move gives away on average against the best one; exactly 0 for that. */
    double cost(P play, Move move);

    /** For these rules and this many players. */
    Yardstick yardstick(P play);

    Puzzles puzzles();
}
