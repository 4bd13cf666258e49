package pipsandpins.feature;

import static java.util.stream.Collectors.joining;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.text.DateOrder;
import pipsandpins.text.Dates;
import pipsandpins.text.Names;
import pipsandpins.text.Spelling;
import pipsandpins.text.Words;

/**
 * Reads an option that names a day: "yesterday", a weekday or a date, in any of our languages.
 *
 * @param near a date without a year is the one nearest to this day
 */
public record DayOption(Call call, String option, boolean past, LocalDate near) {
    private static final Pattern LAST = Pattern.compile("(?iu)^" + Words.anyOf("day.last") + " +");

    /** A weekday is the latest such day. Tomorrow passes, since the server's time zone may be behind its bowlers'. */
    public static Optional<LocalDate> past(Call call, String option) {
        return call.arguments().text(option).map(new DayOption(call, option, true, call.today())::read);
    }

    /** A weekday is the coming such day. */
    public static Optional<LocalDate> any(Call call, String option) {
        return call.arguments().text(option).map(new DayOption(call, option, false, call.today())::read);
    }

    /**
     * Reads a list of days. If one is ambiguous, the question's buttons resend the list with only that one replaced.
     */
    public static List<LocalDate> all(Call call, String option, List<String> texts, LocalDate near) {
        return texts.stream()
                .map(text -> new DayOption(call, option, false, near)
                        .read(
                                text,
                                day -> texts.stream()
                                        .map(other -> other.equals(text) ? day : other)
                                        .collect(joining(", "))))
                .toList();
    }

    private LocalDate read(String text) {
        return read(text, UnaryOperator.identity());
    }

    private LocalDate read(String text, UnaryOperator<String> retyped) {
        List<LocalDate> readings = named(text).map(List::of).orElseGet(() -> written(text));
        if (readings.isEmpty()) {
            throw new Refusal("date.unreadable", Names.quote(text), option, call.today());
        }
        List<LocalDate> possible = readings.stream().filter(this::allowed).toList();
        if (possible.isEmpty()) {
            throw new Refusal("date.future", call.words().date(readings.get(0)));
        }
        if (possible.size() > 1) {
            throw new Refusal("date.unclear", Names.quote(text), option, possible.get(0))
                    .offering(possible.stream()
                            .map(day -> new Refusal.Choice(
                                    call.words().date(day), Map.of(option, retyped.apply(day.toString()))))
                            .toList());
        }
        return possible.get(0);
    }

    private Optional<LocalDate> named(String text) {
        LocalDate today = call.today();
        if (Words.lists("day.today", text) || Words.lists("day.yesterday", text)) {
            return Optional.of(Words.lists("day.today", text) ? today : today.minusDays(1));
        }
        Matcher last = LAST.matcher(text);
        boolean earlier = last.find();
        String word = Spelling.bare(last.replaceFirst(""));
        return Stream.of(DayOfWeek.values())
                .filter(day -> word.length() >= 3
                        && Words.inEveryLanguage("day." + Words.key(day)).stream()
                                .anyMatch(name -> Spelling.bare(name).startsWith(word)))
                .findFirst()
                .map(day -> earlier
                        ? TemporalAdjusters.previous(day)
                        : past ? TemporalAdjusters.previousOrSame(day) : TemporalAdjusters.nextOrSame(day))
                .map(today::with);
    }

    private List<LocalDate> written(String text) {
        Map<DateOrder, LocalDate> readings = new EnumMap<>(DateOrder.class);
        readings.putAll(Dates.read(text));
        if (readings.isEmpty()) {
            Dates.read(text + " " + near.getYear()).forEach((order, day) -> readings.put(order, inNearestYear(day)));
        }
        if (Dates.dayFirst(text) && readings.containsKey(DateOrder.DMY)) {
            return List.of(readings.get(DateOrder.DMY));
        }
        return readings.values().stream().distinct().toList();
    }

    private LocalDate inNearestYear(LocalDate day) {
        return Stream.of(day.minusYears(1), day, day.plusYears(1))
                .filter(this::allowed)
                .min(Comparator.comparingLong(each -> Math.abs(ChronoUnit.DAYS.between(near, each))))
                .orElseThrow();
    }

    private boolean allowed(LocalDate day) {
        return !past || !day.isAfter(call.today().plusDays(1));
    }
}
