package pipsandpins.bowling.bot.card;

import java.awt.Color;
import java.awt.Font;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Optional;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.Frame;
import pipsandpins.chat.Attachment;
import pipsandpins.picture.Canvas;
import pipsandpins.picture.Painter;

/** Games as a lane's monitor shows them. */
public final class CardPicture {
    private static final int TITLE = 76;
    private static final int NUMBERS = 34;
    private static final int NAME = 66;
    private static final int MARKS = 52;
    private static final int TOTALS = 60;
    private static final int BALL = 41;
    private static final int INNER = Canvas.WIDTH - 2 * Canvas.MARGIN;

    private CardPicture() {}

    public static Optional<Attachment> of(Painter painter, String title, String summary, List<CardRow> rows) {
        return painter.png("card.png", font -> draw(font, title, summary, rows));
    }

    private static Canvas draw(Font font, String title, String summary, List<CardRow> rows) {
        Canvas canvas = new Canvas(
                font, TITLE + rows.stream().mapToInt(CardPicture::height).sum() + Canvas.MARGIN);
        canvas.write(
                canvas.canWrite(title) ? title : "",
                Canvas.MARGIN,
                TITLE / 2.0 + 4,
                32,
                Canvas.DIM,
                Canvas.LEFT,
                INNER * (summary.isEmpty() ? 1 : 0.55));
        canvas.write(
                summary, Canvas.WIDTH - Canvas.MARGIN, TITLE / 2.0 + 4, 36, Canvas.GOLD, Canvas.RIGHT, INNER * 0.42);
        int top = TITLE;
        for (CardRow row : rows) {
            drawRow(canvas, row, top);
            top += height(row);
        }
        return canvas;
    }

    private static int height(CardRow row) {
        return NAME + (row.score().card().isPresent() ? NUMBERS + MARKS + TOTALS : 0);
    }

    private static void drawRow(Canvas canvas, CardRow row, int top) {
        double middle = top + NAME / 2.0 + 6;
        canvas.write(
                canvas.drawable(row.name(), row.standIn()),
                Canvas.MARGIN,
                middle,
                42,
                Color.WHITE,
                Canvas.LEFT,
                INNER - 160);
        canvas.write(
                "" + row.score().total(),
                Canvas.WIDTH - Canvas.MARGIN,
                middle,
                54,
                row.leading() ? Canvas.GOLD : Color.WHITE,
                Canvas.RIGHT,
                150);
        row.score().card().ifPresent(card -> {
            for (int frame = 0; frame < Card.FRAMES; frame++) {
                drawFrame(canvas, card, frame, top + NAME);
            }
        });
    }

    private static void drawFrame(Canvas canvas, Card card, int index, int top) {
        int left = Canvas.MARGIN + index * 2 * BALL;
        int width = index == Card.FRAMES - 1 ? INNER - index * 2 * BALL : 2 * BALL;
        double centre = left + width / 2.0;
        Shape box = new RoundRectangle2D.Double(left + 2, top + NUMBERS, width - 4, MARKS + TOTALS, 12, 12);
        canvas.write("" + (index + 1), centre, top + NUMBERS / 2.0, 22, Canvas.DIM, Canvas.CENTRE, width);
        canvas.fill(box, Canvas.PANEL);
        canvas.stroke(
                new Line2D.Double(left + 8, top + NUMBERS + MARKS, left + width - 8, top + NUMBERS + MARKS),
                Canvas.LINE,
                2);
        List<Frame.Mark> marks =
                index < card.frames().size() ? card.frames().get(index).marks() : List.of();
        for (int ball = 0; ball < marks.size(); ball++) {
            drawMark(
                    canvas,
                    marks.get(ball),
                    centre + (ball - (marks.size() - 1) / 2.0) * (BALL - 4),
                    top + NUMBERS + MARKS / 2.0 + 1);
        }
        List<Integer> totals = card.runningTotals();
        if (index < totals.size()) {
            canvas.write(
                    "" + totals.get(index),
                    centre,
                    top + NUMBERS + MARKS + TOTALS / 2.0,
                    33,
                    Color.WHITE,
                    Canvas.CENTRE,
                    width - 10);
        }
    }

    private static void drawMark(Canvas canvas, Frame.Mark mark, double x, double y) {
        Color colour = switch (mark.symbol()) {
            case 'X' -> Canvas.GOLD;
            case '/' -> Canvas.GREEN;
            case 'F' -> Canvas.RED;
            default -> Color.WHITE;
        };
        canvas.write(
                mark.symbol() == '-' ? "–" : "" + mark.symbol(),
                x,
                y,
                mark.split() ? 28 : 36,
                colour,
                Canvas.CENTRE,
                BALL);
        if (mark.split()) {
            canvas.stroke(new Ellipse2D.Double(x - 18, y - 18, 36, 36), Canvas.RED, 3.5f);
        }
    }
}
