package pipsandpins.store;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/**
 * Who opened a lane, and what for.
 *
 * @param number tells a chat's lanes apart, from 1; 0 for a lane from the first release
 * @param opener empty if unknown
 * @param match the data of a button that enters the games in a match; empty on an ordinary night
 * @param games after how many games that button appears
 */
@API(status = INTERNAL)
public record Booking(int number, String opener, String match, int games) {
    public static final Booking NONE = new Booking(0, "", "", 0);

    Booking without(String player) {
        return opener.equals(player) ? new Booking(number, "", match, games) : this;
    }
}
