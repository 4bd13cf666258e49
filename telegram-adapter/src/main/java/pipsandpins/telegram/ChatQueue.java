package pipsandpins.telegram;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One chat's waiting messages, and when the next may go. Topics share their group's budget. */
final class ChatQueue {
    static final int MOST_WAITING = 40;
    private static final int GROUP_LIMIT = 20;
    private static final int GROUP_BURST = 6;
    private static final int ANSWER_BURST = 10;

    /** Telegram does not publish this limit for a group, but it has been measured. */
    private static final int IN_FIVE_SECONDS = 5;
    /** So many of a group's minute are kept for answers to typed commands, and one of every five seconds. */
    private static final int KEPT_FOR_ANSWERS = 4;

    /** Beyond the first few, moves within a turn are this far apart, which leaves the budget to changes of turn. */
    private static final long LESSER_MOVE_MILLIS = 6000;

    private static final int LESSER_MOVE_BURST = 4;
    /** About one a second, after a burst. */
    private static final int PRIVATE_LIMIT = 36;

    private static final int PRIVATE_BURST = 20;
    /** Tapped dice are shown only after this pause, since the player's move usually replaces that edit first. */
    private static final long SELECTION_WAITS_MILLIS = 5000;

    private static final long WATCHED_APART_MILLIS = 3000;

    private static final int MOST_TRIES = 8;
    private static final int LONGEST_BACKOFF_SECONDS = 30;

    private final boolean group;
    private final Window sent;
    private final Window justSent = new Window(Duration.ofSeconds(5));
    private final Window moves = new Window(Duration.ofMinutes(1));
    private final Window answers = new Window(Duration.ofMinutes(1));
    private final List<OutgoingMessage> waiting = new ArrayList<>();
    /** Those who were served lately, the latest last. */
    private final List<String> served = new ArrayList<>();

    private boolean sending;
    private long pausedUntil;
    private long selectedAt;
    private long movedAt;

    /** A change of turn need not wait out the pause after a throw's edit. */
    private boolean afterLesserMove;

    private long watchableAt;
    private int failures;

    ChatQueue(boolean group) {
        this.group = group;
        sent = new Window(Duration.ofSeconds(group ? 60 : 30));
    }

    /** Gives the message that had to be dropped to make room, if any. It is one of whoever has the most waiting. */
    Optional<OutgoingMessage> add(OutgoingMessage message, long now) {
        if (message.rank() == OutgoingMessage.Rank.SELECTION) {
            selectedAt = now;
        }
        int older = indexOf(message);
        if (older >= 0) {
            waiting.set(older, message.superseding(waiting.get(older)));
            return Optional.empty();
        }
        waiting.add(message);
        if (waiting.size() <= MOST_WAITING) {
            return Optional.empty();
        }
        Optional<OutgoingMessage> dropped = waiting.stream()
                .max(Comparator.comparingLong((OutgoingMessage each) -> waiting.stream()
                                .filter(other -> other.party().equals(each.party()))
                                .count())
                        .thenComparing(each -> each.boardKey().isEmpty()));
        dropped.ifPresent(waiting::remove);
        return dropped;
    }

    /**
     * The message to send now, if any is of this rank or a more urgent one: an answer while its share lasts, a final
     * board, or else that of whoever was served longest ago. Call {@link #sent} or {@link #failed} before the next can go.
     */
    Optional<OutgoingMessage> take(long now, OutgoingMessage.Rank lowest) {
        if (sending || waiting.isEmpty() || now < pausedUntil) {
            return Optional.empty();
        }
        Optional<OutgoingMessage> next = waiting.stream()
                .filter(message -> message.rank().compareTo(lowest) <= 0 && allows(message.rank(), now))
                .min(Comparator.comparing((OutgoingMessage message) ->
                                message.rank() != OutgoingMessage.Rank.ANSWER || kept(now) == 0)
                        .thenComparing(message -> message.rank() != OutgoingMessage.Rank.FINAL_BOARD)
                        .thenComparing(message -> served.indexOf(message.party()))
                        .thenComparing(OutgoingMessage::rank));
        sending = next.isPresent() && waiting.remove(next.get());
        return next;
    }

    void sent(OutgoingMessage message, long now) {
        count(message, now);
        failures = 0;
    }

    /** Puts a message back for later, and tells whether it still has tries left. */
    boolean failed(OutgoingMessage message, long now, Optional<Duration> retryAfter) {
        count(message, now);
        failures++;
        pausedUntil = now
                + retryAfter
                        .orElse(Duration.ofSeconds(Math.min(LONGEST_BACKOFF_SECONDS, 1L << (failures - 1))))
                        .toMillis();
        if (failures >= MOST_TRIES) {
            failures = 0;
            return false;
        }
        putBack(message);
        return true;
    }

    void putBack(OutgoingMessage message) {
        int newer = indexOf(message);
        waiting.add(0, newer < 0 ? message : waiting.remove(newer).superseding(message));
    }

    List<OutgoingMessage> drain() {
        List<OutgoingMessage> all = List.copyOf(waiting);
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

    private void count(OutgoingMessage message, long now) {
        sending = false;
        sent.add(now);
        afterLesserMove = message.rank().compareTo(OutgoingMessage.Rank.URGENT_MOVE) > 0;
        watchableAt = now + WATCHED_APART_MILLIS;
        if (group) {
            justSent.add(now);
        }
        if (group && message.rank() == OutgoingMessage.Rank.ANSWER) {
            answers.add(now);
        }
        served.remove(message.party());
        served.add(message.party());
        if (served.size() > MOST_WAITING) {
            served.remove(0);
        }
        if (group && message.move()) {
            moves.add(now);
            movedAt = now;
        }
    }

    private boolean allows(OutgoingMessage.Rank rank, long now) {
        if (!group) {
            return sent.allows(now, PRIVATE_BURST, PRIVATE_LIMIT)
                    && (rank != OutgoingMessage.Rank.WATCHED || now >= watchableAt);
        }
        if (justSent.used(now) >= IN_FIVE_SECONDS - (rank == OutgoingMessage.Rank.ANSWER ? 0 : 1)) {
            return false;
        }
        int limit = GROUP_LIMIT - kept(now);
        // The last place in the minute is kept for a final board.
        boolean room = sent.allows(now, GROUP_BURST, limit - 1);
        return switch (rank) {
            case ANSWER -> sent.allows(now, ANSWER_BURST, limit - 1) || (kept(now) > 0 && sent.used(now) < GROUP_LIMIT);
            case FINAL_BOARD -> sent.used(now) < limit;
            case REPLY -> room;
            case URGENT_MOVE -> room || (afterLesserMove && sent.used(now) < limit - 1);
            case MOVE, WATCHED -> room && (moves.used(now) < LESSER_MOVE_BURST || now >= movedAt + LESSER_MOVE_MILLIS);
            case SELECTION -> now >= selectedAt + SELECTION_WAITS_MILLIS && allows(OutgoingMessage.Rank.MOVE, now);
        };
    }

    /** How much of the answers' share is left. */
    private int kept(long now) {
        return Math.max(0, KEPT_FOR_ANSWERS - answers.used(now));
    }

    private int indexOf(OutgoingMessage message) {
        return IntStream.range(0, waiting.size())
                .filter(i -> message.sameMessage(waiting.get(i)))
                .findFirst()
                .orElse(-1);
    }
}
