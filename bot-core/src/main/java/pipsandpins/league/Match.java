package pipsandpins.league;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A pairing, and as much as has been bowled of it.
 *
 * @param teams two, or one that has the bye or no opponent yet
 * @param sides by team, for those that have a sheet
 * @param paired false while the league has yet to say whom the team meets
 * @param lane the first of its two lanes, or 0
 */
public record Match(List<Integer> teams, Map<Integer, Side> sides, Points stakes, boolean paired, int lane) {
    /** Whether it gives points and pins. */
    public boolean counts() {
        return !swedishBye() && !waits();
    }

    /** Whether it lacks an opponent, a sheet or a part of one. */
    public boolean waits() {
        return !swedishBye()
                && (!paired
                        || sides.size() < teams.size()
                        || sides.values().stream().anyMatch(side -> side.sheet().inParts()));
    }

    public boolean bye() {
        return paired && teams.size() == 1;
    }

    public Optional<Side> side(int team) {
        return Optional.ofNullable(sides.get(team));
    }

    public Optional<Integer> opponent(int team) {
        return teams.stream().filter(other -> other != team).findFirst();
    }

    /** None until it counts. */
    public List<Contest> contests(int team) {
        return counts()
                ? Contest.between(side(team).orElseThrow(), opponent(team).flatMap(this::side), stakes)
                : List.of();
    }

    public HalfPoints points(int team) {
        return contests(team).stream().map(Contest::won).reduce(HalfPoints.NONE, HalfPoints::plus);
    }

    /** Whether a team had nobody to beat in this game, counted from 0, and so bowled against its target. */
    public boolean againstTarget(int team, int game) {
        return counts()
                && opponent(team)
                        .flatMap(this::side)
                        .map(theirs -> !theirs.games().get(game).legal())
                        .orElse(true);
    }

    /** Those who have bowled for both teams, which nobody may. */
    public List<String> onBothSides() {
        List<Set<String>> bowlers = sides.values().stream()
                .map(side -> side.sheet().byBowler().keySet())
                .toList();
        return bowlers.size() < 2
                ? List.of()
                : bowlers.get(0).stream().filter(bowlers.get(1)::contains).toList();
    }

    private boolean swedishBye() {
        return stakes.swedish() && bye();
    }
}
