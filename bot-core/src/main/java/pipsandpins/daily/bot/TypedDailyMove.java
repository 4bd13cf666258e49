package pipsandpins.daily.bot;

import java.time.Instant;
import java.util.Optional;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;
import pipsandpins.feature.Takeover;
import pipsandpins.store.PrivateBoard;

/** {@code /roll} or {@code /hold}, for someone who is in the middle of their daily round. */
record TypedDailyMove(DailyCommand daily, String command, char move) implements Takeover {
    @Override
    public Optional<Instant> engagedAt(Call call) {
        return call.arguments().values().isEmpty() ? daily.engagedAt(call) : Optional.empty();
    }

    @Override
    public boolean playsOn(Call call, PrivateBoard board) {
        return call.arguments().values().isEmpty() && DailyCommand.unfinished(call, board);
    }

    @Override
    public Reply run(Call call) {
        return daily.typed(call, move);
    }

    @Override
    public Reply repeated(Call call) {
        return daily.repeated(call);
    }
}
