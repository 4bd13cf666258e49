package pipsandpins.notation.bot;

import java.awt.Color;
import java.awt.Font;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import pipsandpins.picture.Canvas;

/** A bar chart. The tallest bar has its figure, and so have all where there is room. */
final class BarPicture {
    private static final int HEIGHT = 540;
    private static final int TOP = 150;
    private static final int BOTTOM = HEIGHT - 64;
    private static final int LEFT = 40;
    private static final int WIDTH = Canvas.WIDTH - 2 * LEFT;
    private static final int CHARACTER = 20;
    private static final int MOST_FIGURES = 11;

    private BarPicture() {}

    static Canvas draw(Font font, String title, String subtitle, List<Bar> bars) {
        Canvas canvas = new Canvas(font, HEIGHT);
        canvas.write(canvas.drawable(title, ""), LEFT, 50, 44, Color.WHITE, Canvas.LEFT, WIDTH * 0.6);
        canvas.write(subtitle, Canvas.WIDTH - LEFT, 50, 36, Canvas.GOLD, Canvas.RIGHT, WIDTH * 0.36);
        Bar tallest = bars.stream().max(Comparator.comparingDouble(Bar::height)).orElseThrow();
        double pitch = (double) WIDTH / bars.size();
        double labelRoom = CHARACTER
                * (1.0
                        + bars.stream()
                                .mapToInt(bar -> bar.label().length())
                                .max()
                                .orElseThrow());
        int labelEvery = (int) Math.ceil(labelRoom / pitch);
        for (int i = 0; i < bars.size(); i++) {
            Bar bar = bars.get(i);
            double middle = LEFT + (i + 0.5) * pitch;
            double height = (BOTTOM - TOP) * bar.height() / tallest.height();
            canvas.fill(
                    new Rectangle2D.Double(middle - 0.42 * pitch, BOTTOM - height, 0.84 * pitch, height),
                    bar.marked() ? Canvas.GOLD : Canvas.LINE);
            if (bars.size() <= MOST_FIGURES || bar.equals(tallest)) {
                canvas.write(
                        bar.figure(),
                        middle,
                        BOTTOM - height - 22,
                        26,
                        Color.WHITE,
                        Canvas.CENTRE,
                        bars.size() <= MOST_FIGURES ? pitch - 6 : 2 * LEFT + pitch);
            }
            if (i % labelEvery == (labelEvery - 1) / 2) {
                canvas.write(bar.label(), middle, BOTTOM + 32, 28, Canvas.DIM, Canvas.CENTRE, labelRoom);
            }
        }
        canvas.stroke(new Line2D.Double(LEFT, BOTTOM, LEFT + WIDTH, BOTTOM), Canvas.LINE, 3);
        return canvas;
    }
}
