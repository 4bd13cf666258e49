package pipsandpins.ladder.bot;

import java.awt.Color;
import java.awt.Font;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import pipsandpins.picture.Canvas;

/** The month's champion under a crown. */
final class CrownPicture {
    private static final int HEIGHT = 520;
    private static final double MIDDLE = Canvas.WIDTH / 2.0;
    private static final int ROOM = Canvas.WIDTH - 4 * Canvas.MARGIN;

    /** The crown's five tips, from the middle and from the top. */
    private static final int[][] TIPS = {{-130, 150}, {-68, 126}, {0, 108}, {68, 126}, {130, 150}};

    private static final int VALLEY = 190;
    private static final int RIM = 246;

    private CrownPicture() {}

    static Canvas draw(Font font, String title, String champion, String points, String others) {
        Canvas canvas = new Canvas(font, HEIGHT);
        canvas.write(title, MIDDLE, 50, 42, Color.WHITE, Canvas.CENTRE, ROOM);
        crown(canvas);
        canvas.write(champion, MIDDLE, 336, 84, Canvas.GOLD, Canvas.CENTRE, ROOM);
        canvas.write(points, MIDDLE, 410, 36, Color.WHITE, Canvas.CENTRE, ROOM);
        canvas.write(others, MIDDLE, 470, 30, Canvas.DIM, Canvas.CENTRE, ROOM);
        return canvas;
    }

    private static void crown(Canvas canvas) {
        Path2D outline = new Path2D.Double();
        outline.moveTo(MIDDLE - 100, RIM);
        for (int tip = 0; tip < TIPS.length; tip++) {
            outline.lineTo(MIDDLE + TIPS[tip][0], TIPS[tip][1]);
            canvas.fill(new Ellipse2D.Double(MIDDLE + TIPS[tip][0] - 11, TIPS[tip][1] - 11, 22, 22), Canvas.GOLD);
            if (tip + 1 < TIPS.length) {
                outline.lineTo(MIDDLE + (TIPS[tip][0] + TIPS[tip + 1][0]) * 0.42, VALLEY);
            }
        }
        outline.lineTo(MIDDLE + 100, RIM);
        canvas.fill(outline, Canvas.GOLD);
        canvas.fill(new RoundRectangle2D.Double(MIDDLE - 104, RIM + 6, 208, 20, 12, 12), Canvas.GOLD);
    }
}
