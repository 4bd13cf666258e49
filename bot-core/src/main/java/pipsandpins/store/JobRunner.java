package pipsandpins.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;
import pipsandpins.chat.Server;

/** Does the jobs that have been saved, and deletes hidden entries, with one write for each piece. */
public final class JobRunner {
    private final Database database;
    private final Supplier<List<HasTables>> owners;

    public JobRunner(Database database, Supplier<List<HasTables>> owners) {
        this.database = database;
        this.owners = owners;
    }

    /** Does what is left of a server's jobs. */
    public void finish(Server server) {
        AllTables tables = new AllTables(owners.get());
        boolean erased = false;
        for (Optional<Jobs.Waiting> next = next(server); next.isPresent(); next = next(server)) {
            Jobs.Waiting waiting = next.get();
            if (waiting.job().erases() && !erased) {
                database.recordErasures();
                erased = true;
            }
            database.write(store -> {
                store.jobs().advance(waiting, tables);
                if (waiting.job().erases() && database.location() instanceof Location.Sqlite) {
                    Rebuilding.makeDue(store.sql());
                }
            });
        }
        if (erased) {
            database.scrub();
        }
    }

    /** Finishes every job that was interrupted. One that fails keeps no other server's waiting. */
    public void finishAll() {
        StorageException failure = null;
        for (Server server : database.read(Store::jobs, Jobs::servers)) {
            try {
                finish(server);
            } catch (StorageException e) {
                failure = e;
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    /**
     * Does the jobs that this event has confirmed.
     *
     * @return false if the database failed first. The jobs stay saved, and are finished before anyone is served there
     */
    public boolean finishThoseOf(String event) {
        try {
            for (Optional<Server> next = serverOf(event); next.isPresent(); next = serverOf(event)) {
                finish(next.get());
            }
            return true;
        } catch (StorageException e) {
            LoggerFactory.getLogger(JobRunner.class).error("A job is left for later: {}", e.getMessage());
            return false;
        }
    }

    /** Deletes the rows of every server's hidden entries whose time has come. */
    public void sweepAll(Instant now) {
        database.read(Entries.PART, entries -> entries.serversToSweep(now)).forEach(server -> sweep(server, now));
    }

    /** Nobody sees those rows, so a failure only leaves them for the next time. */
    public void sweep(Server server, Instant now) {
        AllTables tables = new AllTables(owners.get());
        AtomicInteger deleted = new AtomicInteger();
        try {
            do {
                database.write(store -> deleted.set(Entries.PART.apply(store).sweepSome(server, now, tables)));
            } while (deleted.get() > 0 && !Thread.currentThread().isInterrupted());
        } catch (StorageException e) {
            LoggerFactory.getLogger(JobRunner.class).warn("Hidden rows are left for later: {}", e.getMessage());
        }
    }

    private Optional<Jobs.Waiting> next(Server server) {
        return database.read(Store::jobs, jobs -> jobs.next(server));
    }

    private Optional<Server> serverOf(String event) {
        return database.read(Store::jobs, jobs -> jobs.serverOf(event));
    }

    /** For how many days copies of the database keep what is erased. Empty where the bot makes none. */
    public Optional<Integer> daysInBackups() {
        return database.backups().map(Backups::daysKept);
    }
}
