package pipsandpins.notation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A dice term as it fell. */
public record Thrown(Pool pool, List<Die> dice) {
    /** A face that is rerolled more often than this has the rest drawn at once, so that no test can make a roll slow. */
    private static final int MOST_REROLLS_SHOWN = 3;

    /** One throw: the faces that were rerolled away, and the one that stood. */
    public record Face(List<Integer> rerolled, int value, boolean exploded) {}

    /** One die of the pool, which is several throws if they were compounded. */
    public record Die(List<Face> faces, boolean kept) {
        public int sum() {
            return faces.stream().mapToInt(Face::value).sum();
        }
    }

    static Thrown of(Pool pool, RandomGenerator random) {
        DieFaces faces = new DieFaces(pool);
        int[] left = pool.reroll().isPresent() ? faces.possible().toArray() : new int[0];
        List<Die> dice = new ArrayList<>();
        for (int written = 0; written < pool.count(); written++) {
            List<Face> chain = new ArrayList<>();
            do {
                chain.add(face(faces, left, chain.size() < Pool.MOST_EXTRA_DICE, random));
            } while (chain.get(chain.size() - 1).exploded());
            (pool.compounds() ? Stream.of(chain) : chain.stream().map(List::of))
                    .forEach(throwsOfOne -> dice.add(new Die(throwsOfOne, false)));
        }
        return new Thrown(pool, ordered(pool, keeping(pool.keep(), dice)));
    }

    public long total() {
        return dice.stream().filter(Die::kept).mapToLong(this::worth).sum();
    }

    /** After any minimum and maximum. */
    public int value(Die die) {
        return pool.clamped(die.sum());
    }

    /** What it adds if it is kept: its value, or in a count 1, 0 or −1. */
    public int worth(Die die) {
        return pool.worth(die.sum());
    }

    private static Face face(DieFaces faces, int[] left, boolean mayExplode, RandomGenerator random) {
        List<Integer> rerolled = new ArrayList<>(0);
        int face = faces.lowest + random.nextInt(faces.sides());
        while (faces.rerolls(face) && (rerolled.isEmpty() || !faces.rerollsOnce())) {
            rerolled.add(face);
            face = rerolled.size() < MOST_REROLLS_SHOWN
                    ? faces.lowest + random.nextInt(faces.sides())
                    : left[random.nextInt(left.length)];
        }
        return new Face(rerolled, face, mayExplode && faces.explodes(face));
    }

    private static List<Die> keeping(Keep keep, List<Die> dice) {
        Set<Integer> kept = IntStream.range(0, dice.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> dice.get(i).sum()))
                .skip(keep.below(dice.size()))
                .limit(keep.of(dice.size()))
                .collect(Collectors.toSet());
        return IntStream.range(0, dice.size())
                .mapToObj(i -> new Die(dice.get(i).faces(), kept.contains(i)))
                .toList();
    }

    private static List<Die> ordered(Pool pool, List<Die> dice) {
        return switch (pool.order()) {
            case THROWN -> dice;
            case RISING ->
                dice.stream().sorted(Comparator.comparingInt(Die::sum)).toList();
            case FALLING ->
                dice.stream()
                        .sorted(Comparator.comparingInt(Die::sum).reversed())
                        .toList();
        };
    }
}
