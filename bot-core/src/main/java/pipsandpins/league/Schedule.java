package pipsandpins.league;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * The pairs that are stored, by week. A pair of one team is a bye.
 *
 * @param given by the league itself, in the order of their lanes. Week 1 may have an empty list: see {@link #own}
 * @param fixed those that the bot chose and that must not change any more, for as long as their week has a sheet
 */
public record Schedule(Map<Integer, List<List<Integer>>> given, Map<Integer, List<List<Integer>>> fixed) {
    public static final Schedule NONE = new Schedule(Map.of(), Map.of());

    public Schedule {
        given = Collections.unmodifiableMap(new TreeMap<>(given));
        fixed = Collections.unmodifiableMap(new TreeMap<>(fixed));
    }

    /** Whether the league pairs its ordinary weeks itself, so that one without pairs waits for them. */
    public boolean own() {
        return given.containsKey(1);
    }

    /** Whether it has yet to be said if the schedule is the league's own or the bot's. */
    public boolean undecided() {
        return List.of().equals(given.get(1));
    }

    /** The answer that the bot's is right. */
    public Schedule leftToTheBot() {
        return new Schedule(without(given, week -> week == 1), fixed);
    }

    public Schedule giving(int week, List<List<Integer>> pairs) {
        return new Schedule(with(given, week, pairs), without(fixed, other -> other == week));
    }

    public Schedule fixing(int week, List<List<Integer>> pairs) {
        return given.containsKey(week) ? this : new Schedule(given, with(fixed, week, pairs));
    }

    Optional<List<List<Integer>>> pairs(int week) {
        return Optional.ofNullable(given.getOrDefault(week, fixed.get(week)));
    }

    Schedule fixedOnlyIn(Set<Integer> weeks) {
        return new Schedule(given, without(fixed, week -> !weeks.contains(week)));
    }

    /** For when only these teams are left, numbered afresh. Nothing is fixed then, since there are no sheets. */
    Schedule keeping(List<Integer> teams) {
        Map<Integer, List<List<Integer>>> next = new HashMap<>(given);
        next.replaceAll((week, pairs) -> pairs.stream()
                .map(pair -> pair.stream()
                        .filter(teams::contains)
                        .map(teams::indexOf)
                        .toList())
                .filter(pair -> !pair.isEmpty())
                .toList());
        return new Schedule(next, Map.of());
    }

    private static <T> Map<Integer, T> with(Map<Integer, T> weeks, int week, T pairs) {
        Map<Integer, T> next = new HashMap<>(weeks);
        next.put(week, pairs);
        return next;
    }

    private static <T> Map<Integer, T> without(Map<Integer, T> weeks, Predicate<Integer> gone) {
        Map<Integer, T> rest = new HashMap<>(weeks);
        rest.keySet().removeIf(gone);
        return rest;
    }
}
