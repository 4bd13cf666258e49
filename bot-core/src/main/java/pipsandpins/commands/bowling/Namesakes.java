package pipsandpins.commands.bowling;

import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.commands.Roster;
import pipsandpins.engine.Call;
import pipsandpins.store.Store;

/** A sheet or a roster may know a member only as a guest with their name. */
final class Namesakes {
    private Namesakes() {}

    /** A member with no games of their own is shown that guest's. */
    static User toShow(Call call, User bowler) {
        User guest = Roster.guestNamed(bowler.name());
        return !hasGames(call, bowler) && hasGames(call, guest) ? guest : bowler;
    }

    /** Says so if that guest has games. */
    static Text note(Call call, User bowler) {
        return Roster.guest(bowler.id()) || !hasGames(call, Roster.guestNamed(bowler.name()))
                ? Text.EMPTY
                : call.words().text(hasGames(call, bowler) ? "stats.namesake-too" : "stats.namesake");
    }

    private static boolean hasGames(Call call, User bowler) {
        return !call.read(Store::bowling, book -> book.latest(call.server(), bowler.id(), 0, 1))
                .isEmpty();
    }
}
