package pipsandpins.table.bot.game;

import java.util.List;
import java.util.Map;
import pipsandpins.chat.Option;
import pipsandpins.chat.Text;
import pipsandpins.engine.Arguments;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.text.Words;

/** A game's answers to {@code /hint}. */
public interface Hints<P> {
    /** The best move for whoever is to play. The table has a {@linkplain ShownTable#viewer viewer} where hints are {@link #secret}. */
    Text atTheTable(P play, ShownTable shown);

    /** Whether a hint tells of dice that the others may not see. It is then for its asker alone, and never posted. */
    default boolean secret() {
        return false;
    }

    /** The options that describe a position; none if only a game in play gets hints. */
    default List<Option> options() {
        return List.of();
    }

    /** The best move in the position that those options give. */
    default Text inPosition(Arguments given, Words words) {
        throw new Refusal("hint.only-at-the-table");
    }

    /** By the name of the option that each completes. */
    default Map<String, Suggester> suggesters() {
        return Map.of();
    }
}
