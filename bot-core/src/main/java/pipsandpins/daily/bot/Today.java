package pipsandpins.daily.bot;

import java.security.SecureRandom;
import java.time.LocalDate;
import java.util.Optional;
import pipsandpins.chat.Server;
import pipsandpins.dice.Secret;
import pipsandpins.engine.Call;
import pipsandpins.engine.Settings;
import pipsandpins.store.Change;

/**
 * The day of the daily round that a server is on. After a change of time zone, that can differ from the calendar's.
 *
 * @param begun whether it is stored. Until it is, its dice are only a proposal
 */
record Today(Server server, DailyDay day, boolean begun) {
    private static final SecureRandom RANDOM = new SecureRandom();

    static Today of(Call call, DailyGames games) {
        return in(call.server(), call.settings(), call, games);
    }

    static Today in(Server server, Settings settings, Call call, DailyGames games) {
        Optional<DailyDay> latest =
                call.read(DailyBook.PART, book -> book.days().latest(server));
        return latest.filter(day -> day.running(call.now()))
                .map(day -> new Today(server, day, true))
                .orElseGet(() -> new Today(
                        server,
                        DailyDay.after(
                                latest,
                                call.now(),
                                settings.zone(),
                                games.chosen(settings).key(),
                                Secret.draw(RANDOM)),
                        false));
    }

    /** The stored day that is running in this server, if there is one. */
    static Optional<DailyDay> running(Server server, Call call) {
        return call.read(DailyBook.PART, book -> book.days().latest(server)).filter(day -> day.running(call.now()));
    }

    LocalDate date() {
        return day.date();
    }

    Change beginning(Call call) {
        return begun
                ? Change.NONE
                : Change.to(DailyBook.PART, book -> {
                    book.days().begin(server, day);
                    // The terminal chat never prunes, so expired erasure marks are also deleted here.
                    book.days().deleteErasuresEndedBy(call.now());
                });
    }

    /** For a day whose board goes to the group. */
    Change showing(Call call) {
        return beginning(call).and(Change.to(DailyBook.PART, book -> book.days().noteShown(server, day.date())));
    }
}
