package pipsandpins.table;

import java.util.List;

/** A choice between rolling and holding, kept for the review after the game. */
public record Decision(int seat, int total, List<Integer> opponents, int stake, boolean held) {
    public Decision {
        opponents = List.copyOf(opponents);
    }

    /** The position that the player to move faces now, as if they chose {@code move}. */
    public static Decision of(Play play, Move move) {
        Scoreboard scores = play.scores();
        List<Integer> opponents = scores.playing().stream()
                .filter(seat -> seat != scores.turn())
                .map(scores.totals()::get)
                .toList();
        return new Decision(
                scores.turn(), scores.totals().get(scores.turn()), opponents, play.stake(), move instanceof Move.Hold);
    }
}
