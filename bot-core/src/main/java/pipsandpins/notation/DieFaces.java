package pipsandpins.notation;

import java.util.BitSet;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** What one die of a pool can come up as, once its rerolls are done. */
final class DieFaces {
    final int lowest;
    final int highest;
    private final boolean once;
    private final BitSet rerolled = new BitSet();
    private final BitSet exploding = new BitSet();

    DieFaces(Pool pool) {
        lowest = pool.sides() == Pool.FATE ? -1 : 1;
        highest = Math.max(1, pool.sides());
        once = pool.reroll().filter(Pool.Reroll::once).isPresent();
        pool.reroll().ifPresent(reroll -> reroll.tests().forEach(test -> mark(rerolled, test)));
        pool.explosion().ifPresent(explosion -> mark(exploding, explosion.test()));
    }

    int sides() {
        return highest - lowest + 1;
    }

    boolean rerolls(int face) {
        return face > 0 && rerolled.get(face);
    }

    boolean rerollsOnce() {
        return once;
    }

    boolean explodes(int face) {
        return face > 0 && exploding.get(face);
    }

    int rerolledFaces() {
        return rerolled.cardinality();
    }

    /** Rising. */
    IntStream possible() {
        return IntStream.rangeClosed(lowest, highest).filter(face -> once || !rerolls(face));
    }

    IntToDoubleFunction chances() {
        double again = (double) rerolledFaces() / sides();
        return face -> once ? ((rerolls(face) ? 0 : 1) + again) / sides() : 1 / (1 - again) / sides();
    }

    private void mark(BitSet faces, Comparison test) {
        long from = Math.max(1, test.least());
        long to = Math.min(highest, test.most());
        if (from <= to) {
            faces.set((int) from, (int) to + 1);
        }
    }
}
