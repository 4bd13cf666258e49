package pipsandpins.bowling;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The balls of one frame so far. */
public record Frame(List<Ball> balls) {
    public static final int PINS = 10;
    static final Frame EMPTY = new Frame(List.of());

    /** How a ball is written on a card. */
    public record Mark(char symbol, boolean split) {
        @Override
        public String toString() {
            return (split ? "s" : "") + symbol;
        }
    }

    public Frame {
        balls = List.copyOf(balls);
    }

    public int pins() {
        return balls.stream().mapToInt(Ball::pins).sum();
    }

    /** A strike or a spare: all ten pins fell within two balls. */
    boolean cleared() {
        return !balls.isEmpty() && (pins(0) == PINS || (balls.size() > 1 && pins(0) + pins(1) == PINS));
    }

    /** Whether the ball at this index meets ten new pins. A second ball after a miss does not. */
    boolean fullRack(int index) {
        return index == 0 || !fullRack(index - 1) || pins(index - 1) == PINS;
    }

    /** The pins that the ball at this index meets. */
    int standing(int index) {
        return fullRack(index) ? PINS : PINS - pins(index - 1);
    }

    int pins(int index) {
        return balls.get(index).pins();
    }

    Frame with(Ball ball) {
        return new Frame(Stream.concat(balls.stream(), Stream.of(ball)).toList());
    }

    public List<Mark> marks() {
        return IntStream.range(0, balls.size())
                .mapToObj(i -> new Mark(symbol(i), balls.get(i).note() == Ball.Note.SPLIT))
                .toList();
    }

    private char symbol(int index) {
        if (pins(index) == standing(index)) {
            return fullRack(index) ? 'X' : '/';
        }
        if (balls.get(index).note() == Ball.Note.FOUL) {
            return 'F';
        }
        return pins(index) == 0 ? '-' : Character.forDigit(pins(index), 10);
    }

    /** Its marks alone, for where a card has no room for leaves. */
    public String brief() {
        return marks().stream().map(Mark::toString).collect(joining());
    }

    /** A known leave says by itself whether it is a split. */
    @Override
    public String toString() {
        List<Mark> marks = marks();
        return IntStream.range(0, balls.size())
                .mapToObj(i -> balls.get(i).leave().known()
                        ? symbol(i) + balls.get(i).leave().written()
                        : marks.get(i).toString())
                .collect(joining());
    }
}
