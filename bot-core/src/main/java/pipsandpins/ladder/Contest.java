package pipsandpins.ladder;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Stream;
import pipsandpins.table.Result;
import pipsandpins.table.Seat;
import pipsandpins.table.Table;
import pipsandpins.table.Together;

/**
 * One finished table, or one day's daily round.
 *
 * @param id tells it from the day's other contests
 * @param standings by player. A higher one finished ahead
 */
public record Contest(String id, LocalDate day, Map<String, Integer> standings) {
    /** The standing of someone who left, which is behind every score. */
    public static final int LEFT = -1;

    /** The standing of someone of whom it is known only that they did not win. Two of those take nothing from each other. */
    public static final int UNPLACED = -2;

    public Contest {
        standings = Map.copyOf(standings);
    }

    /** A player's standing at a finished table. Empty if the result does not count for the ladder. */
    public static OptionalInt standing(Table table, Result result) {
        int seat = table.seats().stream().map(Seat::id).toList().indexOf(result.player());
        boolean standard = result.bestTurn() != null;
        if (seat < 0
                || !standard
                || result.company() != Result.Company.PEOPLE
                || table.status() != Table.Status.FINISHED
                || !table.seats().get(seat).moved()) {
            return OptionalInt.empty();
        }
        if (table.play().scores().out().contains(seat)) {
            return OptionalInt.of(LEFT);
        }
        boolean cutOff = table.together()
                .filter(together -> together.cut() == Together.Cut.ENDED_EARLY && !together.done(seat))
                .isPresent();
        return cutOff
                ? OptionalInt.empty()
                : OptionalInt.of(table.play().scores().totals().get(seat));
    }

    /** Of a table that ended on this day. */
    public static Contest of(String id, LocalDate day, Table table, List<Result> results) {
        Map<String, Integer> standings = new HashMap<>();
        results.forEach(
                result -> standing(table, result).ifPresent(standing -> standings.put(result.player(), standing)));
        return new Contest(id, day, standings);
    }

    /** The half points that one player takes from another; none unless both are in it. */
    int halves(String player, String rival) {
        Integer own = standings.get(player);
        Integer theirs = standings.get(rival);
        return own == null || theirs == null || own == UNPLACED ? 0 : 1 + Integer.signum(own - theirs);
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
            level.getValue().forEach(player -> halves.put(player, taken));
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
