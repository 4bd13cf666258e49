package pipsandpins.text;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import org.apiguardian.api.API;
import pipsandpins.chat.Text;

/** Every sentence in one language, each a {@link Template}. */
public final class Words {
    /** The default first. */
    public static final List<String> LANGUAGES = List.of("en", "sv", "da");

    private static final ResourceBundle.Control NOT_THE_MACHINES_LANGUAGE =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);
    private static final Map<String, Words> LOADED = new ConcurrentHashMap<>();

    private final String language;
    private final Map<String, Template> templates = new ConcurrentHashMap<>();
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
        String language = (tag.contains("-") ? tag.substring(0, tag.indexOf('-')) : tag).toLowerCase(Locale.ROOT);
        return LOADED.computeIfAbsent(LANGUAGES.contains(language) ? language : LANGUAGES.get(0), Words::new);
    }

    /** The part of a key that stands for an enum constant. */
    public static String key(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String language() {
        return language;
    }

    /** The key of a game's own wording of a sentence, such as {@code pig.measure.turn}, or else that of the shared one. */
    @API(status = INTERNAL)
    public String wordingOf(String game, String key) {
        return bundle.containsKey(game + "." + key) ? game + "." + key : key;
    }

    /** The words of a sentence that is a list with commas between; none if there is no such sentence. */
    @API(status = INTERNAL)
    public List<String> list(String key) {
        return bundle.containsKey(key) ? List.of(bundle.getString(key).split(" *, *")) : List.of();
    }

    /** That list in every language, the default first. */
    @API(status = INTERNAL)
    public static List<String> inEveryLanguage(String key) {
        return LANGUAGES.stream()
                .flatMap(language -> in(language).list(key).stream())
                .distinct()
                .toList();
    }

    public String plain(String key, Object... values) {
        return text(key, values).toString();
    }

    /** Fills in a sentence. A {@link Text} value keeps its styles, and a {@code double} gets one decimal. */
    public Text text(String key, Object... values) {
        return templates
                .computeIfAbsent(key, missing -> Template.of(bundle.getString(missing)))
                .fill(values, value -> value instanceof Double number ? decimal(number) : value.toString());
    }

    /** Such as "3 September 2025", which nobody can misread. */
    @API(status = INTERNAL)
    public String date(LocalDate day) {
        return DateTimeFormatter.ofLocalizedDate(FormatStyle.LONG)
                .withLocale(Locale.forLanguageTag(language))
                .format(day);
    }

    /** A number with at most two decimals. */
    @API(status = INTERNAL)
    public String hundredths(double value) {
        return BigDecimal.valueOf(value)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString()
                .replace('.', decimalMark);
    }

    /** A number with one decimal and always a sign. */
    public String signed(double value) {
        String number = decimal(value);
        return number.startsWith("-") ? number : "+" + number;
    }

    private String decimal(double value) {
        return BigDecimal.valueOf(value)
                .setScale(1, RoundingMode.HALF_UP)
                .toPlainString()
                .replace('.', decimalMark);
    }
}
