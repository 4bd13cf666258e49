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
import pipsandpins.store.Change;
import pipsandpins.store.Store;
import pipsandpins.text.Ids;
import pipsandpins.text.Names;

/** Makes a guest's games a member's or another guest's, now and in later imports. */
record LinkCommand(Guests guests) implements Command {
    @Override
    public Declaration declaration() {
        return Declaration.of(
                "link",
                Declaration.Access.ADMIN,
                Option.text("guest").needed(),
                Option.text("member").needed());
    }

    @Override
    public Weight weight() {
        return Weight.HEAVY;
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return Map.of(
                "guest",
                Roster.suggesting(user -> Roster.guest(user.id())),
                "member",
                Roster.suggesting(user -> !Roster.guest(user.id())));
    }

    @Override
    public Reply run(Call call) {
        Roster roster = Roster.of(call);
        User guest = Guests.named(roster, call.arguments().text("guest").orElseThrow());
        String named = call.arguments().text("member").orElseThrow();
        return ask(
                call,
                guest,
                roster.member(call, named)
                        .or(() -> Optional.of(roster.named(named))
                                .filter(other -> roster.knows(other) && !other.equals(guest)))
                        .orElseThrow(() -> new Refusal("link.no-member", Names.quote(named))));
    }

    static Reply ask(Call call, User guest, User heir) {
        return ask(call, guest, heir, Text.EMPTY);
    }

    static Reply ask(Call call, User guest, User heir, Text reason) {
        call.save(Change.to(Store::players, players -> players.introduce(call.server(), heir)));
        return Cancel.orConfirm(
                call,
                Reply.publicly(Text.lines(
                        reason, call.words().text("link.sure", Names.quote(guest.name()), Names.quote(heir.name())))),
                "link",
                Ids.of(guest.id()),
                Ids.of(heir.id()));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        Roster roster = Roster.of(call);
        User guest = Guests.pressed(roster, data.text(0));
        User heir = roster.pressed(data.text(1));
        if (heir.equals(guest)) {
            throw ButtonData.unknown();
        }
        return guests.give(
                call,
                guest,
                heir,
                Reply.replacing(call.words().text("link.done", Names.quote(guest.name()), Names.quote(heir.name()))));
    }
}
