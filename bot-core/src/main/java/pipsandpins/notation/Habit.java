package pipsandpins.notation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Something in a message that another well-known roller reads differently.
 *
 * @param details the values that its kind's sentence needs, in order
 */
public record Habit(Kind kind, List<String> details) {
    public enum Kind {
        SIXTY_SIX,
        DIVIDED,
        NO_DICE,
        REROLL,
        EXPLODE,
        EXPLODE_ON_ONE_FACE,
        SPACED_COUNT,
        COUNT
    }

    /** The first of each kind. A text that is no roll has none. */
    public static List<Habit> in(String text) {
        Map<Kind, Habit> found = new LinkedHashMap<>();
        try {
            RollParser.all(text, habit -> found.putIfAbsent(habit.kind(), habit));
        } catch (Misread e) {
            return List.of();
        }
        return List.copyOf(found.values());
    }
}
