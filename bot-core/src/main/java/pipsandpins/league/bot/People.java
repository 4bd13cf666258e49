package pipsandpins.league.bot;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.people.Roster;
import pipsandpins.store.Change;
import pipsandpins.store.Store;
import pipsandpins.text.Names;

/** Who a league's bowlers are: from a typed name to an id, and from an id to a name. */
final class People {
    final Roster roster;
    private final Call call;
    private final Map<String, User> byTypedName = new HashMap<>();
    private final Map<String, User> met = new HashMap<>();

    People(Call call) {
        this.call = call;
        roster = Roster.of(call);
    }

    /** Who a typed name stands for, as in an import, or a mention. They are made known by {@link #introducing}. */
    String bowler(String name) {
        boolean mention = name.startsWith("@")
                || name.startsWith("<@")
                || call.arguments().attached().mentions().containsKey(name);
        return mention ? meet(roster.meant(call, name)) : named(name);
    }

    /** A name that is no mention, whatever it starts with. */
    String named(String name) {
        User user = roster.named(name);
        if (!Roster.guest(user.id())) {
            byTypedName.put(Roster.guestNamed(name).id(), user);
        }
        return meet(user);
    }

    private String meet(User user) {
        met.putIfAbsent(user.id(), user);
        return user.id();
    }

    Change introducing() {
        return Change.to(Store::players, players -> {
            met.values().forEach(user -> players.introduce(call.server(), user));
            // As in an import, a name that was taken for a member still is after they change theirs.
            byTypedName.forEach((guest, member) -> players.link(call.server(), guest, member.id()));
        });
    }

    /** In full, as for a file. */
    String fullName(String bowler) {
        return Roster.forgotten(bowler)
                ? call.words().plain("player.forgotten")
                : met.containsKey(bowler) ? met.get(bowler).name() : roster.name(bowler);
    }

    String name(String bowler) {
        return Names.quote(fullName(bowler));
    }

    /** Outside the league a member comes before a guest of the same name, as for {@code /bowl}. */
    String idInStatistics(String bowler) {
        return Roster.guest(bowler)
                ? roster.member(call, fullName(bowler)).map(User::id).orElse(bowler)
                : bowler;
    }

    /** Points out the first of these who is a guest with a member's name, since their statistics are kept apart. */
    Text namesakeNote(List<String> bowlers) {
        return bowlers.stream()
                .filter(bowler -> !idInStatistics(bowler).equals(bowler))
                .findFirst()
                .map(bowler -> call.words().text("league.namesake", name(bowler)))
                .orElse(Text.EMPTY);
    }

    /** Whether the caller is this bowler, or has the name of a guest whom nobody has been linked to. */
    boolean isCaller(String bowler) {
        return call.caller()
                .filter(caller -> caller.id().equals(bowler)
                        || (Roster.guest(bowler) && Names.key(fullName(bowler)).equals(Names.key(caller.name()))))
                .isPresent();
    }
}
