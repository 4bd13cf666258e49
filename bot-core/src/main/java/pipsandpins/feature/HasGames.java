package pipsandpins.feature;

import java.util.List;
import java.util.Optional;
import pipsandpins.engine.Call;

/** A feature with a part in {@code /rules} and {@code /leaderboard}. */
public interface HasGames extends Feature {

    List<ListedGame> listedGames();

    /** The key of the game that people in this channel most likely mean. */
    default Optional<String> gameAtHand(Call call) {
        return Optional.empty();
    }
}
