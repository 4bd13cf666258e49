package pipsandpins.bowling.bot.lane;

import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.store.Saved;

/** A feature that opens lanes for its matches. */
public interface ScoresMatches {
    /** How the match stands after this lane's finished game. It takes the place of the lane's winner. */
    Text standing(Call call, Saved<LaneNight> lane);
}
