package pipsandpins.people;

import java.util.Map;
import java.util.Optional;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Cancel;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.engine.Weight;
import pipsandpins.text.Ids;
import pipsandpins.text.Names;

/** Renames, merges or erases one guest. What cannot be undone waits for Confirm. */
record GuestCommand(Guests guests) implements Command {
    private enum Action {
        RENAME,
        MERGE,
        ERASE
    }

    @Override
    public Declaration declaration() {
        return Declaration.of(
                "guest",
                Declaration.Access.ADMIN,
                Option.choice("action", Action.values(), Map.of("delete", "erase", "remove", "erase"))
                        .needed(),
                Option.text("name").needed(),
                Option.text("to"));
    }

    @Override
    public Weight weight() {
        return Weight.HEAVY;
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return Map.of(
                "name", Roster.suggesting(user -> Roster.guest(user.id())), "to", Roster.suggesting(user -> true));
    }

    @Override
    public Reply run(Call call) {
        if (call.arguments().text("to").isEmpty()
                && !call.arguments().choice("action", Action.class).equals(Optional.of(Action.ERASE))) {
            throw new Refusal("guest.needs-to");
        }
        Roster roster = Roster.of(call);
        User guest = Guests.named(roster, call.arguments().text("name").orElseThrow());
        return switch (call.arguments().choice("action", Action.class).orElseThrow()) {
            case RENAME -> rename(call, roster, guest);
            case MERGE -> merge(call, roster, guest);
            case ERASE -> askToErase(call, guest, Text.EMPTY);
        };
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return Reply.replacing(guests.erase(call, Guests.pressed(Roster.of(call), data.text(0))));
    }

    static Reply askToErase(Call call, User guest, Text reason) {
        return Cancel.orConfirm(
                call,
                Reply.publicly(Text.lines(reason, call.words().text("guest.erase-sure", Names.quote(guest.name())))),
                "guest",
                Ids.of(guest.id()));
    }

    private Reply rename(Call call, Roster roster, User guest) {
        User taken = roster.meant(call, target(call));
        if (!taken.equals(guest) && (roster.knows(taken) || !Roster.guest(taken.id()))) {
            return LinkCommand.ask(call, guest, taken);
        }
        User renamed = Roster.guestNamed(target(call));
        Text done = call.words().text("guest.renamed", Names.quote(guest.name()), Names.quote(renamed.name()));
        if (!renamed.id().equals(guest.id())) {
            return guests.give(call, guest, renamed, Reply.publicly(done));
        }
        guests.respell(call, guest, renamed);
        return Reply.publicly(done);
    }

    private static Reply merge(Call call, Roster roster, User guest) {
        User heir = roster.toLookUp(call, target(call));
        if (heir.equals(guest)) {
            throw new Refusal("guest.same", Names.quote(guest.name()));
        }
        if (!roster.knows(heir) && Roster.guest(heir.id())) {
            throw new Refusal("link.no-guest", Names.quote(heir.name()));
        }
        return LinkCommand.ask(call, guest, heir);
    }

    private static String target(Call call) {
        return call.arguments().text("to").orElseThrow();
    }
}
