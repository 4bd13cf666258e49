package pipsandpins.chat;

import java.util.List;

/**
 * A small picture, which a front end can show without knowing what it is of. {@link Bot#icons} has the pictures.
 *
 * @param emoji stands for it where the picture cannot be used
 * @param plain stands for it in a line of plain text
 * @param art draws it in a terminal, line by line
 */
public record Icon(String name, String emoji, String plain, List<String> art, Tone tone) {
    /** For a front end that has colours to add. */
    public enum Tone {
        PLAIN,
        GOOD,
        BAD,
        FAINT
    }
}
