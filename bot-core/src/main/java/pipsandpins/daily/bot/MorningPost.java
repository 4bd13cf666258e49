package pipsandpins.daily.bot;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Server;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.feature.Deadline;
import pipsandpins.store.Change;
import pipsandpins.store.Reads;

/** Posts the day's board at 9:00, while the group has played lately. */
record MorningPost(DailyGames games, MorningNews news) {
    private static final LocalTime MORNING = LocalTime.of(9, 0);

    /** A post that downtime has delayed past this time is dropped. */
    private static final LocalTime LATEST = LocalTime.NOON;

    /** The first 9:00 after a day has ended. */
    static ZonedDateTime after(Instant end, ZoneId zone) {
        ZonedDateTime sameDay = LocalDate.ofInstant(end, zone).atTime(MORNING).atZone(zone);
        return sameDay.toInstant().isBefore(end) ? sameDay.plusDays(1) : sameDay;
    }

    List<Deadline> due(Reads reads, Instant now, Predicate<Server> owned, int most) {
        return reads.read(Mornings.PART, mornings -> mornings.due(now, owned, most)).stream()
                .map(due -> new Deadline(
                        due.channel(),
                        "morning:" + due.channel().server().key(),
                        due.language(),
                        (call, upSince) -> run(call, due),
                        Optional.of(new Deadline.Routine(
                                (call, permission) -> call.save(MorningSetting.refused(call, permission)),
                                Change.to(Mornings.PART, mornings -> mornings.putBack(due))))))
                .toList();
    }

    /** It is saved as taken before it is posted, so a kill can lose a post but never repeat one. */
    private Optional<Reply> run(Call call, Mornings.Due due) {
        if (!call.read(Mornings.PART, mornings -> mornings.waiting(call.server(), due.day()))) {
            return Optional.empty();
        }
        ZonedDateTime morning = after(due.endsAt(), call.settings().zone());
        if (call.now().isBefore(morning.toInstant())) {
            call.save(Change.to(
                    Mornings.PART, mornings -> mornings.postpone(call.server(), due.day(), morning.toInstant())));
            return Optional.empty();
        }
        Change taken = Change.to(Mornings.PART, mornings -> mornings.take(call.server(), due.day()));
        Today today = Today.of(call, games);
        MorningNews.News told = news.on(call, today.date());
        if (!told.any()) {
            call.save(taken);
            return Optional.empty();
        }
        // The next post is planned now, since it comes even if nobody plays today.
        Change next = Change.to(
                Mornings.PART,
                mornings -> mornings.plan(
                        call.channel(),
                        today.date(),
                        due.language(),
                        after(today.day().end(), call.settings().zone()).toInstant()));
        ZonedDateTime now = call.now().atZone(call.settings().zone());
        boolean inTime = !now.isAfter(morning.with(LATEST))
                && today.date().equals(due.day().plusDays(1));
        if (!inTime || call.outsider()) {
            call.save(taken, today.beginning(call), next, inTime ? MorningSetting.noMember(call) : Change.NONE);
            return Optional.empty();
        }
        Reply board = new DailyView(call, today.day(), games.of(today.day()))
                .shared(Reply.Stage.FRESH, told, Optional.empty(), Text.EMPTY);
        call.save(taken, today.showing(call), next, MorningSetting.clearingObstacle(call));
        return Optional.of(board);
    }
}
