package pipsandpins.ladder.bot;

import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import pipsandpins.chat.Server;
import pipsandpins.engine.Call;
import pipsandpins.feature.Days;
import pipsandpins.feature.Period;
import pipsandpins.ladder.Contest;
import pipsandpins.ladder.Ladder;
import pipsandpins.store.Change;
import pipsandpins.store.Reads;
import pipsandpins.store.RunningTotals;
import pipsandpins.store.Sql;
import pipsandpins.store.Store;

/** One server's ladders. {@code now} is in its time zone. */
record Ladders(Reads reads, Server server, ZonedDateTime now, List<HasContests> sources) {

    /** After a change of time zone, a daily round can go on for up to two days past its date. */
    private static final int UNSETTLED_DAYS = 3;

    static Ladders of(Call call, Server server, ZoneId zone, List<HasContests> sources) {
        return new Ladders(call, server, call.now().atZone(zone), sources);
    }

    /** Reads at most that month's results. */
    Ladder of(YearMonth month) {
        return Optional.ofNullable(reads.read(Store::sql, sql -> new EndedMonths(sql, server).from(month))
                        .get(month))
                .orElseGet(() -> of(month, UnaryOperator.identity()));
    }

    /** A month's ladder, with {@code change} applied to the contests that are not yet in the stored totals. */
    Ladder of(YearMonth month, UnaryOperator<List<Contest>> change) {
        return reads.read(Store::sql, sql -> {
            Months settled = valid(totals(sql).ofEveryone());
            Days rest = new Days(
                    Collections.max(List.of(month.atDay(1), settled.lastDay().plusDays(1))), month.atEndOfMonth());
            return settled.of(month).plus(Ladder.of(change.apply(contests(sql).on(rest))));
        });
    }

    Ladder of(Period period) {
        Days days = period.days(now.toLocalDate());
        return switch (period) {
            case TODAY, WEEK, LASTWEEK ->
                Ladder.of(reads.read(Store::sql, sql -> contests(sql).on(days)));
            case MONTH, LASTMONTH, YEAR, ALL ->
                byMonth()
                        .subMap(
                                YearMonth.from(days.first()),
                                true,
                                YearMonth.from(period == Period.LASTMONTH ? days.last() : now.toLocalDate()),
                                true)
                        .values()
                        .stream()
                        .reduce(Ladder.EMPTY, Ladder::plus);
        };
    }

    /** The months that this player has won or shared, oldest first. */
    List<YearMonth> titles(String player) {
        return byMonth().headMap(YearMonth.from(now.toLocalDate())).entrySet().stream()
                .filter(month -> month.getValue().leaders().contains(player))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Writes down the months that have ended, so that they stand whatever happens to their results. */
    Change keepingEndedMonths() {
        Map<YearMonth, Ladder> ended = byMonth().headMap(YearMonth.from(now));
        return Change.to(Store::sql, sql -> new EndedMonths(sql, server).keep(ended));
    }

    private NavigableMap<YearMonth, Ladder> byMonth() {
        return reads.read(Store::sql, sql -> {
            Months settled = totals(sql)
                    .ofEveryone(
                            stored -> valid(stored).upTo(now.toLocalDate().minusDays(UNSETTLED_DAYS), contests(sql)));
            NavigableMap<YearMonth, Ladder> months = new TreeMap<>();
            settled.upTo(Days.ALL.last(), contests(sql))
                    .byMonth()
                    .forEach((month, ladder) -> months.put(YearMonth.parse(month), ladder));
            months.putAll(new EndedMonths(sql, server).from(YearMonth.from(Days.ALL.first())));
            return months;
        });
    }

    /** What was counted in another time zone, or before the clock was set back, is no use. */
    private Months valid(Optional<Months> stored) {
        ZoneId zone = now.getZone();
        return stored.filter(months ->
                        months.zone().equals(zone.getId()) && months.lastDay().isBefore(now.toLocalDate()))
                .orElseGet(() -> Months.none(zone));
    }

    private RunningTotals<Months> totals(Sql sql) {
        return new RunningTotals<>(sql, server, "ladder", Months.class);
    }

    private Contests contests(Sql sql) {
        return Contests.together(sources.stream()
                .map(source -> source.contests(sql, server, now))
                .toList());
    }
}
