package pipsandpins.telegram;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One chat's waiting letters, and when the next may go. Topics share their group's budget. */
final class ChatQueue {
    static final int MOST_WAITING = 40;
    private static final int GROUP_LIMIT = 20;
    private static final int GROUP_BURST = 10;
    /** Moves leave the rest of a group's minute to other replies. */
    private static final int MOVE_LIMIT = 17;

    private static final int MOVE_BURST = 8;

    /** Beyond the first few, moves within a turn are this far apart, which leaves the budget to changes of turn. */
    private static final long LESSER_MOVE_MILLIS = 6000;

    private static final int LESSER_MOVE_BURST = 4;
    /** About one a second, after a burst. */
    private static final int PRIVATE_LIMIT = 36;

    private static final int PRIVATE_BURST = 20;
    /** A selection gets an edit only when the player has stopped to think. Mostly their move replaces it first. */
    private static final long SELECTION_WAITS_MILLIS = 5000;

    private static final int MOST_TRIES = 8;
    private static final int LONGEST_BACKOFF_SECONDS = 30;

    private final boolean group;
    private final Window sent;
    private final Window moves = new Window(Duration.ofMinutes(1));
    private final List<Letter> waiting = new ArrayList<>();
    /** Those who were served lately, the latest last. */
    private final List<String> served = new ArrayList<>();

    private boolean sending;
    private long pausedUntil;
    private long selectedAt;
    private long movedAt;
    private int failures;

    ChatQueue(boolean group) {
        this.group = group;
        sent = new Window(Duration.ofSeconds(group ? 60 : 30));
    }

    /** Tells whether an older letter had to be dropped to make room. It is one of whoever has the most waiting. */
    boolean add(Letter letter, long now) {
        if (letter.rank() == Letter.Rank.SELECTION) {
            selectedAt = now;
        }
        int older = indexOf(letter);
        if (older >= 0) {
            waiting.set(older, letter.superseding(waiting.get(older)));
            return false;
        }
        waiting.add(letter);
        return waiting.size() > MOST_WAITING
                && waiting.remove(waiting.stream()
                        .max(Comparator.comparingLong((Letter each) -> waiting.stream()
                                        .filter(other -> other.party().equals(each.party()))
                                        .count())
                                .thenComparing(each -> each.boardKey().isEmpty()))
                        .orElseThrow());
    }

    /** The letter to send now, if any: a final board, or else that of whoever was served longest ago. Call {@link #sent} or {@link #failed} before the next can go. */
    Optional<Letter> take(long now, boolean movesToo) {
        if (sending || waiting.isEmpty() || now < pausedUntil) {
            return Optional.empty();
        }
        Optional<Letter> next = waiting.stream()
                .filter(letter -> (movesToo || !letter.move()) && allows(letter.rank(), now))
                .min(Comparator.comparing((Letter letter) -> letter.rank() != Letter.Rank.FINAL_BOARD)
                        .thenComparing(letter -> served.indexOf(letter.party()))
                        .thenComparing(Letter::rank));
        sending = next.isPresent() && waiting.remove(next.get());
        return next;
    }

    void sent(Letter letter, long now) {
        count(letter, now);
        failures = 0;
    }

    /** Puts a letter back for later, and tells whether it still has tries left. */
    boolean failed(Letter letter, long now, Optional<Duration> retryAfter) {
        count(letter, now);
        failures++;
        pausedUntil = now
                + retryAfter
                        .orElse(Duration.ofSeconds(Math.min(LONGEST_BACKOFF_SECONDS, 1L << (failures - 1))))
                        .toMillis();
        if (failures >= MOST_TRIES) {
            failures = 0;
            return false;
        }
        putBack(letter);
        return true;
    }

    void putBack(Letter letter) {
        int newer = indexOf(letter);
        waiting.add(0, newer < 0 ? letter : waiting.remove(newer).superseding(letter));
    }

    List<Letter> drain() {
        List<Letter> all = List.copyOf(waiting);
        waiting.clear();
        return all;
    }

    int size() {
        return waiting.size() + (sending ? 1 : 0);
    }

    /** Whether there is nothing left to remember. */
    boolean idle(long now) {
        return size() == 0 && sent.used(now) == 0 && now >= pausedUntil;
    }

    private void count(Letter letter, long now) {
        sending = false;
        sent.add(now);
        served.remove(letter.party());
        served.add(letter.party());
        if (served.size() > MOST_WAITING) {
            served.remove(0);
        }
        if (group && letter.move()) {
            moves.add(now);
            movedAt = now;
        }
    }

    private boolean allows(Letter.Rank rank, long now) {
        if (!group) {
            return sent.allows(now, PRIVATE_BURST, PRIVATE_LIMIT);
        }
        // The last place in the minute is kept for a final board.
        return switch (rank) {
            case FINAL_BOARD -> sent.used(now) < GROUP_LIMIT;
            case REPLY -> sent.allows(now, GROUP_BURST, GROUP_LIMIT - 1);
            case MOVE ->
                allows(Letter.Rank.URGENT_MOVE, now)
                        && (moves.used(now) < LESSER_MOVE_BURST || now >= movedAt + LESSER_MOVE_MILLIS);
            case URGENT_MOVE ->
                sent.allows(now, GROUP_BURST, GROUP_LIMIT - 1) && moves.allows(now, MOVE_BURST, MOVE_LIMIT);
            case SELECTION -> now >= selectedAt + SELECTION_WAITS_MILLIS && allows(Letter.Rank.MOVE, now);
        };
    }

    private int indexOf(Letter letter) {
        return IntStream.range(0, waiting.size())
                .filter(i -> letter.sameMessage(waiting.get(i)))
                .findFirst()
                .orElse(-1);
    }
}
