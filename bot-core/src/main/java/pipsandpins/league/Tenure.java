package pipsandpins.league;

import java.util.OptionalInt;
import java.util.Set;

/**
 * A team's place in the schedule's list, and the weeks in which it has it.
 *
 * @param place from 0. A team that joins in season takes over the bye's, or a withdrawn team's
 * @param missed the weeks that were not its to bowl, since it had not joined or had withdrawn
 * @param last its last week, if it has withdrawn
 */
public record Tenure(int place, Set<Integer> missed, OptionalInt last) {
    public Tenure {
        missed = Set.copyOf(missed);
    }

    public static Tenure whole(int place) {
        return new Tenure(place, Set.of(), OptionalInt.empty());
    }

    public boolean plays(int week) {
        return !missed.contains(week) && week <= last.orElse(week);
    }

    public boolean withdrawn() {
        return last.isPresent();
    }
}
