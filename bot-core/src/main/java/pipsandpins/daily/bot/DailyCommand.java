package pipsandpins.daily.bot;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.UnaryOperator;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.PrivateViews;
import pipsandpins.engine.Refusal;
import pipsandpins.table.bot.game.DailyGame;
import pipsandpins.text.Words;

/** Opens the caller's round of the day. Its buttons play it, and so do typed moves. */
final class DailyCommand implements Command {
    static final String NAME = "daily";

    /** In the data of a button, after the day. */
    static final String UNDO = "undo";

    /** A round that was opened but not begun is forgotten after this long. */
    private static final Duration LOOKING = Duration.ofMinutes(15);

    private final RecentPlayers recent = new RecentPlayers();
    private final DailyGames games;
    private final MorningNews morning;

    DailyCommand(DailyGames games, MorningNews morning) {
        this.games = games;
        this.morning = morning;
    }

    @Override
    public Declaration declaration() {
        return Declaration.of(NAME, Declaration.Access.PERSON).asFavourite();
    }

    @Override
    public Reply run(Call call) {
        return new GroupRounds(call, games).lead().orElseGet(() -> open(call));
    }

    private Reply open(Call call) {
        PrivateViews.keepTypedMovesHere(call);
        Today today = Today.of(call, games);
        OwnRound own = OwnRound.of(call, games, today.day());
        DailyView view = new DailyView(call, today.day(), own.game());
        if (PrivateViews.boardPossible(call)) {
            if (!today.begun()) {
                call.save(today.beginning(call));
            }
            recent.note(call);
            return view.own(own.round(), own.entry().streak(), Text.EMPTY);
        }
        if (call.pressed()) {
            PrivateViews.Link link = PrivateViews.link(
                    call, new PrivateViews.InGroup(call.channel(), today.day().key(), DailyView.play(call)));
            call.save(today.beginning(call), link.saving());
            return link.reply();
        }
        MorningNews.News news = morning.on(call, today.date());
        call.save(today.showing(call));
        return view.shared(
                Reply.Stage.FRESH, news, Optional.of(own.entry()).filter(DailyBook.Entry::finished), Text.EMPTY);
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        if (data.values().isEmpty()) {
            return run(call);
        }
        if (!PrivateViews.boardPossible(call)) {
            throw ButtonData.unknown();
        }
        DailyDay day = Today.running(call.server(), call)
                .filter(found -> found.date().toString().equals(data.text(0)))
                .orElseThrow(() -> new Refusal("daily.over"));
        return play(call, day, round -> pressed(round, data, call.words()));
    }

    /** An old board's Undo takes back no later move. */
    private static DailyGame.Round pressed(DailyGame.Round round, ButtonData data, Words words) {
        if (!data.text(1).equals(UNDO)) {
            return round.pressed(data, words);
        }
        return data.number(2) == round.moves().length() ? undone(round) : round;
    }

    static DailyGame.Round undone(DailyGame.Round round) {
        return round.undone().orElseThrow(() -> new Refusal("daily.no-undo"));
    }

    /** After a restart, an unfinished round counts as touched long ago. */
    @Override
    public Optional<Instant> engagedAt(Call call) {
        Optional<RecentPlayers.Touch> touch = recent.of(call);
        if (touch.filter(last -> !last.channel().equals(call.channel())).isPresent()) {
            return Optional.empty();
        }
        Optional<Instant> time = touch.map(RecentPlayers.Touch::time);
        return Today.running(call.server(), call).flatMap(day -> {
            Optional<DailyBook.Entry> entry =
                    call.read(DailyBook.PART, book -> book.entry(call.server(), day.date(), call.callerId()));
            if (entry.isEmpty()) {
                return time.filter(opened -> opened.plus(LOOKING).isAfter(call.now()));
            }
            return entry.get().finished() ? Optional.empty() : time.or(() -> Optional.of(Instant.EPOCH));
        });
    }

    /** Plays a typed move. In a group without private messages it shows the shared board instead, since the answer would reveal the day's dice. */
    Reply typed(Call call, UnaryOperator<DailyGame.Round> move) {
        DailyDay day = Today.running(call.server(), call).orElseThrow(() -> new Refusal("daily.over"));
        return PrivateViews.boardPossible(call)
                ? play(call, day, move)
                : new DailyView(call, day, games.of(day))
                        .shared(
                                Reply.Stage.FRESH,
                                morning.on(call, day.date()),
                                Optional.empty(),
                                call.words().text("daily.buttons-only"));
    }

    private Reply play(Call call, DailyDay day, UnaryOperator<DailyGame.Round> move) {
        OwnRound own = OwnRound.of(call, games, day);
        if (own.entry().finished()) {
            throw new Refusal("daily.played");
        }
        DailyGame.Round next = move.apply(own.round());
        recent.note(call);
        return new DailyMove(call, own, next, morning).saved();
    }

    @Override
    public Reply repeated(Call call) {
        return Today.running(call.server(), call)
                .filter(day -> PrivateViews.boardPossible(call))
                .map(day -> OwnRound.of(call, games, day))
                .map(own -> new DailyView(call, own.day(), own.game())
                        .own(own.round(), own.entry().streak(), Text.EMPTY))
                .orElseGet(() -> Command.super.repeated(call));
    }
}
