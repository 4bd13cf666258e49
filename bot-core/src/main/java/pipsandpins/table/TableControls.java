package pipsandpins.table;

import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Who hosts a table, how fast it is played, and what its people have done beside their moves. People are seat numbers.
 *
 * @param forReset those who have asked to abandon the game
 * @param pressed when each last did anything, in epoch milliseconds
 * @param ownBoards those who have a board of their own beside the group's, in a game of turns
 */
public record TableControls(
        int host,
        Pace pace,
        Set<Integer> forReset,
        Map<Integer, Long> pressed,
        Breaks breaks,
        HintUse hints,
        Set<Integer> ownBoards) {
    /** After this long a player is likely to be looking at something else. */
    private static final Duration AWAY = Duration.ofMinutes(3);

    public TableControls {
        forReset = Set.copyOf(forReset);
        pressed = Map.copyOf(pressed);
        ownBoards = Set.copyOf(ownBoards);
    }

    public static TableControls of(int host, Pace pace) {
        return new TableControls(host, pace, Set.of(), Map.of(), Breaks.NONE, HintUse.ALLOWED, Set.of());
    }

    /** When the host has gone, the first person still seated takes over. */
    public TableControls at(Table table) {
        List<Integer> people = table.peopleSeated();
        return people.isEmpty() || people.contains(host)
                ? this
                : new TableControls(people.get(0), pace, forReset, pressed, breaks, hints, ownBoards);
    }

    public TableControls hearing(int seat, long now) {
        Map<Integer, Long> next = new HashMap<>(pressed);
        next.put(seat, now);
        return new TableControls(host, pace, forReset, next, breaks, hints, ownBoards);
    }

    public TableControls with(Pace next) {
        return new TableControls(host, next, forReset, pressed, breaks, hints, ownBoards);
    }

    public TableControls with(Breaks next) {
        return new TableControls(host, pace, forReset, pressed, next, hints, ownBoards);
    }

    public TableControls with(HintUse next) {
        return new TableControls(host, pace, forReset, pressed, breaks, next, ownBoards);
    }

    public TableControls withOwnBoard(int seat, boolean on) {
        Set<Integer> next = new HashSet<>(ownBoards);
        if (on) {
            next.add(seat);
        } else {
            next.remove(seat);
        }
        return new TableControls(host, pace, forReset, pressed, breaks, hints, next);
    }

    /** Whether any of these seats has pressed since a turn last ran out. */
    public boolean present(List<Integer> seats) {
        return breaks.lastTimeOut() == 0
                || seats.stream().anyMatch(seat -> pressed.getOrDefault(seat, 0L) >= breaks.lastTimeOut());
    }

    /** Whether it takes a new message to tell this seat that its turn has come. */
    public boolean mustCall(int seat, long now) {
        return pace == Pace.SLOW || now - pressed.getOrDefault(seat, 0L) >= AWAY.toMillis();
    }

    /** Who has a say in abandoning the game: those who have moved, or until anyone has, the host. */
    public List<Integer> voters(Table table) {
        List<Integer> moved = table.peopleSeated().stream()
                .filter(seat -> table.seats().get(seat).moved())
                .toList();
        return moved.isEmpty() ? List.of(host) : moved;
    }

    public TableControls withVote(int seat) {
        return new TableControls(
                host,
                pace,
                Stream.concat(forReset.stream(), Stream.of(seat)).collect(Collectors.toSet()),
                pressed,
                breaks,
                hints,
                ownBoards);
    }

    /** How many more must ask before most have. */
    public int votesLacking(Table table) {
        List<Integer> voters = voters(table);
        return Math.max(
                0,
                voters.size() / 2
                        + 1
                        - (int) voters.stream().filter(forReset::contains).count());
    }
}
