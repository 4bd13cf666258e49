package pipsandpins.daily.bot;

import java.time.Instant;
import java.util.Optional;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.coach.bot.Coaching;
import pipsandpins.engine.Call;
import pipsandpins.feature.Days;
import pipsandpins.feature.NewRecord;
import pipsandpins.feature.ZoneQuestion;
import pipsandpins.store.Change;
import pipsandpins.table.bot.game.DailyGame;
import pipsandpins.text.Names;

/** Saves a move in the caller's round with all that follows from it, and shows the outcome. */
record DailyMove(Call call, OwnRound own, DailyGame.Round next, MorningNews morning) {
    Reply saved() {
        DailyView view = new DailyView(call, own.day(), own.game());
        if (next.finished()) {
            return finished(view);
        }
        if (!next.moves().equals(own.entry().moves())) {
            call.save(saving(view), own.entry().moves().isEmpty() ? planningPosts() : Change.NONE);
        }
        return view.own(next, own.entry().streak(), Text.EMPTY);
    }

    private Change saving(DailyView view) {
        int par = par(view);
        return Change.to(DailyBook.PART, book -> book.save(call.server(), own.day(), own.entry(), next, par));
    }

    /** It is worked out at the first move, and stored. */
    private int par(DailyView view) {
        return own.entry().moves().isEmpty() ? view.best().score() : own.entry().par();
    }

    private Change planningPosts() {
        Instant time =
                MorningPost.after(own.day().end(), call.settings().zone()).toInstant();
        return Change.to(
                        DailyBook.PART,
                        book -> book.noteChannel(call.channel(), own.day().date(), call.callerId()))
                .and(Change.to(
                        Mornings.PART,
                        mornings -> mornings.plan(
                                call.channel(), own.day().date(), call.words().language(), time)))
                .and(EveningBell.afterFirstMove(call));
    }

    private Reply finished(DailyView view) {
        DailyDay day = own.day();
        MorningNews.News news = morning.on(call, day.date());
        Text record = newRecord();
        Text ladder = morning.ladders().lines(call, call.words()).afterScore(DailyBoards.KEY, day.date(), next.score());
        ZoneQuestion zone = ZoneQuestion.ifDue(call);
        Reposts reposts = call.read(DailyBook.PART, book -> book.days().reposts(call.server(), day.date()));
        boolean repost = reposts.allowAnother(call.now());
        String practisedAs = own.game().ownPuzzles().isPresent()
                ? DailyBoards.KEY
                : own.game().key();
        call.save(
                saving(view),
                zone.noting(),
                Coaching.saving(
                        call.server(),
                        call.callerId(),
                        practisedAs,
                        next.card(),
                        own.game().yardstick(),
                        call.now()),
                repost
                        ? Change.to(
                                DailyBook.PART,
                                book -> book.days().noteRepost(call.server(), day.date(), reposts, call.now()))
                        : Change.NONE);

        int streak = own.entry().streak();
        if (call.server().privateChat()) {
            return zone.askedIn(view.own(next, streak, record));
        }
        DailyBook.Entry entry = new DailyBook.Entry(call.callerId(), next.moves(), par(view), streak, true);
        return view.own(next, streak, ladder)
                .andPosting(zone.askedIn(
                        view.shared(repost ? Reply.Stage.FRESH : Reply.Stage.MOVE, news, Optional.of(entry), record)));
    }

    /** Call it before saving the round, or the score is compared with itself. */
    private Text newRecord() {
        DailyDay day = own.day();
        return call.read(
                DailyBook.PART,
                book -> NewRecord.line(
                        call.words(),
                        Names.quote(call.user().name()),
                        next.score(),
                        book.high(call.server(), call.callerId(), day.game(), Days.ALL, day.date()),
                        () -> book.serverHigh(call.server(), day),
                        call.words().text("daily.points", next.score())));
    }
}
