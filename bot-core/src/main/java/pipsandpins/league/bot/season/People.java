package pipsandpins.league.bot.season;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pipsandpins.bowling.bot.records.NewNames;
import pipsandpins.chat.Block;
import pipsandpins.chat.Reply;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.people.Roster;
import pipsandpins.people.ThatsMe;
import pipsandpins.store.Change;
import pipsandpins.store.Store;
import pipsandpins.text.Names;

/** Who a league's bowlers are: from a typed name to an id, and from an id to a name. */
public final class People {
    public final Roster roster;
    private final Call call;
    private final Map<String, String> byTypedName = new HashMap<>();
    private final Map<String, User> met = new HashMap<>();
    private String entry = "";
    private String linked = "";

    People(Call call) {
        this.call = call;
        roster = Roster.of(call);
    }

    /** Who a typed name stands for, as in an import, or a mention. They are made known by {@link #introducing}. */
    public String bowler(String name) {
        boolean mention = name.startsWith("@")
                || name.startsWith("<@")
                || call.arguments().attached().mentions().containsKey(name);
        return mention ? meet(roster.meant(call, name)) : named(name);
    }

    /** A name that is no mention, whatever it starts with. */
    public String named(String name) {
        User user = roster.named(name);
        if (!Roster.guest(user.id())) {
            byTypedName.put(Roster.guestNamed(name).id(), user.id());
        }
        return meet(user);
    }

    private String meet(User user) {
        met.putIfAbsent(user.id(), user);
        return user.id();
    }

    /** For good, unless {@link #belongingTo} has said otherwise. */
    public Change introducing() {
        return Change.all(met.values().stream()
                        .map(user ->
                                NewNames.introducing(call.server(), List.of(user), roster.knows(user) ? "" : entry))
                        .toList())
                // As in an import, a name that was taken for a member still is after they change theirs.
                .and(Change.to(
                        Store::players,
                        players -> byTypedName.forEach(
                                (guest, member) -> players.alias(call.server(), guest, member, entry))));
    }

    /** Lets the names that are new go with this entry's Undo. */
    public void belongingTo(String undoable) {
        entry = undoable;
    }

    /** For the request that links this guest to a member, whose answer must not ask for it again. */
    public void linking(String guest) {
        linked = guest;
    }

    public Collection<User> met() {
        return met.values();
    }

    /** The members that names were taken for, by the id that each name would have as a guest. */
    public Map<String, String> aliases() {
        return byTypedName;
    }

    /** In full, as for a file. */
    public String fullName(String bowler) {
        return Roster.forgotten(bowler)
                ? call.words().plain("player.forgotten")
                : met.containsKey(bowler) ? met.get(bowler).name() : roster.name(bowler);
    }

    public String name(String bowler) {
        return Names.quote(fullName(bowler));
    }

    public String names(List<String> bowlers) {
        return bowlers.stream().map(this::name).collect(joining(", "));
    }

    /** Offers "That's me" for each of these who is a guest with a member's name. */
    public Reply withNamesakes(Reply reply, List<String> bowlers) {
        List<String> guests = bowlers.stream()
                .filter(bowler -> Roster.guest(bowler)
                        && !bowler.equals(linked)
                        && roster.member(call, fullName(bowler)).isPresent())
                .toList();
        return guests.isEmpty()
                ? reply
                : reply.with(Block.smallPrint(call.words().text("league.namesake", names(guests))))
                        .withButton(ThatsMe.toLink(call));
    }
}
