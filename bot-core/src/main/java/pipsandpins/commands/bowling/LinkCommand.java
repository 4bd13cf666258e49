package pipsandpins.commands.bowling;

import java.util.List;
import java.util.Map;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.User;
import pipsandpins.commands.Ids;
import pipsandpins.commands.Roster;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.store.Change;
import pipsandpins.store.Store;
import pipsandpins.text.Names;

/** Makes a guest's games a member's, now and in later imports. */
record LinkCommand() implements Command {
    @Override
    public Declaration declaration() {
        return Declaration.of(
                "link",
                Declaration.Access.ADMIN,
                Option.text("guest").needed(),
                Option.text("member").needed());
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
        User guest = Roster.guestNamed(call.arguments().text("guest").orElseThrow());
        String named = call.arguments().text("member").orElseThrow();
        if (!roster.knows(guest)) {
            throw new Refusal("link.no-guest", Names.quote(guest.name()));
        }
        User member = roster.member(call, named).orElseThrow(() -> new Refusal("link.no-member", Names.quote(named)));
        Reply question = Reply.publicly(
                call.words().text("link.sure", Names.quote(roster.name(guest.id())), Names.quote(member.name())));
        call.save(Change.to(Store::players, players -> players.introduce(call.server(), member)));
        return question.withButton(call.button("button.confirm", "link", Ids.of(guest.id()), Ids.of(member.id()))
                .as(Button.Style.DANGER));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        Roster roster = Roster.of(call);
        User guest = find(roster, data.text(0), true);
        User member = find(roster, data.text(1), false);

        call.saveInPieces(Store::players, players -> players.linkSome(call.server(), guest.id(), member.id()));
        List<Change> seats = call.read(LaneForm.LANES::in, lanes -> lanes.on(call.server())).stream()
                .filter(saved -> saved.game().lane().has(guest.id()))
                .map(saved -> Scorer.saving(saved.next(saved.game().replace(guest.id(), member.id(), member.name()))))
                .toList();
        call.save(
                Change.to(Store::players, players -> players.link(call.server(), guest.id(), member.id())),
                Change.all(seats));
        return Reply.replacing(call.words().text("link.done", Names.quote(guest.name()), Names.quote(member.name())));
    }

    private static User find(Roster roster, String hash, boolean guest) {
        return roster.everyone().stream()
                .filter(user ->
                        Roster.guest(user.id()) == guest && Ids.of(user.id()).equals(hash))
                .findFirst()
                .orElseThrow(() -> new Refusal("engine.repeated"));
    }
}
