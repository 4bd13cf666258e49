package pipsandpins.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.UserPrincipal;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.LoggerFactory;

/**
 * Puts a backup in the place of a SQLite database. It is made ready in a folder of its own, so that a failure leaves the
 * present database as it was.
 *
 * @param eraser does these erasures in that database
 */
public record Restore(Backups backups, BiConsumer<Database, List<Job>> eraser) {
    private static final List<String> SIDE_FILES = List.of("", "-wal", "-shm");

    /**
     * How a restore went.
     *
     * @param repeated how many people, guests and servers were erased again
     * @param recordFound false if there was no record of erasures to go by
     */
    public record Done(long repeated, boolean recordFound, Optional<Path> setAside) {}

    public Done from(Path file, Instant now) {
        Location.Sqlite backup = new Location.Sqlite(file.toAbsolutePath().normalize());
        if (!Files.isRegularFile(backup.file()) || Schema.inspect(backup, Schema.VERSION) == 0) {
            throw new StorageException(
                    backup + " is missing or empty, so nothing was restored. Name one of the .db files in "
                            + backups.folder() + ".");
        }
        backups.otherOwnerOf(backup.folder()).ifPresent(owner -> {
            throw new StorageException(backup + " is a backup of " + owner + ", but here the database is "
                    + backups.database()
                    + ", so nothing was restored. Run this where the bot runs, with the same settings."
                    + " To move the data here, copy all of that folder to " + Backups.usualFolder(backups.database())
                    + " and restore from there.");
        });

        Path work = backups.database().withEnding(".restoring");
        try {
            UserPrincipal owner =
                    Files.getOwner(SqliteFile.nearestExisting(backups.database().folder()));
            Closeable alone = Locks.takeAll(backups.database());
            try (alone) {
                // An interrupted restore may have left it.
                FileUtils.deleteDirectory(work.toFile());
                try {
                    return replace(
                            backup,
                            new Location.Sqlite(work.resolve(backups.database().name())),
                            now);
                } finally {
                    giveTo(owner);
                    FileUtils.deleteDirectory(work.toFile());
                }
            }
        } catch (IOException e) {
            throw new StorageException("Could not restore " + backups.database(), e);
        }
    }

    private Done replace(Location.Sqlite backup, Location.Sqlite ready, Instant now) throws IOException {
        List<ErasureFile> records = List.of(backups.erasuresIn(backups.folder()), backups.erasuresIn(backup.folder()));
        Set<String> entries = new HashSet<>(presentErasures());
        for (ErasureFile record : records) {
            entries.addAll(record.entries());
        }
        SqliteFile.copy(backup, ready.file());
        long repeated = eraseAgain(ready, entries);
        Optional<Path> setAside = setAside(now);
        move(ready.file(), backups.database().file(), now);
        return new Done(
                repeated,
                !entries.isEmpty() || records.stream().anyMatch(record -> Files.exists(record.file())),
                setAside);
    }

    /** The record's file lacks some if it could not be written. A database that is lost or damaged has none to give. */
    private List<String> presentErasures() {
        try (Handle present = Jdbi.open(() -> SqliteFile.inspect(backups.database()))) {
            return new Erasures(new Sql(present)).entries();
        } catch (JdbiException e) {
            return List.of();
        }
    }

    private long eraseAgain(Location.Sqlite ready, Set<String> entries) {
        try (Database database = Database.open(ready)) {
            Set<String> had = Set.copyOf(database.read(Erasures.PART, Erasures::entries));
            List<String> missed =
                    entries.stream().filter(entry -> !had.contains(entry)).toList();
            List<Job> jobs = database.read(Erasures.PART, erasures -> erasures.repeating(missed));
            eraser.accept(database, jobs);
            if (!database.read(Erasures.PART, erasures -> erasures.repeating(missed))
                    .isEmpty()) {
                throw new StorageException(
                        "An erasure could not be repeated, so nothing was restored. The log says why.");
            }
            // Repeating them has made new entries, which a later backup would seem to have missed.
            database.write(store -> Erasures.PART
                    .apply(store)
                    .replaceWith(Stream.concat(had.stream(), missed.stream()).collect(Collectors.toSet())));
            return jobs.stream()
                    .filter(job -> !job.subject().isEmpty() || !job.server().privateChat())
                    .map(job -> job.subject().isEmpty() ? job.server().key() : job.subject())
                    .distinct()
                    .count();
        }
    }

    /** The log goes along, even without its database, or its games would be mixed into the restored one. */
    private Optional<Path> setAside(Instant now) throws IOException {
        Path aside = backups.setAside(now);
        move(backups.database().file(), aside, now);
        return Optional.of(aside).filter(Files::exists);
    }

    private static void move(Path from, Path to, Instant now) throws IOException {
        for (String side : SIDE_FILES) {
            if (Files.exists(Path.of(from + side))) {
                Files.setLastModifiedTime(Files.move(Path.of(from + side), Path.of(to + side)), FileTime.from(now));
            }
        }
    }

    /** After {@code sudo restore}, the bot's own user must still be able to open it. */
    private void giveTo(UserPrincipal owner) {
        Location.Sqlite database = backups.database();
        try {
            Files.setOwner(database.folder(), owner);
            for (Path file :
                    SqliteFile.named(database.folder(), Pattern.quote(database.name()) + "(\\.open\\.lock)?")) {
                Files.setOwner(file, owner);
            }
        } catch (IOException | UnsupportedOperationException e) {
            LoggerFactory.getLogger(Restore.class).debug("Only root can give a file away, and only root needs to");
        }
    }
}
