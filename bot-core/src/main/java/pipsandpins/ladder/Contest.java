package pipsandpins.ladder;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pipsandpins.table.HintUse;
import pipsandpins.table.Result;
import pipsandpins.table.Scoreboard;
import pipsandpins.table.Table;
import pipsandpins.table.Together;

/**
 * One finished table, or one day's daily round.
 *
 * @param id tells it from the day's other contests
 * @param standings by player. A higher one finished ahead
 * @param hinted those who took a hint. They yield points, and take none */
public record Contest(String id, LocalDate day, Map<String, Integer> standings, Set<String> hinted) {
    /** The standing of someone who left, which is behind every score. */
    public static final int LEFT = -1;

    /** The standing of someone of whom it is known only that they did not win. Two of those take nothing from each other. */
    public static final int UNPLACED = -2;

    public Contest {
        standings = Map.copyOf(standings);
        hinted = Set.copyOf(hinted);
    }

    public Contest(String id, LocalDate day, Map<String, Integer> standings) {
        this(id, day, standings, Set.of());
    }

    /** The standings of the people at a table that has ended. Left out are those who never moved, or were cut off by an early end. */
    public static Map<String, Integer> order(Table table, List<Result> results) {
        Scoreboard scores = table.play().scores();
        boolean endedEarly = table.together()
                .filter(together -> together.cut() == Together.Cut.ENDED_EARLY)
                .isPresent();
        Map<String, Integer> standings = new HashMap<>();
        for (Result result : results) {
            int seat = table.indexOf(result.player());
            boolean left = scores.out().contains(seat);
            if (result.company() == Result.Company.PEOPLE
                    && table.seats().get(seat).moved()
                    && (left || !endedEarly || table.play().done(seat))) {
                standings.put(result.player(), left ? LEFT : scores.totals().get(seat));
            }
        }
        return standings;
    }

    /** Of a table that ended on this day. Nobody is in it unless the rules were standard, and a forfeit came when it was too late to join. */
    public static Contest of(String id, LocalDate day, Table table, List<Result> results, HintUse hints) {
        return new Contest(
                id,
                day,
                counts(table, results) ? order(table, results) : Map.of(),
                hints.takenBy().stream()
                        .map(seat -> table.seats().get(seat).id())
                        .collect(Collectors.toSet()));
    }

    public static boolean counts(Table table, List<Result> results) {
        boolean standard = results.stream().allMatch(result -> result.bestTurn() != null);
        return standard && (table.status() == Table.Status.FINISHED || table.wellUnderWay());
    }

    /** The half points that one player takes from another; none unless both are in it. */
    int halves(String player, String rival) {
        Integer own = standings.get(player);
        Integer theirs = standings.get(rival);
        return own == null || theirs == null || own == UNPLACED || hinted.contains(player)
                ? 0
                : 1 + Integer.signum(own - theirs);
    }

    /** What each takes from all the others together. */
    Map<String, Integer> halvesFromAll() {
        Map<Integer, List<String>> byStanding = new TreeMap<>();
        standings.forEach((player, standing) ->
                byStanding.computeIfAbsent(standing, first -> new ArrayList<>()).add(player));
        Map<String, Integer> halves = new HashMap<>();
        for (Map.Entry<Integer, List<String>> level : byStanding.entrySet()) {
            int taken = level.getKey() == UNPLACED
                    ? 0
                    : 2 * halves.size() + level.getValue().size() - 1;
            level.getValue().forEach(player -> halves.put(player, hinted.contains(player) ? 0 : taken));
        }
        return standings.size() > 1 ? halves : Map.of();
    }

    /** Every player with every other, both ways round. */
    Stream<List<String>> pairs() {
        return standings.keySet().stream()
                .flatMap(player -> standings.keySet().stream()
                        .filter(rival -> !rival.equals(player))
                        .map(rival -> List.of(player, rival)));
    }
}
