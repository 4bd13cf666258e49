package pipsandpins.bowling.bot.lane;

import java.util.HashMap;
import java.util.Map;
import pipsandpins.bowling.Lane;

/**
 * Who opened a lane, and what for.
 *
 * @param number tells a chat's lanes apart, from 1
 * @param opener empty if unknown
 * @param match the data of a button that enters the games in a match; empty on an ordinary night
 * @param games after how many games that button appears
 * @param formerSeats the seats of those who have left a match's lane, by id
 */
public record Booking(int number, String opener, String match, int games, Map<String, Integer> formerSeats) {

    public Booking {
        formerSeats = Map.copyOf(formerSeats);
    }

    public boolean forMatch() {
        return !match.isEmpty();
    }

    /**
     * On a match's lane, adds to {@code formerSeats} the bowlers who are in {@code before} but not in {@code after}.
     */
    Booking following(Lane before, Lane after) {
        Map<String, Integer> seats = new HashMap<>(formerSeats);
        before.bowlers().stream()
                .filter(bowler -> forMatch() && !after.has(bowler.id()))
                .forEach(bowler -> seats.put(bowler.id(), bowler.seat()));
        return new Booking(number, opener, match, games, seats);
    }

    Booking replace(String player, String newId) {
        Map<String, Integer> seats = new HashMap<>();
        formerSeats.forEach((id, seat) -> seats.put(id.equals(player) ? newId : id, seat));
        return new Booking(number, opener.equals(player) ? "" : opener, match, games, seats);
    }
}
