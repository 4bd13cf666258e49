package pipsandpins.picture;

import static java.util.stream.Collectors.joining;

import java.awt.Font;
import java.awt.font.FontRenderContext;

/** What can be written in the bundled font or, failing that, in the machine's. */
record Lettering(Font bundled) {
    private static final Font MACHINES = new Font(Font.SANS_SERIF, Font.BOLD, 20);
    private static final FontRenderContext PLAIN = new FontRenderContext(null, false, false);

    Font fontFor(String text) {
        return bundled.canDisplayUpTo(text) < 0 ? bundled : MACHINES;
    }

    /** A name that loses only decoration keeps its letters. One that loses letters gets the stand-in. */
    String legible(String name, String standIn) {
        if (canWrite(name)) {
            return name;
        }
        String rest = name.codePoints()
                .mapToObj(Character::toString)
                .filter(c -> Character.isLetter(c.codePointAt(0)) || canWrite(c))
                .collect(joining())
                .strip();
        return canWrite(rest) && rest.codePoints().anyMatch(Character::isLetter) ? rest : standIn;
    }

    boolean canWrite(String text) {
        return bundled.canDisplayUpTo(text) < 0
                || (MACHINES.canDisplayUpTo(text) < 0
                        && text.codePoints().allMatch(c -> bundled.canDisplay(c) || hasOutline(c)));
    }

    /** A colour emoji font claims its characters, but Java draws nothing for them. */
    private static boolean hasOutline(int character) {
        return !MACHINES.createGlyphVector(PLAIN, Character.toString(character))
                .getVisualBounds()
                .isEmpty();
    }
}
