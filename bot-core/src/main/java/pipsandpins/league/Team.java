package pipsandpins.league;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * A team, with each roster that it has had under the week from which that holds.
 *
 * @param tenure empty for a team that plays the whole season, in the place of its own number
 */
public record Team(String name, NavigableMap<Integer, List<String>> rosters, Optional<Tenure> tenure) {
    public Team {
        rosters = new TreeMap<>(rosters);
        rosters.replaceAll((week, bowlers) -> List.copyOf(bowlers));
        rosters = Collections.unmodifiableNavigableMap(rosters);
    }

    public Team(String name, NavigableMap<Integer, List<String>> rosters) {
        this(name, rosters, Optional.empty());
    }

    public static Team of(String name, List<String> bowlers) {
        return new Team(name, new TreeMap<>(Map.of(1, bowlers)));
    }

    /** Its members that week. */
    public List<String> roster(int week) {
        return requireNonNull(rosters.floorEntry(week)).getValue();
    }

    public List<String> roster() {
        return roster(Integer.MAX_VALUE);
    }

    public Team named(String other) {
        return new Team(other, rosters, tenure);
    }

    public boolean withdrawn() {
        return tenure.filter(Tenure::withdrawn).isPresent();
    }

    Team with(Tenure next) {
        return new Team(name, rosters, Optional.of(next));
    }

    Team from(int week, List<String> bowlers) {
        NavigableMap<Integer, List<String>> next = new TreeMap<>(rosters.headMap(week));
        next.put(week, bowlers);
        return new Team(name, next, tenure);
    }

    Team with(UnaryOperator<String> ids) {
        NavigableMap<Integer, List<String>> next = new TreeMap<>(rosters);
        next.replaceAll((week, bowlers) -> bowlers.stream().map(ids).toList());
        return new Team(name, next, tenure);
    }
}
