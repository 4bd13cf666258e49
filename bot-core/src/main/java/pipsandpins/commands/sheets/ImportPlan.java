package pipsandpins.commands.sheets;

import static java.util.stream.Collectors.groupingBy;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import pipsandpins.bowling.Bowled;
import pipsandpins.chat.Server;
import pipsandpins.chat.User;
import pipsandpins.commands.Ids;
import pipsandpins.commands.Roster;
import pipsandpins.engine.Call;
import pipsandpins.sheet.Merge;
import pipsandpins.sheet.Sheet;
import pipsandpins.store.Store;

/**
 * What a sheet would do to this server.
 *
 * @param bowlers by id, each with the first spelling of their name
 * @param links the sheet's names that were taken for members, kept so that they still are after a change of name
 */
record ImportPlan(List<String> sources, Merge.Plan merge, Map<String, User> bowlers, Map<String, String> links) {
    static ImportPlan of(Call call, Sheet sheet) {
        Roster roster = Roster.of(call);
        Map<String, User> byKey = roster.everyone().stream()
                .collect(Collectors.toMap(user -> key(call.server(), user.id()), user -> user));
        Map<String, User> byName = new HashMap<>();
        Map<String, User> bowlers = new LinkedHashMap<>();
        Map<String, String> links = new HashMap<>();
        Merge merge = new Merge();
        call.read(Store::bowling, book -> {
            book.forEach(call.server(), row -> merge.existing(row.id(), row.bowled()));
            return merge;
        });
        Merge.Plan plan = merge.plan(sheet, entry -> {
            User known = byKey.get(entry.key());
            User bowler = known != null
                    ? known
                    : byName.computeIfAbsent(entry.bowled().player(), name -> {
                        User named = roster.named(name);
                        if (!Roster.guest(named.id())) {
                            links.put(Roster.guestNamed(name).id(), named.id());
                        }
                        return named;
                    });
            return bowlers.computeIfAbsent(bowler.id(), id -> bowler).id();
        });
        return new ImportPlan(sheet.sources(), plan, bowlers, links);
    }

    /** Stands for a player in an export without giving their id away. The letter keeps it text in a spreadsheet. */
    static String key(Server server, String player) {
        return "p" + Ids.of(server.key() + " " + player);
    }

    int games() {
        return merge.add().stream().mapToInt(Bowled::games).sum();
    }

    Map<String, List<Bowled>> gamesByBowler() {
        return merge.add().stream().collect(groupingBy(Bowled::player, LinkedHashMap::new, Collectors.toList()));
    }
}
