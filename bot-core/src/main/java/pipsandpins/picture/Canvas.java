package pipsandpins.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.lang.ref.SoftReference;
import java.util.LinkedHashSet;
import java.util.Set;

/** A dark screen, as wide as a phone's, to draw on. */
public final class Canvas {
    public static final int WIDTH = 900;
    public static final int MARGIN = 20;
    private static final Color BACKGROUND = new Color(0x0e1a2f);
    public static final Color PANEL = new Color(0x1d3254);
    public static final Color LINE = new Color(0x3d5a88);
    public static final Color DIM = new Color(0x9db3d6);
    public static final Color GOLD = new Color(0xffc93c);
    public static final Color GREEN = new Color(0x62e3a4);
    public static final Color RED = new Color(0xff7070);
    public static final double LEFT = 0;
    public static final double CENTRE = 0.5;
    public static final double RIGHT = 1;

    /** An image takes megabytes, so each thread reuses its last one. Finish one canvas before making the next. */
    private static final ThreadLocal<SoftReference<BufferedImage>> LAST =
            ThreadLocal.withInitial(() -> new SoftReference<>(null));

    private final BufferedImage image;
    private final Graphics2D graphics;
    private final Lettering lettering;
    private final Set<Integer> colours = new LinkedHashSet<>();

    public Canvas(Font font, int height) {
        this(font, height, 1);
    }

    /** With a {@code scale} of 0.5, the same drawing gives an image half as wide and high. */
    public Canvas(Font font, int height, double scale) {
        lettering = new Lettering(font);
        int columns = (int) Math.round(WIDTH * scale);
        int rows = (int) Math.round(height * scale);
        BufferedImage last = LAST.get().get();
        image = last != null && last.getWidth() == columns && last.getHeight() == rows
                ? last
                : new BufferedImage(columns, rows, BufferedImage.TYPE_INT_RGB);
        LAST.set(new SoftReference<>(image));
        graphics = image.createGraphics();

        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        use(BACKGROUND);
        graphics.fillRect(0, 0, columns, rows);
        graphics.scale(scale, scale);
    }

    public void fill(Shape shape, Color colour) {
        smooth(!(shape instanceof Rectangle));
        use(colour);
        graphics.fill(shape);
    }

    public void stroke(Shape shape, Color colour, float width) {
        smooth(true);
        use(colour);
        graphics.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
    }

    public String drawable(String name, String standIn) {
        return lettering.legible(name, standIn);
    }

    public boolean canWrite(String text) {
        return lettering.canWrite(text);
    }

    /** Writes with the middle of the capitals at {@code y}, shrinking text that is wider than {@code room}. */
    public void write(String text, double x, double y, float size, Color colour, double alignment, double room) {
        Font face = lettering.fontFor(text).deriveFont(size);
        double natural =
                face.getStringBounds(text, graphics.getFontRenderContext()).getWidth();
        graphics.setFont(natural > room ? face.deriveFont((float) (size * room / natural)) : face);
        use(colour);
        graphics.drawString(text, (float) (x - alignment * Math.min(natural, room)), (float)
                (y + 0.365 * graphics.getFont().getSize2D()));
    }

    byte[] png() {
        graphics.dispose();
        return new PalettePng(colours).write(pixels(), image.getWidth(), image.getHeight());
    }

    /** Switches anti-aliasing. Rectangles on whole pixels need none, and fill much faster without it. */
    private void smooth(boolean on) {
        graphics.setRenderingHint(
                RenderingHints.KEY_ANTIALIASING,
                on ? RenderingHints.VALUE_ANTIALIAS_ON : RenderingHints.VALUE_ANTIALIAS_OFF);
    }

    private void use(Color colour) {
        colours.add(colour.getRGB());
        graphics.setPaint(colour);
    }

    private int[] pixels() {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }
}
