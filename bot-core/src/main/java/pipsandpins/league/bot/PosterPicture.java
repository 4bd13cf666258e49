package pipsandpins.league.bot;

import java.awt.Color;
import java.awt.Font;
import java.awt.geom.Line2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import pipsandpins.chat.TextTable;
import pipsandpins.picture.Canvas;

/** Tables one below the other. Columns of numbers are as wide as they need, and the others share the rest. */
final class PosterPicture {
    private static final int TOP = 130;
    private static final int TITLE = 62;
    private static final int ROW = 46;
    private static final int GAP = 18;
    private static final int CHARACTER = 20;
    private static final int FULL = Canvas.WIDTH - 2 * Canvas.MARGIN;

    private PosterPicture() {}

    static Canvas draw(Font font, String title, String subtitle, List<Panel> panels) {
        Canvas canvas = new Canvas(
                font,
                TOP + panels.stream().mapToInt(panel -> height(panel) + GAP).sum());
        canvas.write(canvas.drawable(title, "★"), Canvas.WIDTH / 2.0, 48, 48, Color.WHITE, Canvas.CENTRE, FULL);
        canvas.write(subtitle, Canvas.WIDTH / 2.0, 98, 26, Canvas.DIM, Canvas.CENTRE, FULL);
        int top = TOP;
        for (Panel panel : panels) {
            draw(canvas, panel, top);
            top += height(panel) + GAP;
        }
        return canvas;
    }

    private static int height(Panel panel) {
        return TITLE + panel.table().rows().size() * ROW + GAP / 2;
    }

    private static void draw(Canvas canvas, Panel panel, int top) {
        canvas.fill(new RoundRectangle2D.Double(Canvas.MARGIN, top, FULL, height(panel), 28, 28), Canvas.PANEL);
        canvas.write(panel.title(), Canvas.MARGIN + GAP, top + 34, 30, Canvas.GREEN, Canvas.LEFT, FULL - 2 * GAP);
        TextTable table = panel.table();
        double[] widths = widths(table);
        boolean leading = panel.leader();
        double y = top + TITLE + ROW / 2.0;
        for (TextTable.Row row : table.rows()) {
            boolean head = row.kind() == TextTable.Kind.HEAD;
            double x = Canvas.MARGIN + GAP / 2.0;
            if (y > top + TITLE + ROW) {
                canvas.stroke(new Line2D.Double(x, y - ROW / 2.0, x + FULL - GAP, y - ROW / 2.0), Canvas.LINE, 1);
            }
            for (int column = 0; column < row.cells().size(); column++) {
                boolean right = table.columns().get(column).right();
                canvas.write(
                        canvas.drawable(row.cells().get(column), "★"),
                        x + (right ? widths[column] - GAP / 2.0 : GAP / 2.0),
                        y,
                        head ? 24 : 28,
                        head ? Canvas.DIM : leading ? Canvas.GOLD : Color.WHITE,
                        right ? Canvas.RIGHT : Canvas.LEFT,
                        widths[column] - GAP);
                x += widths[column];
            }
            leading &= head;
            y += ROW;
        }
    }

    private static double[] widths(TextTable table) {
        double[] widths = IntStream.range(0, table.columns().size())
                .mapToDouble(column -> table.columns().get(column).right()
                        ? 2 * GAP
                                + CHARACTER
                                        * table.rows().stream()
                                                .mapToInt(row ->
                                                        row.cells().get(column).length())
                                                .max()
                                                .orElse(0)
                        : 0)
                .toArray();
        double share = (FULL - GAP - Arrays.stream(widths).sum())
                / table.columns().stream().filter(column -> !column.right()).count();
        return Arrays.stream(widths).map(width -> width == 0 ? share : width).toArray();
    }
}
