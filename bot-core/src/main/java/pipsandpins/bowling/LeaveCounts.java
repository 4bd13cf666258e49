package pipsandpins.bowling;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * How one bowler has done at each leave.
 *
 * @param games those with at least one known leave
 * @param counts by the leave's written pins, such as {@code 7-10}
 */
public record LeaveCounts(int games, Map<String, Count> counts) {
    public static final LeaveCounts NONE = new LeaveCounts(0, Map.of());

    /** Fewer tries say too little about a bowler. */
    public static final int TRIES_FOR_A_VERDICT = 5;

    /** The misses have left {@code standing} pins in all, and lost {@code bonuses} bonus balls. */
    public record Count(Leave leave, int made, int tried, int standing, int bonuses) {
        static Count of(Attempt attempt) {
            return new Count(
                    attempt.leave(),
                    attempt.made() ? 1 : 0,
                    1,
                    attempt.standing().orElseThrow(),
                    attempt.forBonus() && !attempt.made() ? 1 : 0);
        }

        Count plus(Count other) {
            return new Count(
                    leave, made + other.made, tried + other.tried, standing + other.standing, bonuses + other.bonuses);
        }
    }

    /** The pins a game that missing a leave has cost. */
    public record Cost(Count count, double pins) {}

    public LeaveCounts plus(Card card) {
        List<Attempt> attempts = card.leaves();
        if (attempts.isEmpty()) {
            return this;
        }
        Map<String, Count> next = new TreeMap<>(counts);
        attempts.stream()
                .filter(Attempt::tried)
                .forEach(attempt -> next.merge(attempt.leave().toString(), Count.of(attempt), Count::plus));
        return new LeaveCounts(games + 1, next);
    }

    /** The most tried first. */
    public List<Count> commonest() {
        return counts.values().stream()
                .sorted(Comparator.comparing((Count count) -> -count.tried)
                        .thenComparing(count -> count.leave.toString()))
                .toList();
    }

    /** Among the leaves that have been tried often enough, and missed. A lost bonus ball is taken to be worth {@code firstBall} pins. */
    public Optional<Cost> costliest(double firstBall) {
        return commonest().stream()
                .filter(count -> count.tried >= TRIES_FOR_A_VERDICT && count.made < count.tried)
                .map(count -> new Cost(count, (count.standing + count.bonuses * firstBall) / games))
                .max(Comparator.comparingDouble(Cost::pins));
    }
}
