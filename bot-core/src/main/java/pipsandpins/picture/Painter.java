package pipsandpins.picture;

import java.awt.AWTError;
import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import pipsandpins.chat.Attachment;

/** Draws the pictures, where the machine can. */
public final class Painter {
    /** For a front end that shows no pictures. */
    public static final Painter NONE = new Painter(false);

    private static final String FONT = "/net/sf/jasperreports/fonts/dejavu/DejaVuSans-Bold.ttf";

    private final boolean wanted;
    private boolean probed;
    private @Nullable Font font;

    private Painter(boolean wanted) {
        this.wanted = wanted;
    }

    /** Finds out whether it can draw when first asked, so a bot that never draws never loads Java2D. */
    public static Painter whereAble() {
        return new Painter(true);
    }

    public boolean canDraw() {
        return font().isPresent();
    }

    /** A name as far as it can be drawn, or the stand-in if that loses its letters or leaves nothing. */
    public String legible(String name, String standIn) {
        return font().map(face -> new Lettering(face).legible(name, standIn)).orElse(name);
    }

    /** A subject's own picture, which is drawn only if it is sent. Empty where nothing can be drawn. */
    public Optional<Attachment> png(String name, Function<Font, Canvas> drawing) {
        return font().map(face -> new Attachment(name, () -> drawing.apply(face).png()));
    }

    private synchronized Optional<Font> font() {
        if (wanted && !probed) {
            probed = true;
            try (InputStream file = Painter.class.getResourceAsStream(FONT)) {
                Font loaded = Font.createFont(Font.TRUETYPE_FONT, file);
                Canvas trial = new Canvas(loaded, Canvas.MARGIN);
                trial.write("X", 0, 0, Canvas.MARGIN, Canvas.GOLD, Canvas.LEFT, Canvas.WIDTH);
                trial.png();
                font = loaded;
            } catch (IOException | FontFormatException | RuntimeException | LinkageError | InternalError | AWTError e) {
                LoggerFactory.getLogger(Painter.class)
                        .warn(
                                "Cards will be text, because this Java cannot draw. It needs fontconfig, and a temporary folder that it may write to. Cause: {}",
                                e.toString());
            }
        }
        return Optional.ofNullable(font);
    }
}
