package pipsandpins.bowling.bot.records;

import java.util.List;
import pipsandpins.chat.Button;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.people.Roster;
import pipsandpins.people.ThatsMe;

/**
 * A sheet or a roster may know a member only as a guest with their name.
 *
 * @param toShow that guest, if the member has no games of their own
 * @param note says so if that guest has games
 * @param buttons lets the member ask to be linked to that guest
 */
public record Namesakes(User toShow, Text note, List<Button> buttons) {
    public static Namesakes of(Call call, User bowler) {
        User guest = Roster.guestNamed(bowler.name());
        if (Roster.guest(bowler.id()) || !hasGames(call, guest)) {
            return new Namesakes(bowler, Text.EMPTY, List.of());
        }
        boolean own = hasGames(call, bowler);
        return new Namesakes(
                own ? bowler : guest,
                call.words().text(own ? "stats.namesake-too" : "stats.namesake"),
                List.of(ThatsMe.toLink(call)));
    }

    private static boolean hasGames(Call call, User bowler) {
        return !call.read(BowlingBook.PART, book -> book.latest(call.server(), bowler.id(), 0, 1))
                .isEmpty();
    }
}
