package pipsandpins.ladder;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What some days have brought each player: a point for each person they finished ahead of, and half for each one level.
 *
 * @param halves by player, in half points. Everyone who has met someone is in it
 */
public record Ladder(Map<String, Integer> halves) {
    public static final Ladder EMPTY = new Ladder(Map.of());

    /** The most points a player can take from one rival in a day, so that two friends cannot feed each other. */
    public static final int MOST_A_DAY = 5;

    public Ladder {
        halves = Map.copyOf(halves);
    }

    /** Give it whole days, since the limit goes by the day. */
    public static Ladder of(Collection<Contest> contests) {
        Map<String, Integer> halves = new HashMap<>();
        contests.stream().collect(Collectors.groupingBy(Contest::day)).values().forEach(day -> addDay(day, halves));
        return new Ladder(halves);
    }

    /**
     * The day's largest contest, which may be a daily round of thousands, is counted by ranks. Only those who also met
     * in another contest can reach the limit, so only they are counted pair by pair.
     */
    private static void addDay(List<Contest> day, Map<String, Integer> halves) {
        Contest largest = Collections.max(
                day, Comparator.comparingInt(contest -> contest.standings().size()));
        largest.halvesFromAll().forEach((player, taken) -> halves.merge(player, taken, Integer::sum));
        Map<List<String>, Integer> byPair = new HashMap<>();
        for (Contest contest : day) {
            if (!contest.equals(largest)) {
                contest.pairs()
                        .forEach(pair -> byPair.merge(pair, contest.halves(pair.get(0), pair.get(1)), Integer::sum));
            }
        }
        byPair.forEach((pair, taken) -> halves.merge(
                pair.get(0), Math.min(taken, 2 * MOST_A_DAY - largest.halves(pair.get(0), pair.get(1))), Integer::sum));
    }

    /** The sum of this ladder and one for other days. */
    public Ladder plus(Ladder other) {
        Map<String, Integer> sums = new HashMap<>(halves);
        other.halves.forEach((player, more) -> sums.merge(player, more, Integer::sum));
        return new Ladder(sums);
    }

    public int halvesOf(String player) {
        return halves.getOrDefault(player, 0);
    }

    /** The most points first. */
    public List<String> everyone() {
        return halves.keySet().stream()
                .sorted(Comparator.comparing((String player) -> -halvesOf(player))
                        .thenComparing(player -> player))
                .toList();
    }

    /** Those who have points, the most first. */
    public List<String> inOrder() {
        return everyone().stream().filter(player -> halvesOf(player) > 0).toList();
    }

    /** Several if they are level, and none if nobody has a point. */
    public List<String> leaders() {
        List<String> all = inOrder();
        return all.stream()
                .takeWhile(player -> halvesOf(player) == halvesOf(all.get(0)))
                .toList();
    }
}
