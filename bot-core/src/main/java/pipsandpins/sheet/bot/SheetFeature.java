package pipsandpins.sheet.bot;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import pipsandpins.bowling.bot.records.BowlingBoards;
import pipsandpins.chat.Server;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Weight;
import pipsandpins.feature.Category;
import pipsandpins.feature.Feature;
import pipsandpins.feature.FeatureList;
import pipsandpins.feature.KeepsGuests;
import pipsandpins.feature.KeepsPeople;
import pipsandpins.feature.Prunes;
import pipsandpins.store.Change;
import pipsandpins.store.HasTables;
import pipsandpins.store.JobRunner;
import pipsandpins.store.Reads;
import pipsandpins.store.SqlTable;

/** Bowling results in from spreadsheets, and out to them. */
public record SheetFeature(Optional<KeepsTeams> league, JobRunner jobs)
        implements Feature, KeepsPeople, KeepsGuests, Prunes, HasTables {
    private static final Duration WAITING = Duration.ofHours(1);

    public SheetFeature(FeatureList listed, JobRunner jobs) {
        this(listed.taking(KeepsTeams.class).stream().findFirst(), jobs);
    }

    @Override
    public String topic() {
        return "results";
    }

    @Override
    public Category category() {
        return BowlingBoards.CATEGORY;
    }

    @Override
    public List<Command> commands() {
        return List.of(new ImportCommand(league, jobs), new ExportCommand(league));
    }

    /** Drops each waiting sheet that names the player, also where they have never played, or its Confirm would bring them back. */
    @Override
    public Change forget(Call call, String player) {
        return Change.all(call
                .read(
                        Imports.PART,
                        imports -> imports.serversWaiting(call.server().platform()))
                .stream()
                .map(server -> dropping(call, server, player))
                .toList());
    }

    @Override
    public Change handOver(Call call, User guest, Optional<User> heir) {
        if (heir.isEmpty()) {
            return dropping(call, call.server(), guest.id());
        }
        waitingAtRest(call, call.server());
        return Change.NONE;
    }

    /**
     * The ids of the sheets that wait for Confirm. If there are any, the command moves to the import worker, so that
     * none is being saved meanwhile.
     */
    private static List<String> waitingAtRest(Call call, Server server) {
        List<String> ids = call.read(Imports.PART, imports -> imports.waiting(server));
        if (!ids.isEmpty()) {
            call.needs(Weight.BULK);
        }
        return ids;
    }

    private static Change dropping(Call call, Server server, String player) {
        return Change.all(waitingAtRest(call, server).stream()
                .filter(id -> call.read(Imports.PART, imports -> imports.find(server, id))
                        .filter(new PersonInSheet(call, server, player)::namedIn)
                        .isPresent())
                .map(id -> Change.to(Imports.PART, imports -> imports.discard(id)))
                .toList());
    }

    @Override
    public Change prune(Reads reads, Instant now) {
        return Change.all(reads.read(Imports.PART, imports -> imports.olderThan(now.minus(WAITING))).stream()
                .limit(1)
                .map(id -> Change.to(Imports.PART, imports -> imports.discard(id)))
                .toList());
    }

    @Override
    public List<SqlTable> tables() {
        return List.of(SqlTable.ofServer("imports", "id"));
    }
}
