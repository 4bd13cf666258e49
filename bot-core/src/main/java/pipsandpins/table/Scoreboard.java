package pipsandpins.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Totals and turn order. A seat keeps its number for the whole game, even after its player is out.
 *
 * @param turn the seat whose turn it is
 * @param round counts every turn, from 1
 * @param lap counts trips around the table, from 1
 */
public record Scoreboard(List<Integer> totals, Set<Integer> out, int turn, int round, int lap) {
    public static final int MAX_PLAYERS = 12;

    public Scoreboard {
        totals = List.copyOf(totals);
        out = Set.copyOf(out);
    }

    public static Scoreboard of(int players) {
        if (players < 1 || players > MAX_PLAYERS) {
            throw new IllegalArgumentException("1 to " + MAX_PLAYERS + " players, not " + players);
        }
        return new Scoreboard(Collections.nCopies(players, 0), Set.of(), 0, 1, 1);
    }

    /** The seats still in the game. */
    public List<Integer> playing() {
        List<Integer> playing = new ArrayList<>(totals.size());
        for (int seat = 0; seat < totals.size(); seat++) {
            if (!out.contains(seat)) {
                playing.add(seat);
            }
        }
        return playing;
    }

    /** The highest total among those still in the game. */
    public int best() {
        int best = 0;
        for (int seat : playing()) {
            best = Math.max(best, totals.get(seat));
        }
        return best;
    }

    public List<Integer> leaders() {
        int best = best();
        return playing().stream().filter(seat -> totals.get(seat) == best).toList();
    }

    public Scoreboard bank(int points) {
        List<Integer> next = new ArrayList<>(totals);
        next.set(turn, totals.get(turn) + points);
        return new Scoreboard(next, out, turn, round, lap);
    }

    public Scoreboard pass() {
        return movedOn(round + 1);
    }

    /** Adds a seat at the end, or brings back one that was out. */
    Scoreboard seat(int seat) {
        List<Integer> next = seat < totals.size()
                ? totals
                : Stream.concat(totals.stream(), Stream.of(0)).toList();
        return new Scoreboard(next, out.stream().filter(s -> s != seat).collect(Collectors.toSet()), turn, round, lap);
    }

    Scoreboard drop(int seat) {
        Scoreboard without = new Scoreboard(
                totals, Stream.concat(out.stream(), Stream.of(seat)).collect(Collectors.toSet()), turn, round, lap);
        return seat == turn && !without.playing().isEmpty() ? without.movedOn(round) : without;
    }

    private Scoreboard movedOn(int nextRound) {
        List<Integer> playing = playing();
        int next = playing.stream().filter(seat -> seat > turn).findFirst().orElse(playing.get(0));
        return new Scoreboard(totals, out, next, nextRound, next <= turn ? lap + 1 : lap);
    }
}
