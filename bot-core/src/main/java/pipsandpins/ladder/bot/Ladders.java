package pipsandpins.ladder.bot;

import java.time.YearMonth;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import pipsandpins.engine.Call;
import pipsandpins.feature.Days;
import pipsandpins.feature.Period;
import pipsandpins.ladder.Contest;
import pipsandpins.ladder.Ladder;
import pipsandpins.store.RunningTotals;
import pipsandpins.store.Sql;
import pipsandpins.store.Store;

/** The ladders of the call's server. */
record Ladders(Call call, List<HasContests> sources) {

    /** After a change of time zone, a daily round can go on for up to two days past its date. */
    private static final int UNSETTLED_DAYS = 3;

    /** Reads at most that month's results. */
    Ladder of(YearMonth month) {
        return of(month, UnaryOperator.identity());
    }

    /** A month's ladder, with {@code change} applied to the contests that are not yet in the stored totals. */
    Ladder of(YearMonth month, UnaryOperator<List<Contest>> change) {
        return call.read(Store::sql, sql -> {
            Months settled = valid(totals(sql).ofEveryone());
            Days rest = new Days(
                    Collections.max(List.of(month.atDay(1), settled.lastDay().plusDays(1))), month.atEndOfMonth());
            return settled.of(month).plus(Ladder.of(change.apply(contests(sql).on(rest))));
        });
    }

    Ladder of(Period period) {
        Days days = period.days(call.today());
        return switch (period) {
            case TODAY, WEEK, LASTWEEK ->
                Ladder.of(call.read(Store::sql, sql -> contests(sql).on(days)));
            case MONTH, LASTMONTH, YEAR, ALL ->
                byMonth()
                        .subMap(
                                YearMonth.from(days.first()),
                                true,
                                YearMonth.from(period == Period.LASTMONTH ? days.last() : call.today()),
                                true)
                        .values()
                        .stream()
                        .reduce(Ladder.EMPTY, Ladder::plus);
        };
    }

    /** The months that this player has won or shared, oldest first. */
    List<YearMonth> titles(String player) {
        return byMonth().headMap(YearMonth.from(call.today())).entrySet().stream()
                .filter(month -> month.getValue().leaders().contains(player))
                .map(Map.Entry::getKey)
                .toList();
    }

    private NavigableMap<YearMonth, Ladder> byMonth() {
        return call.read(Store::sql, sql -> {
            Months settled = totals(sql)
                    .ofEveryone(stored -> valid(stored).upTo(call.today().minusDays(UNSETTLED_DAYS), contests(sql)));
            NavigableMap<YearMonth, Ladder> months = new TreeMap<>();
            settled.upTo(Days.ALL.last(), contests(sql))
                    .byMonth()
                    .forEach((month, ladder) -> months.put(YearMonth.parse(month), ladder));
            return months;
        });
    }

    /** What was counted in another time zone, or before the clock was set back, is no use. */
    private Months valid(Optional<Months> stored) {
        ZoneId zone = call.settings().zone();
        return stored.filter(months ->
                        months.zone().equals(zone.getId()) && months.lastDay().isBefore(call.today()))
                .orElseGet(() -> Months.none(zone));
    }

    private RunningTotals<Months> totals(Sql sql) {
        return new RunningTotals<>(sql, call.server(), "ladder", Months.class);
    }

    private Contests contests(Sql sql) {
        return Contests.together(
                sources.stream().map(source -> source.contests(sql, call)).toList());
    }
}
