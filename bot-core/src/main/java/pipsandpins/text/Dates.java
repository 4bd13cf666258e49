package pipsandpins.text;

import static java.util.stream.Collectors.joining;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Month;
import java.time.ZoneId;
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
import java.util.stream.Stream;

/** Reads a date as people write it. */
public final class Dates {
    /** With whatever follows it, such as a zone. Some programs write the year after that. */
    private static final Pattern TIME =
            Pattern.compile("(?:[ t]|, )(?:kl\\.? )?\\d{1,2}:\\d\\d.*?( \\d{4})?$| \\d\\d\\.\\d\\d(?:\\.\\d\\d)?$");

    private static final Pattern WEEKDAY = Pattern.compile(Words.LANGUAGES.stream()
            .flatMap(language -> Stream.of(DayOfWeek.values())
                    .map(day -> day.getDisplayName(TextStyle.FULL, Locale.forLanguageTag(language))
                            .toLowerCase(Locale.ROOT)
                            .substring(0, 3)))
            .distinct()
            .collect(joining("|", "\\(?(?<!\\p{L})(?:", ")\\p{L}*+[.,)]*+(?: den| d\\.)?")));

    /** Milliseconds since 1970, from 2001 on. */
    private static final Pattern MILLISECONDS = Pattern.compile("1\\d{12}");

    /** So far back can the latest 29 February lie. */
    private static final int LEAP_YEARS_APART = 8;

    /** What a date that names no year or no zone is read against. */
    public record Today(LocalDate day, ZoneId zone) {}

    private static final Pattern THREE_NUMBERS = Pattern.compile("(\\d{1,4})([-/.]) ?(\\d{1,2})[-/. ] ?(\\d{1,4})\\.?");
    private static final Pattern SIX_DIGITS = Pattern.compile("^(\\d\\d)(\\d\\d)(\\d\\d)$");
    private static final Pattern TOKEN = Pattern.compile("\\d{1,4}|\\p{L}+");
    public static final LocalDate SPREADSHEET_DAY_ZERO = LocalDate.of(1899, 12, 30);
    private static final int FIRST_YEAR = 1950;
    private static final int LAST_YEAR = 2100;
    private static final int LEAP_YEAR = 2000;
    private static final int SHORTEST = 4;
    private static final int LONGEST = 80;
    private static final Map<String, Integer> MONTHS = months();

    private Dates() {}

    /** Everyone who writes dates with dots puts the day first. */
    public static boolean dayFirst(String date) {
        return bare(date).matches("\\d{1,2}\\. ?\\d{1,2}([. ].*)?");
    }

    /** What a text would be in each order in which it is a date at all. */
    public static Map<DateOrder, LocalDate> read(String written) {
        String text = bare(written);
        Map<DateOrder, LocalDate> readings = new EnumMap<>(DateOrder.class);
        Matcher numbers = THREE_NUMBERS.matcher(SIX_DIGITS.matcher(text).replaceFirst("$1-$2-$3"));
        for (DateOrder order : DateOrder.values()) {
            (numbers.matches() ? inOrder(numbers, order) : spelledOut(text))
                    .ifPresent(date -> readings.put(order, date));
        }
        return readings;
    }

    /** The same for a day that has been. One without a year is the latest such day. */
    public static Map<DateOrder, LocalDate> readPast(String written, Today today) {
        Map<DateOrder, LocalDate> readings = read(
                MILLISECONDS.matcher(written).matches()
                        ? LocalDate.ofInstant(Instant.ofEpochMilli(Long.parseLong(written)), today.zone)
                                .toString()
                        : written);
        for (int back = 0; lacksYear(written) && back <= LEAP_YEARS_APART; back++) {
            read(inYear(written, today.day.getYear() - back))
                    .forEach((order, day) ->
                            readings.computeIfAbsent(order, first -> day.isAfter(today.day) ? null : day));
        }
        return readings;
    }

    public static boolean lacksYear(String written) {
        return read(written).isEmpty() && !read(inYear(written, LEAP_YEAR)).isEmpty();
    }

    /** Whether it could hardly be anything else. "11-12" could be lanes, "6-7-10" pins, and 45913 a member's number. */
    public static boolean unmistakable(String written) {
        if (written.length() < SHORTEST
                || written.length() > LONGEST
                || written.chars().noneMatch(Character::isDigit)) {
            return false;
        }
        return MILLISECONDS.matcher(written).matches()
                || (!written.matches("[\\d.,]{1,7}|\\d+|\\d\\d?(?:[- ]++\\d\\d?){2}")
                        && (!read(written).isEmpty()
                                || (lacksYear(written) && written.chars().anyMatch(Character::isLetter))));
    }

    /** Whether it is {@linkplain #unmistakable unmistakably} a date, with no word but its weekday and its month. */
    public static boolean onlyADate(String written) {
        return unmistakable(written)
                && TOKEN.matcher(bare(written))
                        .results()
                        .map(MatchResult::group)
                        .allMatch(token -> Character.isDigit(token.charAt(0)) || MONTHS.containsKey(token));
    }

    public static String inYear(String written, int year) {
        return bare(written).replaceFirst("\\.$", "") + " " + year;
    }

    /** In lower case, without its time or weekday. */
    private static String bare(String written) {
        String text = written.toLowerCase(Locale.ROOT).replaceFirst("^'", "");
        return WEEKDAY.matcher(TIME.matcher(text).replaceFirst("$1"))
                .replaceAll("")
                .replaceAll("^[ ,]+|[ ,]+$", "");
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
