package pipsandpins.bowling;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;

/**
 * The games that two lists of scores have in common. They agree if two or more are equal when the lists lie side by
 * side, or if all of the shorter list stands in the longer, in order.
 *
 * @param equal none if they do not agree
 * @param oneOff where the first list lies wholly beside the second and differs in one place, that place
 */
record Agreement(List<Pair> equal, Optional<Pair> oneOff) {
    private static final int FEWEST = 2;
    private static final Agreement NONE = new Agreement(List.of(), Optional.empty());

    record Pair(Report one, Report other) {}

    static Agreement of(List<Report> one, List<Report> other, BiPredicate<Report, Report> equal) {
        Agreement best = inOrder(one, other, equal);
        for (int offset = FEWEST - one.size(); offset <= other.size() - FEWEST; offset++) {
            Agreement beside = sideBySide(one, other, offset, equal);
            best = beside.strength() > best.strength() ? beside : best;
        }
        return best.equal.size() < FEWEST ? NONE : best;
    }

    /** The equal scores in any order, each of them once. */
    static List<Pair> inAnyOrder(List<Report> one, List<Report> other, BiPredicate<Report, Report> equal) {
        Map<Integer, Deque<Report>> left =
                other.stream().collect(groupingBy(Report::pins, toCollection(ArrayDeque::new)));
        List<Pair> pairs = new ArrayList<>();
        for (Report report : one) {
            Deque<Report> alike = left.get(report.pins());
            if (alike != null && !alike.isEmpty() && equal.test(report, alike.getFirst())) {
                pairs.add(new Pair(report, alike.removeFirst()));
            }
        }
        return pairs;
    }

    private int strength() {
        return 2 * equal.size() + (oneOff.isPresent() ? 1 : 0);
    }

    private static Agreement sideBySide(
            List<Report> one, List<Report> other, int offset, BiPredicate<Report, Report> equal) {
        List<Pair> same = new ArrayList<>();
        List<Pair> different = new ArrayList<>();
        for (int i = Math.max(0, -offset); i < Math.min(one.size(), other.size() - offset); i++) {
            Pair pair = new Pair(one.get(i), other.get(i + offset));
            (equal.test(pair.one, pair.other) ? same : different).add(pair);
        }
        return new Agreement(same, different.stream().findFirst().filter(pair -> same.size() == one.size() - 1));
    }

    private static Agreement inOrder(List<Report> one, List<Report> other, BiPredicate<Report, Report> equal) {
        boolean oneIsShorter = one.size() <= other.size();
        int shorter = Math.min(one.size(), other.size());
        List<Pair> pairs = new ArrayList<>();
        for (int at = 0; at < Math.max(one.size(), other.size()) && pairs.size() < shorter; at++) {
            Pair pair =
                    new Pair(one.get(oneIsShorter ? pairs.size() : at), other.get(oneIsShorter ? at : pairs.size()));
            if (equal.test(pair.one, pair.other)) {
                pairs.add(pair);
            }
        }
        return pairs.size() == shorter ? new Agreement(pairs, Optional.empty()) : NONE;
    }
}
