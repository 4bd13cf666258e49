package pipsandpins.sheet.merge;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import pipsandpins.bowling.Bowled;
import pipsandpins.sheet.Doubt;

/** What a file has in common with the stored games, beyond rows that are simply known. */
public final class Findings {
    private static final int CORRECTIONS_KEPT = 10;

    /** A game that an earlier file had, and the score or date that this one has in its place. */
    public record Correction(Bowled stored, Bowled corrected) {
        public boolean moved() {
            return stored.day() != null && !stored.day().equals(corrected.day());
        }
    }

    private final List<Correction> first = new ArrayList<>();
    private int corrections;

    /** How many of the file's games are stored already. */
    int known;

    int newDetails;
    int replacedTotals;
    int joined;
    int inTotals;
    final Map<Doubt, List<String>> doubts = new EnumMap<>(Doubt.class);

    void add(Correction correction) {
        if (corrections++ < CORRECTIONS_KEPT) {
            first.add(correction);
        }
    }

    /** None unless it looks like the same sheet, which changes no more games than it keeps. */
    public int corrections() {
        boolean oneDated = corrections == 1 && first.get(0).stored().onKnownNight();
        return corrections <= known || oneDated ? corrections : 0;
    }

    public List<Correction> firstCorrections() {
        return first;
    }

    /** The known games of which the file tells more. */
    public int newDetails() {
        return newDetails;
    }

    public int replacedTotals() {
        return replacedTotals;
    }

    /** The games that people had reported, and that the file is taken to tell of too. */
    public int joined() {
        return joined;
    }

    /** The single games that season totals are taken to include. */
    public int inTotals() {
        return inTotals;
    }

    /** Each with the names that it is about, if it is about some. */
    public Map<Doubt, List<String>> doubts() {
        return doubts;
    }
}
