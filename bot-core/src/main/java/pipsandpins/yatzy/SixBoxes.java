package pipsandpins.yatzy;

import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pipsandpins.dice.Secret;

/** Scandinavian Yatzy with six of its boxes and no bonus, for one player. A secret picks the boxes. */
public final class SixBoxes {
    public static final int TURNS = 6;

    private SixBoxes() {}

    /** Its boxes are those whose {@code box:KEY} has the lowest hash. */
    public static Yatzy start(Secret secret) {
        Set<Box> leftOut = Stream.of(Box.values())
                .sorted(Comparator.comparing(
                        box -> secret.hash("box:" + box.name().toLowerCase(Locale.ROOT))))
                .skip(TURNS)
                .collect(Collectors.toSet());
        return Yatzy.start(new ScoreSheet(YatzyRules.SCANDINAVIAN, leftOut, Map.of(), 0, 0), 1);
    }
}
