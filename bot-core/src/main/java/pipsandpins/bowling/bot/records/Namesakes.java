package pipsandpins.bowling.bot.records;

import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.people.Roster;

/**
 * A sheet or a roster may know a member only as a guest with their name.
 *
 * @param toShow that guest, if the member has no games of their own
 * @param note says so if that guest has games
 */
public record Namesakes(User toShow, Text note) {
    public static Namesakes of(Call call, User bowler) {
        User guest = Roster.guestNamed(bowler.name());
        if (!hasGames(call, guest)) {
            return new Namesakes(bowler, Text.EMPTY);
        }
        boolean own = hasGames(call, bowler);
        return new Namesakes(
                own ? bowler : guest,
                Roster.guest(bowler.id())
                        ? Text.EMPTY
                        : call.words().text(own ? "stats.namesake-too" : "stats.namesake"));
    }

    private static boolean hasGames(Call call, User bowler) {
        return !call.read(BowlingBook.PART, book -> book.latest(call.server(), bowler.id(), 0, 1))
                .isEmpty();
    }
}
