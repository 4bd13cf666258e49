package pipsandpins.standings;

import java.awt.Color;
import java.awt.Font;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import pipsandpins.picture.Canvas;

/** A poster of facts. The first is the largest, and the rest go two abreast. */
final class TilePicture {
    private static final int TOP = 130;
    private static final int HEIGHT = 180;
    private static final int GAP = 16;
    private static final int FULL = Canvas.WIDTH - 2 * Canvas.MARGIN;
    private static final int HALF = (FULL - GAP) / 2;

    private TilePicture() {}

    static Canvas draw(Font font, String title, String subtitle, List<Tile> tiles) {
        int rows = 1 + tiles.size() / 2;
        Canvas canvas = new Canvas(font, TOP + rows * (HEIGHT + GAP) + Canvas.MARGIN - GAP);
        canvas.write(title, Canvas.WIDTH / 2.0, 48, 48, Color.WHITE, Canvas.CENTRE, FULL);
        canvas.write(subtitle, Canvas.WIDTH / 2.0, 98, 26, Canvas.DIM, Canvas.CENTRE, FULL);
        for (int i = 0; i < tiles.size(); i++) {
            boolean right = i > 0 && i % 2 == 0;
            boolean wide = i == 0 || (i == tiles.size() - 1 && !right);
            tile(
                    canvas,
                    tiles.get(i),
                    Canvas.MARGIN + (right ? HALF + GAP : 0),
                    TOP + (i + 1) / 2 * (HEIGHT + GAP),
                    wide ? FULL : HALF,
                    i == 0);
        }
        return canvas;
    }

    private static void tile(Canvas canvas, Tile tile, int left, int top, int width, boolean first) {
        double middle = left + width / 2.0;
        int room = width - 2 * GAP;
        canvas.fill(new RoundRectangle2D.Double(left, top, width, HEIGHT, 28, 28), Canvas.PANEL);
        // The title's emoji would be drawn in one colour, or not at all.
        canvas.write(tile.title().replaceFirst("^\\P{L}+", ""), middle, top + 32, 26, Canvas.DIM, Canvas.CENTRE, room);
        canvas.write(
                canvas.drawable(tile.name(), "★"),
                middle,
                top + 88,
                first ? 64 : 46,
                first ? Canvas.GOLD : Canvas.GREEN,
                Canvas.CENTRE,
                room);
        canvas.write(tile.figure(), middle, top + 146, 28, Color.WHITE, Canvas.CENTRE, room);
    }
}
