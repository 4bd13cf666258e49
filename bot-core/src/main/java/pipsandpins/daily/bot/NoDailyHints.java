package pipsandpins.daily.bot;

import java.time.Instant;
import java.util.Optional;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.feature.Takeover;
import pipsandpins.people.Roster;
import pipsandpins.store.PrivateBoard;

/** Refuses {@code /hint} in the middle of a round, and about its positions to anyone who has yet to finish it. */
record NoDailyHints(DailyCommand daily, DailyGames games) implements Takeover {
    @Override
    public String command() {
        return "hint";
    }

    @Override
    public Optional<Instant> engagedAt(Call call) {
        return call.arguments().values().isEmpty()
                ? daily.engagedAt(call)
                : Optional.of(call.now()).filter(now -> givesARoundAway(call));
    }

    /** In any of the caller's servers, since they could as well ask in a private chat. */
    private boolean givesARoundAway(Call call) {
        return Roster.serversOfCaller(call).stream()
                .flatMap(server -> OwnRound.unfinished(server, call).stream())
                .anyMatch(day -> games.find(day.game())
                        .filter(game -> game.givenAwayBy(call.arguments(), day.secret(), call.words()))
                        .isPresent());
    }

    @Override
    public boolean playsOn(Call call, PrivateBoard board) {
        return call.arguments().values().isEmpty()
                && OwnRound.unfinished(board.channel().server(), call)
                        .filter(day -> day.key().equals(board.game()))
                        .isPresent();
    }

    @Override
    public Reply run(Call call) {
        throw new Refusal(call.arguments().values().isEmpty() ? "daily.no-hints" : "daily.no-positions");
    }
}
