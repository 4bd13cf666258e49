package pipsandpins.bowling.bot.records;

import java.awt.Color;
import java.awt.Font;
import java.awt.geom.Ellipse2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Optional;
import pipsandpins.bowling.Frame;
import pipsandpins.bowling.Leave;
import pipsandpins.bowling.LeaveCounts;
import pipsandpins.chat.Attachment;
import pipsandpins.picture.Canvas;
import pipsandpins.picture.Painter;

/** Leaves as small pin decks, each with how often it was made. */
final class DecksPicture {
    private static final int DECKS_A_ROW = 4;

    private static final int WIDTH = (Canvas.WIDTH - Canvas.MARGIN) / DECKS_A_ROW;
    private static final int HEIGHT = 250;
    private static final int ACROSS = 23;
    private static final int DOWN = 39;
    private static final int PIN = 34;

    private DecksPicture() {}

    static Optional<Attachment> of(Painter painter, List<LeaveCounts.Count> counts) {
        return counts.isEmpty() ? Optional.empty() : painter.png("leaves.png", font -> draw(font, counts));
    }

    private static Canvas draw(Font font, List<LeaveCounts.Count> counts) {
        Canvas canvas = new Canvas(font, Canvas.MARGIN + HEIGHT * ((counts.size() - 1) / DECKS_A_ROW + 1));
        for (int i = 0; i < counts.size(); i++) {
            drawDeck(
                    canvas,
                    counts.get(i),
                    Canvas.MARGIN + i % DECKS_A_ROW * WIDTH,
                    Canvas.MARGIN + i / DECKS_A_ROW * HEIGHT);
        }
        return canvas;
    }

    private static void drawDeck(Canvas canvas, LeaveCounts.Count count, int left, int top) {
        int width = WIDTH - Canvas.MARGIN;
        double centre = left + width / 2.0;
        canvas.fill(new RoundRectangle2D.Double(left, top, width, HEIGHT - Canvas.MARGIN, 16, 16), Canvas.PANEL);
        for (int pin = 1; pin <= Frame.PINS; pin++) {
            double x = centre + (Leave.column(pin) - 3) * ACROSS;
            double y = top + 32 + (3 - Leave.row(pin)) * DOWN;
            boolean standing = count.leave().pins().contains(pin);
            int size = standing ? PIN : PIN / 2;
            canvas.fill(
                    new Ellipse2D.Double(x - size / 2.0, y - size / 2.0, size, size),
                    !standing ? Canvas.LINE : count.leave().split() ? Canvas.RED : Color.WHITE);
        }
        canvas.write(count.made() + "/" + count.tried(), centre, top + 198, 38, Canvas.GOLD, Canvas.CENTRE, width - 16);
    }
}
