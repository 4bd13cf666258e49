package pipsandpins.bowling;

/**
 * What the balls at a full rack felled and left. A leave counts only if there was a ball to throw at it.
 *
 * @param splits those that the bowler marked, or whose leave is one
 */
public record FirstBalls(int balls, long pins, Conversions singles, Conversions splits) {
    public static final FirstBalls NONE = new FirstBalls(0, 0, new Conversions(0, 0), new Conversions(0, 0));

    public record Conversions(int left, int made) {
        Conversions plus(boolean happened, boolean converted) {
            return happened ? new Conversions(left + 1, made + (converted ? 1 : 0)) : this;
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
