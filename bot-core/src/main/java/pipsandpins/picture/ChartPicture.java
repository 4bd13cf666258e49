package pipsandpins.picture;

import java.awt.Color;
import java.awt.Font;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** An average over time. */
final class ChartPicture {
    private static final int HEIGHT = 500;
    private static final int TOP = 100;
    private static final int BOTTOM = HEIGHT - 70;
    private static final int LEFT = 105;
    private static final int RIGHT = Canvas.WIDTH - 40;
    private static final int MOST_GRID_LINES = 4;

    private ChartPicture() {}

    /** Needs at least two averages. */
    static Canvas draw(Font font, String title, List<Double> averages, String first, String last) {
        Canvas canvas = new Canvas(font, HEIGHT);
        double lowest = Collections.min(averages);
        double highest = Collections.max(averages);
        int step = IntStream.of(5, 10, 20, 50)
                .filter(size -> highest - lowest <= size * MOST_GRID_LINES)
                .findFirst()
                .orElse(100);
        int floor = (int) lowest / step * step;
        int ceiling = ((int) highest / step + 1) * step;
        DoubleUnaryOperator y = value -> BOTTOM - (value - floor) * (BOTTOM - TOP) / (ceiling - floor);
        for (int value = floor; value <= ceiling; value += step) {
            canvas.stroke(
                    new Line2D.Double(LEFT, y.applyAsDouble(value), RIGHT, y.applyAsDouble(value)), Canvas.PANEL, 3);
            canvas.write("" + value, LEFT - 18, y.applyAsDouble(value), 30, Canvas.DIM, Canvas.RIGHT, LEFT);
        }
        Path2D line = new Path2D.Double();
        line.moveTo(LEFT, y.applyAsDouble(averages.get(0)));
        for (int i = 1; i < averages.size(); i++) {
            line.lineTo(LEFT + (double) i * (RIGHT - LEFT) / (averages.size() - 1), y.applyAsDouble(averages.get(i)));
        }
        canvas.stroke(line, Canvas.GOLD, 7);
        double now = averages.get(averages.size() - 1);
        canvas.fill(new Ellipse2D.Double(RIGHT - 11, y.applyAsDouble(now) - 11, 22, 22), Canvas.GOLD);
        canvas.write(title, Canvas.MARGIN, 46, 36, Color.WHITE, Canvas.LEFT, Canvas.WIDTH * 0.75);
        canvas.write("" + (int) now, Canvas.WIDTH - Canvas.MARGIN, 46, 54, Canvas.GOLD, Canvas.RIGHT, 150);
        canvas.write(first, LEFT, BOTTOM + 38, 28, Canvas.DIM, Canvas.LEFT, 350);
        canvas.write(last, RIGHT, BOTTOM + 38, 28, Canvas.DIM, Canvas.RIGHT, 350);
        return canvas;
    }
}
