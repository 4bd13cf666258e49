package pipsandpins.daily.bot;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Optional;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Server;
import pipsandpins.chat.Text;
import pipsandpins.coach.bot.Coaching;
import pipsandpins.daily.DailyChoices;
import pipsandpins.daily.DailyRound;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.PrivateViews;
import pipsandpins.engine.Refusal;
import pipsandpins.feature.NewRecord;
import pipsandpins.feature.ZoneQuestion;
import pipsandpins.store.Change;
import pipsandpins.store.PrivateBoard;
import pipsandpins.text.Names;

/** Opens the caller's round of the day. Its buttons play it, and so do typed moves. */
final class DailyCommand implements Command {
    /** A round that was opened but not begun is forgotten after this long. */
    private static final Duration LOOKING = Duration.ofMinutes(15);

    private final RecentPlayers recent = new RecentPlayers();
    private final MorningNews morning;

    DailyCommand(MorningNews morning) {
        this.morning = morning;
    }

    @Override
    public Declaration declaration() {
        return Declaration.of("daily", Declaration.Access.PERSON).asFavourite();
    }

    @Override
    public Reply run(Call call) {
        PrivateViews.keepTypedMovesHere(call);
        Today today = Today.of(call);
        DailyDay day = today.day();
        DailyView view = new DailyView(call, day);
        DailyBook.Entry entry = entry(call, day);
        if (!PrivateViews.boardPossible(call) && call.pressed()) {
            PrivateViews.Link link = PrivateViews.link(call, call.channel(), key(day), view.play());
            call.save(today.beginning(call), link.saving());
            return link.reply();
        }
        boolean finished = DailyRound.of(day.secret(), entry.moves()).finished();
        Reply board = PrivateViews.boardPossible(call)
                ? view.own(entry, Text.EMPTY)
                : view.shared(
                        Reply.Stage.FRESH,
                        morning.on(call, day.date()),
                        Optional.of(entry).filter(own -> finished),
                        Text.EMPTY);
        if (!today.begun()) {
            call.save(today.beginning(call));
        }
        if (PrivateViews.boardPossible(call)) {
            recent.note(call);
        }
        return board;
    }

    /** Whether the board is of a day that is running, and its player has yet to finish the round. */
    static boolean unfinished(Call call, PrivateBoard board) {
        Server group = board.channel().server();
        return call.read(
                DailyBook.PART,
                book -> book.days()
                        .latest(group)
                        .filter(day -> day.running(call.now()) && key(day).equals(board.game()))
                        .filter(day -> !DailyRound.of(
                                        day.secret(),
                                        book.entry(group, day.date(), call.callerId())
                                                .map(DailyBook.Entry::moves)
                                                .orElse(""))
                                .finished())
                        .isPresent());
    }

    private static String key(DailyDay day) {
        return "daily:" + day.date();
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        if (data.values().isEmpty()) {
            return run(call);
        }
        if (!PrivateViews.boardPossible(call)) {
            throw ButtonData.unknown();
        }
        DailyDay day = Today.of(call)
                .ifBegun()
                .filter(found -> found.date().toString().equals(data.text(0)))
                .orElseThrow(() -> new Refusal("daily.over"));
        return play(call, day, data.text(1).equals("" + DailyRound.HOLD));
    }

    /** After a restart, an unfinished round counts as touched long ago. */
    @Override
    public Optional<Instant> engagedAt(Call call) {
        Optional<RecentPlayers.Touch> touch = recent.of(call);
        if (touch.filter(last -> !last.channel().equals(call.channel())).isPresent()) {
            return Optional.empty();
        }
        Optional<Instant> time = touch.map(RecentPlayers.Touch::time);
        return call.read(
                DailyBook.PART,
                book -> book.days()
                        .latest(call.server())
                        .filter(day -> day.running(call.now()))
                        .flatMap(day -> {
                            Optional<DailyBook.Entry> entry = book.entry(call.server(), day.date(), call.callerId());
                            if (entry.isEmpty()) {
                                return time.filter(
                                        opened -> opened.plus(LOOKING).isAfter(call.now()));
                            }
                            return DailyRound.of(day.secret(), entry.get().moves())
                                            .finished()
                                    ? Optional.empty()
                                    : time.or(() -> Optional.of(Instant.EPOCH));
                        }));
    }

    /**
     * Plays a typed move. In a group without private messages it shows the shared board instead, since the answer would
     * reveal the day's dice.
     */
    Reply typed(Call call, char move) {
        DailyDay day = Today.of(call).ifBegun().orElseThrow(() -> new Refusal("daily.over"));
        return !PrivateViews.boardPossible(call)
                ? new DailyView(call, day)
                        .shared(
                                Reply.Stage.FRESH,
                                morning.on(call, day.date()),
                                Optional.empty(),
                                call.words().text("daily.buttons-only"))
                : play(call, day, move == DailyRound.HOLD);
    }

    private Reply play(Call call, DailyDay day, boolean holding) {
        DailyView view = new DailyView(call, day);
        DailyBook.Entry before = entry(call, day);
        DailyRound round = DailyRound.of(day.secret(), before.moves());

        if (round.finished()) {
            throw new Refusal("daily.played", view.toast(before));
        }
        if (holding && round.stake() == 0) {
            throw new Refusal("daily.roll-first", view.toast(before));
        }
        recent.note(call);
        return move(
                call,
                view,
                day,
                new DailyBook.Entry(
                        before.player(),
                        before.moves() + (holding ? DailyRound.HOLD : DailyRound.ROLL),
                        before.streak()));
    }

    @Override
    public Reply repeated(Call call) {
        return Today.of(call)
                .ifBegun()
                .map(day -> Reply.privately(new DailyView(call, day).toast(entry(call, day))))
                .orElseGet(() -> Command.super.repeated(call));
    }

    private Reply move(Call call, DailyView view, DailyDay day, DailyBook.Entry entry) {
        DailyRound round = DailyRound.of(day.secret(), entry.moves());
        Change saving =
                Change.to(DailyBook.PART, book -> book.save(call.server(), day.date(), entry, round, view.par()));
        if (round.finished()) {
            return finish(call, view, day, entry, saving);
        }
        call.save(saving, entry.moves().length() == 1 ? planningTheMorning(call, day) : Change.NONE);
        return view.own(entry, Text.EMPTY);
    }

    private static Change planningTheMorning(Call call, DailyDay day) {
        Instant time = MorningPost.after(day.end(), call.settings().zone()).toInstant();
        return Change.to(
                Mornings.PART,
                mornings -> mornings.noteRound(
                        call.channel(),
                        day.date(),
                        call.callerId(),
                        call.words().language(),
                        time));
    }

    private Reply finish(Call call, DailyView view, DailyDay day, DailyBook.Entry entry, Change saving) {
        int score = DailyRound.of(day.secret(), entry.moves()).score();
        MorningNews.News news = morning.on(call, day.date());
        Text record = newRecord(call, day.date(), score);
        Text ladder = morning.ladders().lines(call, call.words()).afterScore(DailyBoards.KEY, day.date(), score);
        ZoneQuestion zone = ZoneQuestion.ifDue(call);
        call.save(
                saving,
                zone.noting(),
                Coaching.saving(
                        call.server(),
                        call.callerId(),
                        DailyBoards.KEY,
                        DailyChoices.card(day.secret(), entry.moves()),
                        DailyChoices.YARDSTICK,
                        call.now()));

        if (call.server().privateChat()) {
            return zone.askedIn(view.own(entry, record));
        }
        // The morning's post stays the day's one message. Without one, a new message tells the group that someone has
        // played.
        return view.own(entry, ladder)
                .andPosting(zone.askedIn(view.shared(
                        news.none() ? Reply.Stage.FRESH : Reply.Stage.MOVE, news, Optional.of(entry), record)));
    }

    /** The line about a new record. Call it before saving the round, or the score is compared with itself. */
    private static Text newRecord(Call call, LocalDate today, int score) {
        return call.read(
                DailyBook.PART,
                book -> NewRecord.line(
                        call.words(),
                        Names.quote(call.user().name()),
                        score,
                        book.total(call.server(), call.user().id(), today)
                                .map(DailyBook.Total::high)
                                .orElse(0),
                        () -> book.serverHigh(call.server(), today),
                        call.words().text("daily.points", score)));
    }

    private static DailyBook.Entry entry(Call call, DailyDay day) {
        String player = call.user().id();
        if (day.erased().contains(day.mark(player))) {
            throw new Refusal("daily.erased");
        }
        return call.read(
                DailyBook.PART,
                book -> book.entry(call.server(), day.date(), player)
                        .orElseGet(() -> new DailyBook.Entry(
                                player,
                                "",
                                1
                                        + book.entry(call.server(), day.date().minusDays(1), player)
                                                .map(DailyBook.Entry::streak)
                                                .orElse(0))));
    }
}
