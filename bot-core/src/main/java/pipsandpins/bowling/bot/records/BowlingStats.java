package pipsandpins.bowling.bot.records;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Format;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.feature.Days;
import pipsandpins.feature.Period;

/**
 * One bowler's totals over a period.
 *
 * @param latest reads at least so many of the last traditional games, if there are that many, in the order bowled
 */
public record BowlingStats(
        Call call, User bowler, Period period, BowlerTotals totals, IntFunction<List<Bowled>> latest) {
    public static BowlingStats of(Call call, User bowler, Period period) {
        return call.once(
                BowlingStats.class,
                () -> period == Period.ALL
                        ? new BowlingStats(
                                call,
                                bowler,
                                period,
                                Careers.read(call, careers -> careers.of(bowler.id())),
                                most -> call.read(
                                        BowlingBook.PART,
                                        book -> book.lastTraditional(call.server(), bowler.id(), most)))
                        : counted(call, bowler, period));
    }

    private static BowlingStats counted(Call call, User bowler, Period period) {
        Days days = period.days(call.today());
        List<Bowled> games = call.read(BowlingBook.PART, book -> {
            List<Bowled> since = new ArrayList<>();
            book.forEachSince(call.server(), bowler.id(), days.first(), since::add);
            return since;
        });
        games.removeIf(game -> days.last().isBefore(game.day()));
        BowlerTotals totals = BowlerTotals.none(call.settings());
        for (Bowled game : games) {
            totals = totals.plus(game);
        }
        return new BowlingStats(
                call,
                bowler,
                period,
                totals,
                most -> games.stream()
                        .filter(game -> game.format() == Format.TRADITIONAL)
                        .toList());
    }
}
