package pipsandpins.text;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a date as people write it. */
public final class Dates {
    private static final Pattern TIME =
            Pattern.compile("(?:[ t]|, )(?:kl\\.? )?\\d{1,2}:\\d\\d.*| \\d\\d\\.\\d\\d(?:\\.\\d\\d)?$");
    private static final Pattern THREE_NUMBERS = Pattern.compile("(\\d{1,4})([-/.]) ?(\\d{1,2})[-/. ] ?(\\d{1,4})\\.?");
    private static final Pattern TOKEN = Pattern.compile("\\d{1,4}|\\p{L}+");
    public static final LocalDate SPREADSHEET_DAY_ZERO = LocalDate.of(1899, 12, 30);
    private static final int FIRST_YEAR = 1950;
    private static final int LAST_YEAR = 2100;
    private static final Map<String, Integer> MONTHS = months();

    private Dates() {}

    /** Everyone who writes dates with dots puts the day first. */
    public static boolean dayFirst(String date) {
        return date.matches("\\d{1,2}\\. ?\\d{1,2}([. ].*)?");
    }

    /** What a text would be in each order in which it is a date at all. */
    public static Map<DateOrder, LocalDate> read(String written) {
        String text =
                TIME.matcher(written.toLowerCase(Locale.ROOT)).replaceFirst("").replaceFirst("^'", "");
        Map<DateOrder, LocalDate> readings = new EnumMap<>(DateOrder.class);
        Matcher numbers = THREE_NUMBERS.matcher(text);
        for (DateOrder order : DateOrder.values()) {
            (numbers.matches() ? inOrder(numbers, order) : spelledOut(text))
                    .ifPresent(date -> readings.put(order, date));
        }
        return readings;
    }

    private static Optional<LocalDate> inOrder(Matcher numbers, DateOrder order) {
        String first = numbers.group(1);
        String second = numbers.group(3);
        String third = numbers.group(4);
        if (first.length() == 4) {
            return date(first, second, third);
        }
        return switch (order) {
            case DMY -> date(third, second, first);
            case MDY -> date(third, first, second);
            // Only Swedish 25-09-03 starts with a short year.
            case YMD -> numbers.group(2).equals("-") ? date(first, second, third) : Optional.empty();
        };
    }

    /** Dates that have one meaning: 20250903, a spreadsheet's day number, or a month by name. */
    private static Optional<LocalDate> spelledOut(String text) {
        if (text.matches("\\d{8}")) {
            return date(text.substring(0, 4), text.substring(4, 6), text.substring(6));
        }
        if (text.matches("[3-6]\\d{4}([.,]\\d+)?")) {
            return Optional.of(SPREADSHEET_DAY_ZERO.plusDays(Integer.parseInt(text.substring(0, 5))));
        }
        List<String> tokens =
                TOKEN.matcher(text).results().map(MatchResult::group).toList();
        List<String> numbers = tokens.stream()
                .filter(token -> Character.isDigit(token.charAt(0)))
                .toList();
        List<Integer> months =
                tokens.stream().filter(MONTHS::containsKey).map(MONTHS::get).toList();
        if (numbers.size() != 2 || months.size() != 1) {
            return Optional.empty();
        }
        int year = numbers.get(0).length() == 4 ? 0 : 1;
        return date(numbers.get(year), "" + months.get(0), numbers.get(1 - year));
    }

    private static Optional<LocalDate> date(String year, String month, String day) {
        int number = Integer.parseInt(year);
        int full = year.length() == 2 ? FIRST_YEAR + Math.floorMod(number - FIRST_YEAR, 100) : number;
        try {
            return Optional.of(LocalDate.of(full, Integer.parseInt(month), Integer.parseInt(day)))
                    .filter(date -> full >= FIRST_YEAR && full < LAST_YEAR);
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }

    private static Map<String, Integer> months() {
        Map<String, Integer> months = new HashMap<>(Map.of("sept", 9));
        for (String language : Words.LANGUAGES) {
            for (Month month : Month.values()) {
                String name = month.getDisplayName(TextStyle.FULL, Locale.forLanguageTag(language))
                        .toLowerCase(Locale.ROOT);
                months.put(name, month.getValue());
                months.put(name.substring(0, 3), month.getValue());
            }
        }
        return months;
    }
}
