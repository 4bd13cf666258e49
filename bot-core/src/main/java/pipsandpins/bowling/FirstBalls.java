package pipsandpins.bowling;

/**
 * What the balls at a full rack felled and left. A leave counts only if there was a ball to throw at it.
 *
 * @param splits only those that the bowler marked
 */
public record FirstBalls(int balls, long pins, Leaves singles, Leaves splits) {
    public static final FirstBalls NONE = new FirstBalls(0, 0, new Leaves(0, 0), new Leaves(0, 0));

    public record Leaves(int left, int made) {
        Leaves plus(boolean happened, boolean converted) {
            return happened ? new Leaves(left + 1, made + (converted ? 1 : 0)) : this;
        }
    }

    public FirstBalls plus(Card card) {
        FirstBalls sum = this;
        for (Frame frame : card.frames()) {
            for (int ball = 0; ball < frame.balls().size(); ball++) {
                sum = frame.fullRack(ball) ? sum.plus(frame, ball) : sum;
            }
        }
        return sum;
    }

    public double average() {
        return (double) pins / balls;
    }

    private FirstBalls plus(Frame frame, int ball) {
        int felled = frame.pins(ball);
        boolean followed = ball + 1 < frame.balls().size();
        boolean converted = followed && felled + frame.pins(ball + 1) == Frame.PINS;
        return new FirstBalls(
                balls + 1,
                pins + felled,
                singles.plus(followed && felled == Frame.PINS - 1, converted),
                splits.plus(followed && frame.balls().get(ball).note() == Ball.Note.SPLIT, converted));
    }
}
