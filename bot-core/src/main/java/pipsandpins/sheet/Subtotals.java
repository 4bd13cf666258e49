package pipsandpins.sheet;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.bowling.Career;

/** Finds the rows of one table of totals whose games and pins are the sum of other rows', as a squad's are. */
final class Subtotals {
    /** With more sums than this to choose from, nearly any row would match one by chance. */
    private static final int MOST_SUMS = 4096;

    private Subtotals() {}

    /** Each with whether it is likelier a subtotal than a bowler: it stands next to its rows, or has far more games than any bowler. */
    static Map<SheetEntry, Boolean> in(List<SheetEntry> rows) {
        Set<SheetEntry> besideTheirs = IntStream.range(0, rows.size())
                .filter(at -> sumsARun(rows, at, -1) || sumsARun(rows, at, 1))
                .mapToObj(rows::get)
                .collect(toSet());
        Set<Career.Sum> ofOne = new HashSet<>();
        Set<Career.Sum> ofSeveral = new HashSet<>();
        Set<SheetEntry> sums = new HashSet<>(besideTheirs);
        List<SheetEntry> bowlers = new ArrayList<>();
        for (SheetEntry row : rows.stream()
                .sorted(Comparator.comparingInt(entry -> entry.bowled().games()))
                .toList()) {
            boolean tooMany = ofSeveral.size() > MOST_SUMS;
            // Past that, a row that dwarfs all before it is suspected without proof.
            if (ofSeveral.contains(sum(row)) || (tooMany && dwarfs(row, bowlers.get(bowlers.size() - 1)))) {
                sums.add(row);
            } else if (!sums.contains(row)) {
                bowlers.add(row);
                if (!tooMany) {
                    ofSeveral.addAll(Stream.concat(ofOne.stream(), ofSeveral.stream())
                            .map(some -> some.plus(row.bowled()))
                            .toList());
                    ofOne.add(sum(row));
                }
            }
        }
        // Without proof it takes more: several rows that dwarf the rest may be the regulars among substitutes.
        long all = bowlers.stream().mapToLong(row -> row.bowled().pins()).sum();
        long suspected = sums.stream().mapToLong(row -> row.bowled().pins()).sum();
        return sums.stream()
                .collect(toMap(
                        row -> row,
                        row -> besideTheirs.contains(row)
                                || (dwarfs(row, bowlers.get(bowlers.size() - 1))
                                        && (ofSeveral.contains(sum(row)) || suspected % all == 0))));
    }

    private static boolean dwarfs(SheetEntry row, SheetEntry other) {
        return 2 * row.bowled().games() >= 3 * other.bowled().games();
    }

    private static boolean sumsARun(List<SheetEntry> rows, int at, int step) {
        Career.Sum run = Career.Sum.NONE;
        for (int count = 1, next = at + step;
                count <= Derived.LONGEST_RUN && next >= 0 && next < rows.size();
                count++, next += step) {
            run = run.plus(rows.get(next).bowled());
            if (count > 1 && run.equals(sum(rows.get(at)))) {
                return true;
            }
        }
        return false;
    }

    private static Career.Sum sum(SheetEntry row) {
        return Career.Sum.NONE.plus(row.bowled());
    }
}
