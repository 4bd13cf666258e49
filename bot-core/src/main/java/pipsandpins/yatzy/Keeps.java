package pipsandpins.yatzy;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.dice.Die;

/** The 462 sets of up to five dice, whatever their order, numbered from the smallest up. The last 252 are whole hands. */
final class Keeps {
    static final int COUNT = 462;
    static final int FIRST_HAND = 210;

    /** For each set short of a hand, the six sets that have one die more. */
    static final int[][] LARGER = new int[FIRST_HAND][];

    /** For each set, the different sets that have one die fewer. */
    static final int[][] SMALLER = new int[COUNT][];

    /** The hands of five alike. */
    static final List<List<Die>> FIVE_ALIKE = IntStream.rangeClosed(1, 6)
            .mapToObj(face -> Collections.nCopies(Yatzy.DICE, new Die(face)))
            .toList();

    private static final Map<YatzyRules, Map<Box, int[]>> SCORES = new EnumMap<>(YatzyRules.class);

    private static final Map<Integer, Integer> NUMBERS = new HashMap<>();

    static {
        List<List<Die>> all = new ArrayList<>(List.of(List.of()));
        NUMBERS.put(code(List.of()), 0);
        for (int keep = 0; keep < FIRST_HAND; keep++) {
            LARGER[keep] = new int[6];
            for (int face = 1; face <= 6; face++) {
                List<Die> larger = Stream.concat(all.get(keep).stream(), Stream.of(new Die(face)))
                        .toList();
                if (NUMBERS.putIfAbsent(code(larger), all.size()) == null) {
                    all.add(larger);
                }
                LARGER[keep][face - 1] = number(larger);
            }
        }
        for (int keep = 0; keep < COUNT; keep++) {
            List<Die> dice = all.get(keep);
            SMALLER[keep] = dice.stream()
                    .distinct()
                    .mapToInt(die -> requireNonNull(NUMBERS.get(code(dice) - code(List.of(die)))))
                    .toArray();
        }
        for (YatzyRules rules : YatzyRules.values()) {
            SCORES.put(
                    rules,
                    rules.boxes().stream()
                            .collect(Collectors.toMap(
                                    box -> box,
                                    box -> all.stream()
                                            .mapToInt(dice -> rules.score(box, dice))
                                            .toArray())));
        }
    }

    private Keeps() {}

    /** What each hand scores in this box, if it is no joker. */
    static int[] scores(YatzyRules rules, Box box) {
        return requireNonNull(requireNonNull(SCORES.get(rules)).get(box));
    }

    static int number(List<Die> dice) {
        return requireNonNull(NUMBERS.get(code(dice)));
    }

    /** Three bits for the count of each face. */
    private static int code(List<Die> dice) {
        return dice.stream().mapToInt(die -> 1 << (3 * die.face())).sum();
    }
}
