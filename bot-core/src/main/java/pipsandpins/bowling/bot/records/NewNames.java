package pipsandpins.bowling.bot.records;

import java.util.List;
import java.util.Map;
import java.util.Set;
import pipsandpins.bowling.Origin;
import pipsandpins.chat.Server;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.people.Roster;
import pipsandpins.store.Change;
import pipsandpins.store.Store;

/** A guest's name goes with the Undo of the entry that brought it, unless something else has used it since. */
public final class NewNames {
    private NewNames() {}

    /** A member is known without any entry. */
    public static Change introducing(Server server, List<User> bowlers, String entry) {
        return Change.to(
                Store::players,
                players -> bowlers.forEach(
                        bowler -> players.introduce(server, bowler, Roster.guest(bowler.id()) ? entry : "")));
    }

    /**
     * A change for each of the entry's names that has a report outside these entries, which keeps the name.
     *
     * @param importOf by a sheet's entry, that of the import whose Undo would take the sheet away
     */
    public static List<Change> keepingUsed(Call call, String entry, Set<String> leaving, Map<String, String> importOf) {
        Server server = call.server();
        List<String> names = call.read(Store::players, players -> players.introducedBy(server, entry));
        return call.read(
                Reports.PART,
                reports -> names.stream()
                        .flatMap(player -> reports.anotherOrigin(server, player, leaving).stream()
                                // A sheet's entry is hidden when a file replaces it, and the name must not be.
                                .map(origin -> origin.source() == Origin.Source.SHEET
                                        ? importOf.getOrDefault(origin.entry(), "")
                                        : origin.entry())
                                .map(other ->
                                        Change.to(Store::players, players -> players.keep(server, player, other))))
                        .toList());
    }

    /** The whole of it in one change, for an entry with few names. */
    public static Change takingBack(Call call, String entry, Set<String> leaving) {
        return Change.all(keepingUsed(call, entry, leaving, Map.of()))
                .and(Change.to(Store::players, players -> players.drop(call.server(), entry)));
    }
}
