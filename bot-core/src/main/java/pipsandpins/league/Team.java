package pipsandpins.league;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** A team, with each roster that it has had under the week from which that holds. */
public record Team(String name, NavigableMap<Integer, List<String>> rosters) {
    public Team {
        rosters = Collections.unmodifiableNavigableMap(new TreeMap<>(rosters));
    }

    public static Team of(String name, List<String> bowlers) {
        return new Team(name, new TreeMap<>(Map.of(1, List.copyOf(bowlers))));
    }

    /** The holders of its first places that week. Any further places are vacant. */
    public List<String> roster(int week) {
        return requireNonNull(rosters.floorEntry(week)).getValue();
    }

    public List<String> roster() {
        return roster(Integer.MAX_VALUE);
    }

    Team from(int week, List<String> bowlers) {
        NavigableMap<Integer, List<String>> next = new TreeMap<>(rosters.headMap(week));
        next.put(week, List.copyOf(bowlers));
        return new Team(name, next);
    }

    Team with(UnaryOperator<String> ids) {
        NavigableMap<Integer, List<String>> next = new TreeMap<>(rosters);
        next.replaceAll((week, bowlers) -> bowlers.stream().map(ids).toList());
        return new Team(name, next);
    }
}
