package pipsandpins.daily.bot;

import java.security.SecureRandom;
import java.time.LocalDate;
import java.util.Optional;
import pipsandpins.dice.Secret;
import pipsandpins.engine.Call;
import pipsandpins.store.Change;

/**
 * The day of the daily round that a server is on. After a change of time zone, that can differ from the calendar's.
 *
 * @param begun whether it is stored. Until it is, its dice are only a proposal
 */
record Today(DailyDay day, boolean begun) {
    private static final SecureRandom RANDOM = new SecureRandom();

    static Today of(Call call) {
        Optional<DailyDay> latest =
                call.read(DailyBook.PART, book -> book.days().latest(call.server()));
        return latest.filter(day -> day.running(call.now()))
                .map(day -> new Today(day, true))
                .orElseGet(() -> new Today(
                        DailyDay.after(latest, call.now(), call.settings().zone(), Secret.draw(RANDOM)), false));
    }

    LocalDate date() {
        return day.date();
    }

    Optional<DailyDay> ifBegun() {
        return begun ? Optional.of(day) : Optional.empty();
    }

    Change beginning(Call call) {
        return begun
                ? Change.NONE
                : Change.to(DailyBook.PART, book -> {
                    book.days().begin(call.server(), day);
                    // The terminal chat never prunes, so expired erasure marks are also deleted here.
                    book.days().deleteErasuresEndedBy(call.now());
                });
    }
}
