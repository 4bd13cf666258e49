package pipsandpins.daily.bot;

import java.time.LocalDate;
import java.util.Optional;

/** One player's rounds of all time. The latest is kept apart, since it may still be under way. */
record DailyTotals(DailyBook.Total earlier, DailyBook.Total latest, String latestDay, boolean finished) {
    static DailyTotals none(String player) {
        DailyBook.Total nothing = new DailyBook.Total(player, 0, 0, 0, 0);
        return new DailyTotals(nothing, nothing, "", false);
    }

    /** With a round as it now stands. Empty if it is older than the latest. */
    Optional<DailyTotals> with(String day, DailyBook.Total round, boolean nowFinished) {
        return day.compareTo(latestDay) < 0
                ? Optional.empty()
                : Optional.of(new DailyTotals(
                        day.equals(latestDay) ? earlier : earlier.plus(latest), round, day, nowFinished));
    }

    /** The rounds that count today, if any do. */
    Optional<DailyBook.Total> on(LocalDate today) {
        boolean over = finished || latestDay.compareTo(today.toString()) < 0;
        return Optional.of(over ? earlier.plus(latest) : earlier).filter(total -> total.days() > 0);
    }
}
