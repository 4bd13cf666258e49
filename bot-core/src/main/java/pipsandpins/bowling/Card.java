package pipsandpins.bowling;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** One bowler's game, finished or not. */
public record Card(Format format, List<Frame> frames) {
    public static final int FRAMES = 10;
    public static final int PERFECT = 300;
    private static final int WORLD_STRIKE = 30;

    public Card {
        frames = List.copyOf(frames);
    }

    public static Card empty(Format format) {
        return new Card(format, List.of());
    }

    public static Card of(Format format, int... pins) {
        Card card = empty(format);
        for (int count : pins) {
            card = card.with(Ball.of(count));
        }
        return card;
    }

    int completedFrames() {
        return frames.isEmpty() || complete(frames.size() - 1) ? frames.size() : frames.size() - 1;
    }

    public boolean finished() {
        return completedFrames() == FRAMES;
    }
    /** The frame of the next ball, counted from 1. */
    public int frame() {
        return Math.min(FRAMES, completedFrames() + 1);
    }

    boolean betweenFrames() {
        return completedFrames() == frames.size();
    }
    /** Whether the next ball meets ten new pins. */
    public boolean fullRack() {
        return current().fullRack(current().balls().size());
    }

    public int standing() {
        return current().standing(current().balls().size());
    }

    /** The most pins that the next ball can fell without counting as all of them, which nine do in no-tap. */
    public int mostWithoutClearing() {
        return standing() - (format == Format.NOTAP && fullRack() ? 2 : 1);
    }

    public List<Ball> balls() {
        return frames.stream().flatMap(frame -> frame.balls().stream()).toList();
    }

    /** The pins that each ball felled. */
    public List<Integer> counts() {
        return balls().stream().map(Ball::pins).toList();
    }

    /** The known leaves, in the order bowled. */
    public List<Attempt> leaves() {
        List<Attempt> attempts = new ArrayList<>();
        for (int index = 0; index < frames.size(); index++) {
            Frame frame = frames.get(index);
            for (int ball = 0; ball < frame.balls().size(); ball++) {
                Leave leave = frame.balls().get(ball).leave();
                if (leave.known()) {
                    attempts.add(new Attempt(
                            index + 1,
                            leave,
                            ball + 1 < frame.balls().size()
                                    ? OptionalInt.of(leave.pins().size() - frame.pins(ball + 1))
                                    : OptionalInt.empty(),
                            ball == 0));
                }
            }
        }
        return attempts;
    }

    /** Adds a ball. The game must be unfinished and those pins standing. */
    public Card with(Ball ball) {
        if (finished() || ball.pins() < 0 || ball.pins() > standing()) {
            throw new IllegalArgumentException(ball + " cannot follow " + this);
        }
        boolean noTap = format == Format.NOTAP && fullRack() && ball.pins() == Frame.PINS - 1;
        Frame frame = current().with(noTap ? Ball.of(Frame.PINS) : ball);
        return new Card(
                format,
                Stream.concat(frames.stream().limit(completedFrames()), Stream.of(frame))
                        .toList());
    }

    Card withoutLastBall() {
        List<Ball> balls = balls();
        Card card = empty(format);
        for (Ball ball : balls.subList(0, Math.max(0, balls.size() - 1))) {
            card = card.with(ball);
        }
        return card;
    }

    /** The running totals of the frames whose bonus is known. */
    public List<Integer> runningTotals() {
        List<Ball> balls = balls();
        List<Integer> totals = new ArrayList<>();
        int total = 0;
        int first = 0;
        for (Frame frame : frames.subList(0, completedFrames())) {
            if (!frame.cleared()) {
                total += frame.pins();
            } else if (format == Format.WORLD) {
                total += frame.balls().size() == 1 ? WORLD_STRIKE : Frame.PINS + frame.pins(0);
            } else if (first + 3 <= balls.size()) {
                total += new Frame(balls.subList(first, first + 3)).pins();
            } else {
                break;
            }
            totals.add(total);
            first += frame.balls().size();
        }
        return List.copyOf(totals);
    }

    /** The score of the settled frames, which is the final score once the game is finished. */
    public int total() {
        List<Integer> totals = runningTotals();
        return totals.isEmpty() ? 0 : totals.get(totals.size() - 1);
    }

    /** The final score if every remaining ball fells all standing pins. */
    public int max() {
        return finished() ? total() : with(Ball.of(standing())).max();
    }

    /** The final score if every remaining ball misses. */
    public int min() {
        return finished() ? total() : with(Ball.of(0)).min();
    }

    private Frame current() {
        return betweenFrames() ? Frame.EMPTY : frames.get(frames.size() - 1);
    }

    private boolean complete(int index) {
        Frame frame = frames.get(index);
        boolean fillBalls = index == FRAMES - 1 && format != Format.WORLD && frame.cleared();
        return fillBalls
                ? frame.balls().size() == 3
                : frame.cleared() || frame.balls().size() == 2;
    }

    /** The card in the notation that {@link Notation} reads. */
    @Override
    public String toString() {
        return frames.stream().map(Frame::toString).collect(joining(" "));
    }

    /** The same without the leaves. */
    public String brief() {
        return frames.stream().map(Frame::brief).collect(joining(" "));
    }
}
