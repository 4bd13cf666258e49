package pipsandpins.dice;

import java.util.Arrays;
import java.util.List;

/** A six-sided die. A face outside 1 to 6 is clamped. */
public record Die(int face) {
    public Die {
        face = Math.max(1, Math.min(6, face));
    }

    public static List<Die> of(int... faces) {
        return Arrays.stream(faces).mapToObj(Die::new).toList();
    }

    public static int sum(List<Die> dice) {
        return dice.stream().mapToInt(Die::face).sum();
    }
}
