package pipsandpins.commands.sheets;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.apiguardian.api.API;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.feature.Feature;
import pipsandpins.store.Change;
import pipsandpins.store.Reads;
import pipsandpins.store.Store;

/** Bowling results in from spreadsheets, and out to them. */
@API(status = INTERNAL)
public final class Sheets implements Feature {
    private static final Duration WAITING = Duration.ofHours(1);

    @Override
    public String topic() {
        return "results";
    }

    @Override
    public List<Command> commands() {
        return List.of(new ImportCommand(), new ExportCommand());
    }

    @Override
    public Change forget(Call call, String player) {
        return Change.NONE;
    }

    @Override
    public Change prune(Reads reads, Instant now) {
        return Change.all(reads.read(Store::imports, imports -> imports.olderThan(now.minus(WAITING))).stream()
                .limit(1)
                .map(id -> Change.to(Store::imports, imports -> imports.discard(id)))
                .toList());
    }
}
