package pipsandpins.daily.bot;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.PhoneRows;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Server;
import pipsandpins.chat.User;
import pipsandpins.engine.ButtonCommand;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.feature.Deadline;
import pipsandpins.people.Bell;
import pipsandpins.people.OptIn;
import pipsandpins.store.Change;
import pipsandpins.store.Reads;
import pipsandpins.text.Words;

/** At 19:00, mentions those who have asked for it and have not played the day's round. */
record EveningBell(DailyGames games) {
    private static final String NAME = "eveningbell";

    static final Command COMMAND = new ButtonCommand(
            NAME, Declaration.Access.PERSON, (call, data) -> of(call.server()).toggle(call, planning(call)));

    private static final LocalTime EVENING = LocalTime.of(19, 0);

    /** A mention that downtime has delayed past this time is dropped. */
    private static final LocalTime LATEST = LocalTime.of(22, 0);

    private static final int DAYS_UNANSWERED = 3;

    static Button button(Words words) {
        return ButtonData.button(words.plain("button.evening-bell"), NAME);
    }

    /** A bell that has fallen silent begins again when one of its people plays. */
    static Change afterFirstMove(Call call) {
        return of(call.server()).hasCaller(call) ? planning(call) : Change.NONE;
    }

    List<Deadline> due(Reads reads, Instant now, Predicate<Server> owned, int most) {
        return reads.read(Evenings.PART, evenings -> evenings.due(now, owned, most)).stream()
                .map(due -> {
                    Server server = due.channel().server();
                    Change stillDue = of(server)
                            .unringing()
                            .and(Change.to(Evenings.PART, evenings -> evenings.move(server, due.dueAt())));
                    return new Deadline(
                            due.channel(),
                            "evening:" + server.key(),
                            due.language(),
                            (call, upSince) -> run(call),
                            Optional.of(new Deadline.Routine((call, permission) -> {}, stillDue)));
                })
                .toList();
    }

    /** It is saved as rung before it is posted, so a kill can lose a mention but never repeat one. */
    private Optional<Reply> run(Call call) {
        ZonedDateTime evening =
                call.today().atTime(EVENING).atZone(call.settings().zone());
        if (call.now().isBefore(evening.toInstant())) {
            call.save(moving(call, evening));
            return Optional.empty();
        }
        Bell bell = of(call.server());
        LocalDate today = Today.of(call, games).date();
        Map<String, LocalDate> lastPlayed =
                call.read(DailyBook.PART, book -> book.lastPlayed(call.server(), today.minusDays(DAYS_UNANSWERED)));
        List<User> active = bell.listeners(call, player -> !lastPlayed.containsKey(player));
        List<User> missing = active.stream()
                .filter(user -> !today.equals(lastPlayed.get(user.id())))
                .toList();
        Change next = active.isEmpty()
                ? Change.to(Evenings.PART, evenings -> evenings.end(call.server()))
                : moving(call, evening.plusDays(1));
        Instant midnight = evening.with(LocalTime.MIDNIGHT).toInstant();
        if (missing.isEmpty()
                || call.outsider()
                || call.now().isAfter(evening.with(LATEST).toInstant())
                || bell.rungAfter(call, midnight)) {
            call.save(next);
            return Optional.empty();
        }
        call.save(next, bell.ringing(midnight, call.now()));
        return Optional.of(Bell.message(call.channel(), call.words().text("bell.evening.rings"), missing)
                .withRows(PhoneRows.of(List.of(DailyView.play(call), button(call.words())))));
    }

    private static Change moving(Call call, ZonedDateTime time) {
        return Change.to(Evenings.PART, evenings -> evenings.move(call.server(), time.toInstant()));
    }

    private static Change planning(Call call) {
        return Change.to(
                Evenings.PART,
                evenings -> evenings.plan(call.channel(), call.words().language(), call.now()));
    }

    private static Bell of(Server server) {
        return new Bell(OptIn.inAllOf(server, "evening"));
    }
}
