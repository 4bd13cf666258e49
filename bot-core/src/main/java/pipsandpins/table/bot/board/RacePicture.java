package pipsandpins.table.bot.board;

import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.awt.Font;
import java.awt.Rectangle;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import pipsandpins.picture.Canvas;

/** A winner's card: their name over everyone's total, round by round. */
final class RacePicture {
    private static final int HEIGHT = 510;

    /** Drawn at two thirds of the usual resolution: it has no fine print, and it is drawn at the end of every race. */
    private static final double SCALE = 2.0 / 3;

    private static final int TOP = 200;
    private static final int BOTTOM = HEIGHT - 45;
    private static final int LEFT = 40;
    private static final int RIGHT = Canvas.WIDTH - 290;
    private static final int CONFETTI = 44;
    private static final List<Color> COLOURS = List.of(
            Canvas.GREEN, new Color(0x6cb8ff), Canvas.RED, new Color(0xc79bff), new Color(0xff9f5a), Canvas.DIM);

    private RacePicture() {}

    static Canvas draw(Font font, String caption, List<Runner> all) {
        List<Runner> runners = all.stream()
                .sorted(Comparator.comparing((Runner runner) -> !runner.won()).thenComparing(runner -> -runner.total()))
                .toList();
        Canvas canvas = new Canvas(font, HEIGHT, SCALE);
        confetti(canvas);
        String winners = runners.stream()
                .filter(Runner::won)
                .map(runner -> canvas.drawable(runner.name(), runner.standIn()))
                .collect(joining(" & "));
        canvas.write(winners, Canvas.WIDTH / 2.0, 72, 78, Canvas.GOLD, Canvas.CENTRE, Canvas.WIDTH - 280);
        canvas.write(caption, Canvas.WIDTH / 2.0, 142, 32, Color.WHITE, Canvas.CENTRE, Canvas.WIDTH - 280);

        int best = Math.max(1, runners.stream().mapToInt(Runner::total).max().orElseThrow());
        int rounds = Math.max(
                1,
                runners.stream()
                        .mapToInt(runner -> runner.totals().size() - 1)
                        .max()
                        .orElseThrow());
        DoubleUnaryOperator x = round -> LEFT + round * (RIGHT - LEFT) / rounds;
        DoubleUnaryOperator y = total -> BOTTOM - total * (BOTTOM - TOP) / best;
        for (int round = 0; round <= rounds; round += 1 + rounds / 16) {
            canvas.fill(new Rectangle((int) x.applyAsDouble(round) - 1, TOP, 3, BOTTOM - TOP), Canvas.PANEL);
        }
        double spacing = Math.min(42, (double) (BOTTOM - TOP) / Math.max(1, runners.size() - 1));
        double[] labels = new double[runners.size()];
        for (int i = 0; i < labels.length; i++) {
            // Beside its line's end, but clear of the label above and with room for those below.
            double wanted = Math.max(y.applyAsDouble(runners.get(i).total()), i == 0 ? TOP : labels[i - 1] + spacing);
            labels[i] = Math.min(wanted, BOTTOM - (labels.length - 1 - i) * spacing);
        }
        for (int i = runners.size() - 1; i >= 0; i--) {
            Runner runner = runners.get(i);
            Color colour = runner.won() ? Canvas.GOLD : COLOURS.get((i - 1) % COLOURS.size());
            line(canvas, runner, colour, x, y);
            canvas.write(
                    runner.total() + " " + canvas.drawable(runner.name(), runner.standIn()),
                    RIGHT + 26,
                    labels[i],
                    (float) (0.8 * spacing),
                    colour,
                    Canvas.LEFT,
                    Canvas.WIDTH - RIGHT - 46);
        }
        return canvas;
    }

    private static void line(Canvas canvas, Runner runner, Color colour, DoubleUnaryOperator x, DoubleUnaryOperator y) {
        Path2D line = new Path2D.Double();
        line.moveTo(LEFT, y.applyAsDouble(runner.totals().get(0)));
        for (int round = 1; round < runner.totals().size(); round++) {
            line.lineTo(x.applyAsDouble(round), y.applyAsDouble(runner.totals().get(round)));
        }
        canvas.stroke(line, colour, runner.won() ? 9 : 6);
        canvas.fill(
                new Ellipse2D.Double(
                        line.getCurrentPoint().getX() - 11,
                        line.getCurrentPoint().getY() - 11,
                        22,
                        22),
                colour);
    }

    /** On both sides of the name. */
    private static void confetti(Canvas canvas) {
        Random scatter = new Random(CONFETTI);
        for (int i = 0; i < CONFETTI; i++) {
            double left = 14 + scatter.nextInt(110) + (i % 2) * (Canvas.WIDTH - 138);
            double top = 14 + scatter.nextInt(140);
            double angle = scatter.nextDouble(Math.PI);
            canvas.stroke(
                    new Line2D.Double(left, top, left + 11 * Math.cos(angle), top + 11 * Math.sin(angle)),
                    i % 3 == 0 ? Canvas.GOLD : COLOURS.get(i % 5),
                    7);
        }
    }
}
