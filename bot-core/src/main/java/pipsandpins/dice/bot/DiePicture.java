package pipsandpins.dice.bot;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import pipsandpins.picture.Canvas;

/** A die as an emoji. It needs no font, so it can be drawn where text cannot. */
public final class DiePicture {
    /** Each differs from the others in shape as well as in colour. */
    public enum Look {
        PLAIN,
        /** Chosen to stay: dark, in a ring. */
        KEPT,
        /** Chosen to be thrown again: blue and tilted, as if in the air. */
        PICKED,
        /** Out of play: small and struck through. */
        ASIDE,
        /** For a 1 that loses the turn, and no other face: in a burst. */
        BUST
    }

    private static final int SIZE = 128;
    private static final Color INK = new Color(0x1b2030);

    private DiePicture() {}

    /** Where a face has its pips, on a grid of three by three that is counted row by row. */
    static List<Integer> pips(int face) {
        return List.of(
                        List.of(4),
                        List.of(2, 6),
                        List.of(2, 4, 6),
                        List.of(0, 2, 6, 8),
                        List.of(0, 2, 4, 6, 8),
                        List.of(0, 2, 3, 5, 6, 8))
                .get(face - 1);
    }

    static byte[] png(int face, Look look) {
        BufferedImage image = new BufferedImage(SIZE, SIZE, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.translate(SIZE / 2, SIZE / 2);
        switch (look) {
            case PLAIN -> die(graphics, face, 116, Color.WHITE, INK, new Color(0x9aa3b5), 4);
            case KEPT -> die(graphics, face, 112, new Color(0x0b5b38), Color.WHITE, Canvas.GREEN, 14);
            case PICKED -> {
                graphics.rotate(-0.35);
                die(graphics, face, 92, new Color(0x1f6fe0), Color.WHITE, Color.WHITE, 5);
            }
            case ASIDE -> {
                die(graphics, face, 88, new Color(0xa9b0bd), new Color(0x505868), new Color(0x707888), 4);
                graphics.setStroke(new BasicStroke(9, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
                graphics.setColor(Canvas.RED);
                graphics.draw(new Line2D.Double(-54, -54, 54, 54));
            }
            case BUST -> {
                graphics.setColor(new Color(0xffa62b));
                graphics.fill(burst());
                graphics.rotate(0.2);
                die(graphics, face, 76, new Color(0xd92d3a), Color.WHITE, Color.WHITE, 4);
            }
        }
        graphics.dispose();
        return png(image);
    }

    private static void die(
            Graphics2D graphics, int face, double side, Color body, Color pips, Color edge, float edgeWidth) {
        Shape outline = new RoundRectangle2D.Double(-side / 2, -side / 2, side, side, side / 3, side / 3);
        graphics.setColor(body);
        graphics.fill(outline);
        graphics.setColor(edge);
        graphics.setStroke(new BasicStroke(edgeWidth));
        graphics.draw(outline);
        graphics.setColor(pips);
        double radius = side * (face == 1 ? 0.16 : 0.1);
        for (int pip : pips(face)) {
            int row = pip / 3;
            graphics.fill(new Ellipse2D.Double(
                    (pip % 3 - 1) * side * 0.255 - radius, (row - 1) * side * 0.255 - radius, 2 * radius, 2 * radius));
        }
    }

    private static Shape burst() {
        Path2D star = new Path2D.Double();
        star.moveTo(SIZE / 2.0, 0);
        for (int point = 1; point < 24; point++) {
            double reach = point % 2 == 0 ? SIZE / 2.0 : SIZE / 2.7;
            star.lineTo(reach * Math.cos(point * Math.PI / 12), reach * Math.sin(point * Math.PI / 12));
        }
        return star;
    }

    private static byte[] png(BufferedImage image) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        // The stream is ours so that ImageIO needs no temporary file.
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
