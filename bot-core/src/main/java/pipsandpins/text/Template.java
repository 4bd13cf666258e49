package pipsandpins.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pipsandpins.chat.Text;

/**
 * A sentence with gaps. {@code {0}} is a value, {@code {0|pin|pins}} picks a plural, {@code *stars*} make bold and
 * {@code `ticks`} make code. Values are never read as markup.
 */
record Template(List<Piece> pieces) {
    private static final Pattern PIECE = Pattern.compile("\\{(\\d)(?:\\|([^|}]*)\\|([^}]*))?}|[*`]|[^{*`]+");
    private static final int NO_VALUE = -1;

    /** Fixed text; or a value; or, with a value and a {@code plural}, the form that fits the value. */
    record Piece(
            Text.Style style,
            int value,
            String text,
            @Nullable String plural) {}

    static Template of(String source) {
        List<Piece> pieces = new ArrayList<>();
        Text.Style style = Text.Style.PLAIN;
        for (Matcher piece = PIECE.matcher(source); piece.find(); ) {
            if (piece.group(1) != null) {
                pieces.add(new Piece(
                        style,
                        Integer.parseInt(piece.group(1)),
                        Objects.requireNonNullElse(piece.group(2), ""),
                        piece.group(3)));
            } else if (piece.group().equals("*") || piece.group().equals("`")) {
                Text.Style marked = piece.group().equals("*") ? Text.Style.BOLD : Text.Style.CODE;
                style = style == marked ? Text.Style.PLAIN : marked;
            } else {
                pieces.add(new Piece(style, NO_VALUE, piece.group(), null));
            }
        }
        return new Template(pieces);
    }

    Text fill(Object[] values, Function<Object, String> format) {
        Text.Builder filled = new Text.Builder();
        for (Piece piece : pieces) {
            if (piece.value() == NO_VALUE) {
                filled.add(piece.style(), piece.text());
            } else if (piece.plural() != null) {
                filled.add(piece.style(), values[piece.value()].toString().equals("1") ? piece.text() : piece.plural());
            } else if (values[piece.value()] instanceof Text text) {
                filled.add(text);
            } else {
                filled.add(piece.style(), format.apply(values[piece.value()]));
            }
        }
        return filled.build();
    }
}
