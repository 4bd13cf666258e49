package pipsandpins.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pipsandpins.chat.Text;

/**
 * Every sentence in one language. In a template, {@code {0}} is a value, {@code {0|pin|pins}} picks a plural,
 * {@code *stars*} make bold and {@code `ticks`} make code. Values are never read as markup.
 */
public final class Words {
    /** The default first. */
    public static final List<String> LANGUAGES = List.of("en", "sv", "da");

    private static final Pattern PIECE = Pattern.compile("\\{(\\d)(?:\\|([^|}]*)\\|([^}]*))?}|[*`]|[^{*`]+");
    private static final ResourceBundle.Control NOT_THE_MACHINES_LANGUAGE =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);
    private static final Map<String, Words> LOADED = new ConcurrentHashMap<>();

    private final String language;
    private final ResourceBundle bundle;
    private final char decimalMark;

    private Words(String language) {
        this.language = language;
        bundle = ResourceBundle.getBundle(
                "pipsandpins.text.words", Locale.forLanguageTag(language), NOT_THE_MACHINES_LANGUAGE);
        decimalMark = bundle.getString("decimal").charAt(0);
    }

    /** The words for a tag such as {@code sv-SE}; the default language if there are none. */
    public static Words in(String tag) {
        String wanted = tag.toLowerCase(Locale.ROOT);
        String language = LANGUAGES.stream()
                .filter(code -> wanted.equals(code) || wanted.startsWith(code + "-"))
                .findFirst()
                .orElse(LANGUAGES.get(0));
        return LOADED.computeIfAbsent(language, Words::new);
    }

    /** The part of a key that stands for an enum constant. */
    public static String key(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String language() {
        return language;
    }

    public String plain(String key, Object... values) {
        return text(key, values).toString();
    }

    /** Fills in a template. A {@link Text} value keeps its styles, and a {@code double} gets one decimal. */
    public Text text(String key, Object... values) {
        List<Text.Span> spans = new ArrayList<>();
        Text.Style style = Text.Style.PLAIN;
        for (Matcher piece = PIECE.matcher(bundle.getString(key)); piece.find(); ) {
            if (piece.group(1) != null) {
                Object value = values[Integer.parseInt(piece.group(1))];
                if (value instanceof Text text) {
                    spans.addAll(text.spans());
                } else {
                    spans.add(new Text.Span(style, fill(piece, value), ""));
                }
            } else if (piece.group().equals("*") || piece.group().equals("`")) {
                Text.Style marked = piece.group().equals("*") ? Text.Style.BOLD : Text.Style.CODE;
                style = style == marked ? Text.Style.PLAIN : marked;
            } else {
                spans.add(new Text.Span(style, piece.group(), ""));
            }
        }
        return new Text(merged(spans));
    }

    private String decimal(double value) {
        return BigDecimal.valueOf(value)
                .setScale(1, RoundingMode.HALF_UP)
                .toPlainString()
                .replace('.', decimalMark);
    }

    /** A number with one decimal and always a sign. */
    public String signed(double value) {
        String number = decimal(value);
        return number.startsWith("-") ? number : "+" + number;
    }

    private String fill(Matcher piece, Object value) {
        if (piece.group(2) != null) {
            return piece.group(value.toString().equals("1") ? 2 : 3);
        }
        return value instanceof Double number ? decimal(number) : value.toString();
    }

    /** Neighbours of one style become one span, so that front ends need not butt markup against markup. */
    private static List<Text.Span> merged(List<Text.Span> spans) {
        List<Text.Span> merged = new ArrayList<>();
        for (Text.Span span : spans) {
            int last = merged.size() - 1;
            if (last >= 0 && merged.get(last).style() == span.style() && span.style() != Text.Style.MENTION) {
                merged.set(last, new Text.Span(span.style(), merged.get(last).text() + span.text(), ""));
            } else {
                merged.add(span);
            }
        }
        return merged;
    }
}
