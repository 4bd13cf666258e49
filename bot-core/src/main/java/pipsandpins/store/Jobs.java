package pipsandpins.store;

import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.mapper.Nested;
import pipsandpins.chat.Server;

/**
 * The jobs that are confirmed but not finished. The engine finishes a server's jobs before it serves that server, so
 * nobody sees one half done, however it was interrupted.
 */
public final class Jobs {
    /** Finds a server's jobs. A move counts for the old id too. */
    static final String OF_SERVER = "(server = :server OR (subject = :server AND kind = 'MOVE'))";

    private final Store store;
    private final Sql sql;

    record Waiting(long id, @Nested Job job) {}

    Jobs(Store store) {
        this.store = store;
        sql = store.sql();
    }

    /** The event is the one that confirmed the job, or empty if the bot began it by itself. */
    public static Change starting(Job job, String event) {
        return Change.to(Store::jobs, jobs -> jobs.add(job, event));
    }

    private void add(Job job, String event) {
        store.noteThatVisitsMayChange();
        if (job.erases()) {
            new Erasures(sql).note(job);
        }
        sql.update(
                        job.server(),
                        "INSERT INTO jobs (server, kind, subject, heir, event) VALUES (:server, :kind, :subject, :heir, :event)")
                .bind("kind", job.kind())
                .bind("subject", job.subject())
                .bind("heir", job.heir())
                .bind("event", event)
                .execute();
    }

    public boolean waitIn(Server server) {
        return next(server).isPresent();
    }

    /** The servers that have a job, the longest waiting first. */
    List<Server> servers() {
        return sql.query("SELECT server FROM jobs ORDER BY id").mapTo(Server.class).list().stream()
                .distinct()
                .toList();
    }

    /** A server where one of this event's jobs is unfinished. */
    Optional<Server> serverOf(String event) {
        return sql.query("SELECT server FROM jobs WHERE event = :event ORDER BY id LIMIT 1")
                .bind("event", event)
                .mapTo(Server.class)
                .findFirst();
    }

    Optional<Waiting> next(Server server) {
        return sql.query(
                        server,
                        "SELECT id, server, kind, subject, heir FROM jobs WHERE " + OF_SERVER + " ORDER BY id LIMIT 1")
                .mapTo(Waiting.class)
                .findFirst();
    }

    /** Does the job's next piece, unless someone else has finished the job. */
    void advance(Waiting waiting, AllTables tables) {
        JobSteps steps = JobSteps.of(waiting.job(), sql, tables);
        // The update locks the row, so that two processes never work on one job at the same time.
        boolean stillWaiting = sql.update("UPDATE jobs SET pieces = pieces + 1 WHERE id = :id")
                        .bind("id", waiting.id())
                        .execute()
                > 0;
        if (stillWaiting && steps.doSome() == 0) {
            store.noteThatVisitsMayChange();
            sql.update("DELETE FROM jobs WHERE id = :id")
                    .bind("id", waiting.id())
                    .execute();
            steps.complete();
        }
    }
}
