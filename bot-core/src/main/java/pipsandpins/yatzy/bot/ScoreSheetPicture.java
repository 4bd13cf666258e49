package pipsandpins.yatzy.bot;

import java.awt.Color;
import java.awt.Font;
import java.awt.Rectangle;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import pipsandpins.picture.Canvas;

/**
 * Draws Yatzy's score sheet. With over three players the names alternate between two lines, so that each may be wider
 * than its column.
 */
final class ScoreSheetPicture {
    private static final int FULL = Canvas.WIDTH - 2 * Canvas.MARGIN;
    private static final int LABELS = 250;
    private static final int ROW = 44;
    private static final int HEAD = 100;
    private static final int PADDING = 14;
    private static final int MOST_ON_ONE_LINE = 3;

    record Player(String name, boolean won) {}

    /** Some players' columns. */
    record Part(List<Player> players, List<ScoreSheetView.Line> lines) {
        int height() {
            return HEAD + lines.size() * ROW + Canvas.MARGIN;
        }
    }

    private ScoreSheetPicture() {}

    static Canvas draw(Font font, List<Part> parts) {
        Canvas canvas = new Canvas(font, parts.stream().mapToInt(Part::height).sum());
        int top = 0;
        for (Part part : parts) {
            draw(canvas, part, top);
            top += part.height();
        }
        return canvas;
    }

    private static void draw(Canvas canvas, Part part, int top) {
        int players = part.players().size();
        double column = (double) (FULL - LABELS) / players;
        IntToDoubleFunction middle = player -> Canvas.MARGIN + LABELS + (player + 0.5) * column;
        boolean staggered = players > MOST_ON_ONE_LINE;
        for (int player = 0; player < players; player++) {
            double x = middle.applyAsDouble(player);
            double room = Math.min((staggered ? 2 : 1) * column - PADDING, 2 * (Canvas.WIDTH - x) - PADDING);
            Player who = part.players().get(player);
            canvas.write(
                    who.name(),
                    x,
                    top + HEAD - (staggered && player % 2 == 0 ? 66 : 26),
                    30,
                    who.won() ? Canvas.GOLD : Canvas.GREEN,
                    Canvas.CENTRE,
                    room);
        }
        int y = top + HEAD;
        for (ScoreSheetView.Line line : part.lines()) {
            canvas.fill(new Rectangle(Canvas.MARGIN, y, FULL, ROW - 2), line.sum() ? Canvas.LINE : Canvas.PANEL);
            canvas.write(
                    line.label(),
                    Canvas.MARGIN + PADDING,
                    y + ROW / 2.0,
                    26,
                    line.sum() ? Color.WHITE : Canvas.DIM,
                    Canvas.LEFT,
                    LABELS - PADDING);
            for (int player = 0; player < players; player++) {
                canvas.write(
                        line.cells().get(player),
                        middle.applyAsDouble(player),
                        y + ROW / 2.0,
                        30,
                        part.players().get(player).won() ? Canvas.GOLD : Color.WHITE,
                        Canvas.CENTRE,
                        column);
            }
            y += ROW;
        }
    }
}
