package pipsandpins.notation;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.TreeMap;

/**
 * The odds of a pool that keeps some of its dice, which may be of two kinds.
 *
 * <p>It walks the faces from one end, deciding at each how many of the dice not yet placed show it. Dice are thereby
 * placed in order of rank, so it is known at once whether each is kept. A state is how many dice of each kind are placed,
 * and holds the chance of each kept sum so far.
 */
final class KeptDice {
    private static final int STEP_COST = 40;

    private final Pool pool;
    private final Budget budget;
    private final int[] dice;
    private final List<Face> faces = new ArrayList<>();

    /** The kept ranks, counted from the end at which the walk starts. */
    private final int firstKept;

    private final int pastKept;
    private final int leastWorth;
    private final int span;

    /** Those with the most dice placed come first, so that a step never meets its own result. */
    private final TreeMap<Placed, Sums> states = new TreeMap<>(
            Comparator.comparingInt((Placed placed) -> -placed.all()).thenComparingInt(Placed::first));

    private final Sums finished;
    private long cells;

    /** {@code share} is its chance among those faces of its kind that the walk has not passed. */
    private record Face(int value, int kind, double share) {}

    private record Placed(int first, int second) {
        int all() {
            return first + second;
        }

        Placed plus(int kind, int dice) {
            return kind == 0 ? new Placed(first + dice, second) : new Placed(first, second + dice);
        }
    }

    /** By kept sum above the least possible. Only {@code from} to {@code to} is in use. */
    private static final class Sums {
        final double[] chances;
        int from = Integer.MAX_VALUE;
        int to;

        Sums(int size) {
            chances = new double[size];
        }

        void add(Sums other, double factor, int shift) {
            Distribution.addScaled(other.chances, other.from, other.to, factor, chances, shift);
            from = Math.min(from, other.from + shift);
            to = Math.max(to, other.to + shift);
        }

        /** Tells whether anything is left. */
        boolean scale(double factor) {
            boolean left = false;
            for (int i = from; i < to; i++) {
                chances[i] = chances[i] * factor > Chances.NEGLIGIBLE ? chances[i] * factor : 0;
                left |= chances[i] > 0;
            }
            return left;
        }
    }

    KeptDice(Pool pool, Distribution first, int firstDice, Distribution second, int secondDice, Budget budget) {
        this.pool = pool;
        this.budget = budget;
        dice = new int[] {firstDice, secondDice};
        budget.spend((long) STEP_COST * (first.size() + second.size()));
        int all = firstDice + secondDice;
        int below = pool.keep().below(all);
        int above = all - below - pool.keep().of(all);
        // The walk can stop after the last kept die, so it starts at the end that is nearer to them.
        boolean rising = below < above;
        firstKept = Math.min(below, above);
        pastKept = firstKept + pool.keep().of(all);
        addFaces(first, 0, rising);
        addFaces(second, 1, rising);
        faces.sort(Comparator.comparingInt(face -> rising ? face.value() : -face.value()));
        IntSummaryStatistics worths =
                faces.stream().mapToInt(face -> pool.worth(face.value())).summaryStatistics();
        leastWorth = worths.getMin();
        span = worths.getMax() - leastWorth;
        finished = sums(pastKept);
    }

    Distribution odds() {
        Sums start = sums(0);
        start.chances[0] = 1;
        start.from = 0;
        start.to = 1;
        states.put(new Placed(0, 0), start);
        for (Face face : faces) {
            for (Placed placed : List.copyOf(states.keySet())) {
                step(placed, face);
            }
        }
        return Distribution.ofRun((long) leastWorth * kept(pastKept), finished.chances);
    }

    private void step(Placed placed, Face face) {
        Sums sums = requireNonNull(states.get(placed));
        int left = dice[face.kind()] - (face.kind() == 0 ? placed.first() : placed.second());
        double[] showing = binomial(left, face.share());
        int worth = pool.worth(face.value()) - leastWorth;
        int enough = pastKept - placed.all();
        budget.spend(STEP_COST + 8L * left + (Math.min(left, enough) + 2L) * (sums.to - sums.from + STEP_COST));
        for (int count = 1; count <= Math.min(left, enough); count++) {
            Placed next = placed.plus(face.kind(), count);
            double chance = count < enough ? showing[count] : sum(showing, count);
            if (chance > Chances.NEGLIGIBLE) {
                Sums target = count < enough ? states.computeIfAbsent(next, state -> sums(state.all())) : finished;
                target.add(sums, chance, worth * (kept(next.all()) - kept(placed.all())));
            }
        }
        if (!sums.scale(showing[0])) {
            states.remove(placed);
            cells -= sums.chances.length;
        }
    }

    private static double sum(double[] chances, int from) {
        double sum = 0;
        for (int i = from; i < chances.length; i++) {
            sum += chances[i];
        }
        return sum;
    }

    /** The chance of each number of hits, built outwards from the likeliest so that nothing overflows. */
    private static double[] binomial(int tries, double chance) {
        double[] hits = new double[tries + 1];
        int likeliest = (int) Math.min(tries, (tries + 1) * chance);
        hits[likeliest] = 1;
        for (int i = likeliest; i < tries && hits[i] > Chances.NEGLIGIBLE; i++) {
            hits[i + 1] = hits[i] * (tries - i) * chance / ((i + 1) * (1 - chance));
        }
        for (int i = likeliest; i > 0 && hits[i] > Chances.NEGLIGIBLE; i--) {
            hits[i - 1] = hits[i] * i * (1 - chance) / ((tries - i + 1) * chance);
        }
        double all = sum(hits, 0);
        Arrays.setAll(hits, i -> hits[i] / all);
        return hits;
    }

    private void addFaces(Distribution die, int kind, boolean rising) {
        // Summed from the far end, so that the last face's share is exactly 1.
        double remaining = 0;
        for (int step = 0; dice[kind] > 0 && step < die.size(); step++) {
            int i = rising ? die.size() - 1 - step : step;
            remaining += die.chance(i);
            faces.add(new Face((int) die.total(i), kind, die.chance(i) / remaining));
        }
    }

    private int kept(int placed) {
        return Math.max(0, placed - firstKept);
    }

    private Sums sums(int placed) {
        long size = (long) kept(placed) * span + 1;
        cells += size;
        Budget.require(cells <= Budget.MOST_CELLS);
        budget.spend(size);
        return new Sums((int) size);
    }
}
