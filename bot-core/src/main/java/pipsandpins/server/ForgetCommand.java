package pipsandpins.server;

import java.util.List;
import java.util.stream.Stream;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Server;
import pipsandpins.chat.Text;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Cancel;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Weight;
import pipsandpins.feature.KeepsPeople;
import pipsandpins.people.InBackups;
import pipsandpins.people.Roster;
import pipsandpins.people.ThatsMe;
import pipsandpins.store.Change;
import pipsandpins.store.Erasures;
import pipsandpins.store.Job;
import pipsandpins.store.JobRunner;
import pipsandpins.store.Jobs;
import pipsandpins.store.Store;
import pipsandpins.text.Ids;
import pipsandpins.text.Names;

/** Erases the caller from every server on their platform, after Confirm. */
record ForgetCommand(List<KeepsPeople> features, JobRunner jobs) implements Command {

    @Override
    public Declaration declaration() {
        return Declaration.of("forget", Declaration.Access.PERSON);
    }

    @Override
    public Weight weight(ButtonData pressed) {
        return Weight.HEAVY;
    }

    @Override
    public Reply run(Call call) {
        return withGuests(
                call,
                serversWithGuest(call),
                Cancel.orConfirm(
                        call,
                        Reply.privately(Text.lines(call.words().text("forget.sure"), InBackups.line(call, jobs))),
                        "forget",
                        Ids.of(call.user().id())));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        String player = call.user().id();
        if (!data.text(0).equals(Ids.of(player))) {
            throw new Refusal("forget.not-yours");
        }
        List<Server> withGuest = serversWithGuest(call);
        erase(call, player);
        return withGuests(call, withGuest, finish(call));
    }

    /** Saves the erasure, which jobs then carry out. */
    void erase(Call call, String player) {
        Platform platform = call.server().platform();
        call.save(
                Change.all(features.stream()
                        .map(feature -> feature.forget(call, player))
                        .toList()),
                Change.to(Store::games, games -> games.eraseSetAside(platform, player)),
                Change.to(Erasures.PART, erasures -> erasures.notePerson(platform, player)),
                Change.all(Stream.concat(
                                Stream.of(call.server()),
                                call.read(Store::players, players -> players.serversOf(platform, player)).stream())
                        .distinct()
                        .map(server -> Jobs.starting(Job.erasing(server, player), call.eventId()))
                        .toList()),
                Jobs.starting(Job.erasing(Server.privateChat(platform, player)), call.eventId()));
    }

    /** The first delivery may have been interrupted, with other servers still to do. */
    @Override
    public Reply repeated(Call call) {
        return finish(call);
    }

    private Reply finish(Call call) {
        Text done = call.words().text(jobs.finishThoseOf(call.eventId()) ? "forget.done" : "forget.under-way");
        return Reply.replacing(Text.lines(done, InBackups.line(call, jobs))).withToast(done);
    }

    private static List<Server> serversWithGuest(Call call) {
        List<Server> servers = Roster.serversOfCaller(call);
        return call.read(
                Store::players,
                players -> servers.stream()
                        .filter(server -> !server.privateChat()
                                && !players.name(server, ThatsMe.namesake(call).orElseThrow())
                                        .isEmpty())
                        .toList());
    }

    /** A name proves nothing, so such a guest stays until an admin erases them. */
    private static Reply withGuests(Call call, List<Server> servers, Reply reply) {
        String name = Names.quote(call.user().name());
        boolean here = servers.contains(call.server());
        int others = servers.size() - (here ? 1 : 0);
        return reply.withLine(here ? call.words().text("forget.guest", name) : Text.EMPTY)
                .withLine(others == 0 ? Text.EMPTY : call.words().text("forget.guest-elsewhere", name, others))
                .withRow(here ? List.of(ThatsMe.toErase(call)) : List.of());
    }
}
