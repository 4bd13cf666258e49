package pipsandpins.snyd;

import java.util.Comparator;
import java.util.List;
import pipsandpins.dice.Die;

/** One player's dice in one round. It is empty for a seat that is not in the round. */
public record Cup(List<Die> dice) {
    public static final Cup EMPTY = new Cup(List.of());

    public Cup {
        dice = dice.stream().sorted(Comparator.comparingInt(Die::face)).toList();
    }

    public int size() {
        return dice.size();
    }

    /** Whether its k dice show 1 to k. */
    public boolean stairs() {
        int inOrder = 0;
        while (inOrder < size() && dice.get(inOrder).face() == inOrder + 1) {
            inOrder++;
        }
        return inOrder > 0 && inOrder == size();
    }

    /** Whether this die of the cup counts as that face. */
    public boolean counts(Die die, int face) {
        return die.face() == face || die.face() == 1 || stairs();
    }

    /** How many of a face it counts as. The stairs count as one more than their dice. */
    public int count(int face) {
        int count = stairs() ? 1 : 0;
        for (Die die : dice) {
            count += counts(die, face) ? 1 : 0;
        }
        return count;
    }
}
