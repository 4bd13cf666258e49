package pipsandpins.daily.bot;

import java.util.Optional;
import pipsandpins.chat.Server;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.table.bot.game.DailyGame;

/** The caller's round of a day, as it is stored. */
record OwnRound(DailyDay day, DailyGame game, DailyBook.Entry entry) {
    static OwnRound of(Call call, DailyGames games, DailyDay day) {
        String player = call.user().id();
        if (day.erased().contains(day.mark(player))) {
            throw new Refusal("daily.erased");
        }
        return new OwnRound(
                day,
                games.of(day),
                call.read(
                        DailyBook.PART,
                        book -> book.entry(call.server(), day.date(), player)
                                .orElseGet(() -> new DailyBook.Entry(
                                        player,
                                        "",
                                        0,
                                        1
                                                + book.entry(
                                                                call.server(),
                                                                day.date().minusDays(1),
                                                                player)
                                                        .map(DailyBook.Entry::streak)
                                                        .orElse(0),
                                        false))));
    }

    /** This server's running day, if the caller has not finished its round. */
    static Optional<DailyDay> unfinished(Server server, Call call) {
        return Today.running(server, call)
                .filter(day -> call.read(DailyBook.PART, book -> book.entry(server, day.date(), call.callerId()))
                        .filter(DailyBook.Entry::finished)
                        .isEmpty());
    }

    DailyGame.Round round() {
        return game.after(day.secret(), entry.moves());
    }
}
