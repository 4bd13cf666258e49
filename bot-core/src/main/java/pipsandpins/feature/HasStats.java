package pipsandpins.feature;

import java.util.List;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.picture.Painter;

/** A feature with a part in {@code /stats}. */
public interface HasStats {

    /** Its part of a player's statistics. */
    List<Block> stats(Call call, User player, Painter painter);

    /** The same for a part of the calendar. It leaves out what it cannot tell by date. */
    default List<Block> statsIn(Period period, Call call, User player, Painter painter) {
        return List.of();
    }

    /** Buttons under a player's statistics. */
    default List<Button> statsButtons(Period period, Call call, User player) {
        return List.of();
    }
}
