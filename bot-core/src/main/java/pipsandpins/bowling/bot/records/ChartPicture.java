package pipsandpins.bowling.bot.records;

import java.awt.Color;
import java.awt.Font;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.chat.Attachment;
import pipsandpins.picture.Canvas;
import pipsandpins.picture.Painter;

/** An average over time. */
final class ChartPicture {
    private static final int HEIGHT = 540;
    private static final int TOP = 140;
    private static final int BOTTOM = HEIGHT - 70;
    private static final int LEFT = 105;
    private static final int RIGHT = Canvas.WIDTH - 40;
    private static final int MOST_GRID_LINES = 4;

    private ChartPicture() {}

    /** Needs at least two points. */
    static Optional<Attachment> of(Painter painter, Trend trend) {
        return painter.png("average.png", font -> draw(font, trend));
    }

    private static Canvas draw(Font font, Trend trend) {
        Canvas canvas = new Canvas(font, HEIGHT);
        List<Double> averages = trend.line();
        List<Double> all = Stream.concat(
                        averages.stream(), trend.dots().stream().map(Double::valueOf))
                .toList();
        double lowest = Collections.min(all);
        double highest = Collections.max(all);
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
        for (int i = 0; i < trend.dots().size(); i++) {
            canvas.fill(
                    new Ellipse2D.Double(
                            x(i, averages.size()) - 7,
                            y.applyAsDouble(trend.dots().get(i)) - 7,
                            14,
                            14),
                    Canvas.DIM);
        }
        Path2D line = new Path2D.Double();
        line.moveTo(LEFT, y.applyAsDouble(averages.get(0)));
        for (int i = 1; i < averages.size(); i++) {
            line.lineTo(x(i, averages.size()), y.applyAsDouble(averages.get(i)));
        }
        canvas.stroke(line, Canvas.GOLD, 7);
        double now = averages.get(averages.size() - 1);
        canvas.fill(new Ellipse2D.Double(RIGHT - 11, y.applyAsDouble(now) - 11, 22, 22), Canvas.GOLD);
        canvas.write(
                canvas.drawable(trend.name(), trend.standIn()),
                Canvas.MARGIN,
                46,
                42,
                Color.WHITE,
                Canvas.LEFT,
                Canvas.WIDTH * 0.75);
        canvas.write(
                trend.subtitle(), Canvas.MARGIN, 96, 26, Canvas.DIM, Canvas.LEFT, Canvas.WIDTH - 2 * Canvas.MARGIN);
        canvas.write("" + (int) now, Canvas.WIDTH - Canvas.MARGIN, 46, 54, Canvas.GOLD, Canvas.RIGHT, 150);
        int labels = trend.labels().size();
        for (int i = 0; i < labels; i++) {
            canvas.write(
                    trend.labels().get(i),
                    x(i, labels),
                    BOTTOM + 38,
                    28,
                    Canvas.DIM,
                    i / (labels - 1.0),
                    (RIGHT - LEFT) / (labels + 0.5));
        }
        return canvas;
    }

    private static double x(int index, int count) {
        return LEFT + (double) index * (RIGHT - LEFT) / (count - 1);
    }
}
