package pipsandpins.text;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import pipsandpins.chat.Text;

/** Every sentence in one language, each a {@link Template}. */
public final class Words {
    /** The default first. */
    public static final List<String> LANGUAGES = List.of("en", "sv", "da");

    private static final Map<String, Words> LOADED = new ConcurrentHashMap<>();

    private final String language;
    private final Map<String, Template> templates = new ConcurrentHashMap<>();
    private final Map<String, String> sentences;
    private final char decimalMark;

    private Words(String language) {
        this.language = language;
        sentences = Bundles.read(Bundles.folders(), language);
        decimalMark = source("decimal").charAt(0);
    }

    /** The words for a tag such as {@code sv-SE}; the default language if there are none. */
    public static Words in(String tag) {
        String language = (tag.contains("-") ? tag.substring(0, tag.indexOf('-')) : tag).toLowerCase(Locale.ROOT);
        return LOADED.computeIfAbsent(LANGUAGES.contains(language) ? language : LANGUAGES.get(0), Words::new);
    }

    /** The part of a key that stands for an enum constant. */
    public static String key(Enum<?> constant) {
        return key(constant.name());
    }

    /** The same for a constant's name. */
    public static String key(String constant) {
        return constant.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String language() {
        return language;
    }

    public boolean has(String key) {
        return sentences.containsKey(key);
    }

    /** The key of a game's own wording of a sentence, which is {@code <game>.<key>}, or else that of the shared one. */
    public String wordingOf(String game, String key) {
        return sentences.containsKey(game + "." + key) ? game + "." + key : key;
    }

    /** The words of a sentence that is a list with commas between; none if there is no such sentence. */
    public List<String> list(String key) {
        return sentences.containsKey(key) ? List.of(source(key).split(" *, *")) : List.of();
    }

    /** That list in every language, the default first. */
    public static List<String> inEveryLanguage(String key) {
        return LANGUAGES.stream()
                .flatMap(language -> in(language).list(key).stream())
                .distinct()
                .toList();
    }

    /** Whether that list has this text in any language, apart from case, accents and punctuation. */
    public static boolean lists(String key, String text) {
        String bare = Spelling.bare(text);
        return inEveryLanguage(key).stream()
                .anyMatch(word -> Spelling.bare(word).equals(bare));
    }

    /** A regular expression for any word of that list, in any language. */
    public static String anyOf(String key) {
        return inEveryLanguage(key).stream().map(Pattern::quote).collect(joining("|", "(?:", ")"));
    }

    public String plain(String key, Object... values) {
        return text(key, values).toString();
    }

    /** Fills in a sentence. A {@link Text} value keeps its styles, and a {@code double} gets one decimal. */
    public Text text(String key, Object... values) {
        return templates
                .computeIfAbsent(key, missing -> Template.of(source(missing)))
                .fill(values, value -> value instanceof Double number ? decimal(number) : value.toString());
    }

    /** Such as "Thursday 14:05 CET", for a time within the week. */
    public String time(ZonedDateTime time) {
        return DateTimeFormatter.ofPattern("EEEE HH:mm z", Locale.forLanguageTag(language))
                .format(time);
    }

    /** Such as "3 September 2025", which nobody can misread. */
    public String date(LocalDate day) {
        return DateTimeFormatter.ofLocalizedDate(FormatStyle.LONG)
                .withLocale(Locale.forLanguageTag(language))
                .format(day);
    }

    /** A number with at most two decimals. */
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

    private String source(String key) {
        String source = sentences.get(key);
        if (source == null) {
            throw new MissingResourceException("No sentence has the key " + key, Words.class.getName(), key);
        }
        return source;
    }
}
