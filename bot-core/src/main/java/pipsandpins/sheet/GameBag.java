package pipsandpins.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.BitSet;
import java.util.UUID;

/** Counts equal games by a 64-bit fingerprint, so that a server's whole book takes eight bytes a game. */
final class GameBag {
    private long[] prints = new long[64];
    private int size;
    private boolean sorted = true;
    private final BitSet taken = new BitSet();

    void add(String game) {
        if (size == prints.length) {
            prints = Arrays.copyOf(prints, size + size / 2);
        }
        prints[size++] = fingerprint(game);
        sorted = false;
    }

    /** Takes out one such game, if there is one left. Nothing may be added afterwards. */
    boolean take(String game) {
        long print = fingerprint(game);
        int free = taken.nextClearBit(first(print));
        boolean found = free < size && prints[free] == print;
        taken.set(free, found);
        return found;
    }

    /** Whether such a game was ever added. Nothing may be added afterwards. */
    boolean had(String game) {
        long print = fingerprint(game);
        int at = first(print);
        return at < size && prints[at] == print;
    }

    private int first(long print) {
        if (!sorted) {
            Arrays.sort(prints, 0, size);
            sorted = true;
        }
        // Fingerprints are odd, so the search for the even number below ends just before the first equal one.
        return -Arrays.binarySearch(prints, 0, size, print - 1) - 1;
    }

    private static long fingerprint(String game) {
        return UUID.nameUUIDFromBytes(game.getBytes(UTF_8)).getMostSignificantBits() | 1;
    }
}
