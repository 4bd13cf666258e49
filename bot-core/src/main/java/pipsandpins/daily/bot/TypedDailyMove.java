package pipsandpins.daily.bot;

import java.time.Instant;
import java.util.Optional;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;
import pipsandpins.feature.Takeover;
import pipsandpins.store.PrivateBoard;

/** A typed move or {@code /undo}, for someone who is in the middle of their daily round. */
record TypedDailyMove(DailyCommand daily, DailyGames games, String command) implements Takeover {
    static final String UNDO = "undo";

    @Override
    public Optional<Instant> engagedAt(Call call) {
        return daily.engagedAt(call)
                .filter(time -> Today.running(call.server(), call)
                        .filter(day -> meantFor(day, call))
                        .isPresent());
    }

    @Override
    public boolean playsOn(Call call, PrivateBoard board) {
        return OwnRound.unfinished(board.channel().server(), call)
                .filter(day -> day.key().equals(board.game()) && meantFor(day, call))
                .isPresent();
    }

    /** With options, {@code /roll} is a free roll and {@code /undo} is about something else. */
    private boolean meantFor(DailyDay day, Call call) {
        boolean bare = call.arguments().values().isEmpty();
        return command.equals(UNDO)
                ? bare
                : (bare || !command.equals("roll"))
                        && games.find(day.game())
                                .filter(game -> game.commands().contains(command))
                                .isPresent();
    }

    @Override
    public Reply run(Call call) {
        return daily.typed(
                call,
                round -> command.equals(UNDO)
                        ? DailyCommand.undone(round)
                        : round.typed(command, call.arguments(), call.words()));
    }

    @Override
    public Reply repeated(Call call) {
        return daily.repeated(call);
    }
}
