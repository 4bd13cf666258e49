package pipsandpins.picture;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Bidi;
import java.util.stream.IntStream;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import pipsandpins.text.Names;

/** A font that is embedded in a PDF, and the characters that it has. */
record Typeface(PDType0Font font, CmapLookup glyphs) {
    private static final float UNITS_A_POINT = 1000;

    static Typeface load(PDDocument document, String resource) {
        try (InputStream file = Typeface.class.getResourceAsStream(resource)) {
            TrueTypeFont parsed = new TTFParser().parse(new RandomAccessReadBuffer(file));
            // With ligatures, a name such as "Griffin" could not be searched for in every reader.
            parsed.setEnableGsub(false);
            return new Typeface(PDType0Font.load(document, parsed, true), parsed.getUnicodeCmapLookup());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A letter that the font lacks becomes a question mark, and any other such character goes. */
    String printable(String text) {
        return text.codePoints()
                .filter(c -> Character.getType(c) != Character.FORMAT)
                .mapToObj(c -> glyphs.getGlyphId(c) != 0 ? Character.toString(c) : Character.isLetter(c) ? "?" : "")
                .collect(joining())
                .strip();
    }

    float width(String text, float size) {
        try {
            return font.getStringWidth(printable(text)) * size / UNITS_A_POINT;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String cut(String text, float size, float room) {
        String shown = text;
        for (int columns = text.length() - 1; columns > 1 && width(shown, size) > room; columns--) {
            shown = Names.shorten(text, columns);
        }
        return shown;
    }

    void write(PDPageContentStream out, String text, float size, float x, float y) throws IOException {
        out.beginText();
        out.setFont(font, size);
        out.newLineAtOffset(x, y);
        out.showText(leftToRight(printable(text)));
        out.endText();
    }

    /** A PDF places its characters from the left, whatever their script. */
    private static String leftToRight(String text) {
        Bidi runs = new Bidi(text, Bidi.DIRECTION_LEFT_TO_RIGHT);
        return IntStream.range(0, runs.getRunCount())
                .mapToObj(run -> {
                    StringBuilder part =
                            new StringBuilder(text.substring(runs.getRunStart(run), runs.getRunLimit(run)));
                    return runs.getRunLevel(run) % 2 == 0 ? part : part.reverse();
                })
                .collect(joining());
    }
}
