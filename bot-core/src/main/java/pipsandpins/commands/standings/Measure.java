package pipsandpins.commands.standings;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import pipsandpins.commands.table.GameKind;

/** What a leaderboard ranks by. */
enum Measure {
    WINS,
    GAMES,
    RATE,
    EDGE,
    ROUNDS,
    TURN,
    COMPUTER,
    AVERAGE,
    HIGH,
    SERIES,
    HANDICAP;

    private static final Set<Measure> BOWLING = EnumSet.of(AVERAGE, HIGH, SERIES, HANDICAP);

    static List<Measure> of(String game) {
        // Twos & Fives cannot be played alone.
        return Stream.of(values())
                .filter(measure -> measure.bowling() == game.equals(GameKind.BOWLING)
                        && !(measure == ROUNDS && game.equals(GameKind.TWOS.key())))
                .toList();
    }

    boolean bowling() {
        return BOWLING.contains(this);
    }
}
