package pipsandpins.store;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/**
 * A SQLite database's daily backups, and the expiry of every copy that the bot has made of it.
 *
 * @param days for which a copy is kept once there is a newer backup. With 0, no backups are taken
 */
public record Backups(Location.Sqlite database, Path folder, int days) {
    public static final int USUAL_DAYS = 7;

    public static Path usualFolder(Location.Sqlite database) {
        return database.folder().resolve("backups");
    }

    /** Upgrades and restores leave copies even where no backups are taken. */
    public int daysKept() {
        return days == 0 ? USUAL_DAYS : days;
    }

    /** Takes the day's backup if it is due, and deletes what has expired. A failure is thrown, and kept for {@link #problem}. */
    public void run(Reads reads, Instant now) {
        Optional<Closeable> lock = Locks.take(database, "backup");
        if (lock.isEmpty()) {
            return;
        }
        Closeable held = lock.get();
        try (held) {
            requireOwnFolder();
            try {
                record(reads);
                takeIfDue(reads, now);
            } finally {
                // Also after a failure, which may be for lack of room.
                expire(now);
            }
            Files.deleteIfExists(failureNote());
        } catch (IOException | UncheckedIOException | StorageException e) {
            // A backup that the bot's stopping has cut short is taken at the next start.
            if (Thread.currentThread().isInterrupted()) {
                return;
            }
            throw noted("The backup to " + folder + " failed: "
                    + (e instanceof IOException ? e.toString() : e.getMessage()));
        }
    }

    /** Why backups fail, or would. It changes nothing. */
    public Optional<String> problem() {
        if (!SqliteFile.mayWriteIn(folder)) {
            return Optional.of("cannot write to " + folder + ". Let this user write there, or set PIPS_BACKUP_DIR.");
        }
        try {
            requireOwnFolder();
            return Files.exists(failureNote()) ? Optional.of(Files.readString(failureNote())) : Optional.empty();
        } catch (StorageException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            return Optional.of("the latest backup failed. The bot's log says why.");
        }
    }

    /** Refuses to let an empty database take the place of a lost one, whose backups would then expire. */
    public void requireNoLoss() {
        newest(Instant.now())
                .filter(backup -> database.file().toFile().length() == 0)
                .ifPresent(backup -> {
                    requireOwnFolder();
                    throw new StorageException("the database " + database
                            + " is gone, but it has backups. Get it back with: pipsandpins restore " + backup
                            + " (or to start afresh, move " + folder + " away)");
                });
    }

    /** By its name, since copying the folder may change the files' times. One that a wrong clock has dated ahead comes last. */
    public Optional<Path> newest(Instant now) {
        return daily(folder, "").stream()
                .max(Comparator.comparing((Path backup) -> !datedAhead(backup, now))
                        .thenComparing(Comparator.naturalOrder()));
    }

    /** The copies that upgrades and restores have left beside the database. */
    public List<Path> otherCopies() {
        return besideDatabase("");
    }

    public static Instant taken(Path copy) {
        return Instant.ofEpochMilli(copy.toFile().lastModified());
    }

    /** Brings the record of erasures up to date. With nothing to record, it makes no folder. */
    void record(Reads reads) throws IOException {
        List<String> entries = reads.read(Erasures.PART, Erasures::entries);
        if (!entries.isEmpty()) {
            requireOwnFolder();
            erasuresIn(folder).include(entries);
        }
    }

    ErasureFile erasuresIn(Path place) {
        return new ErasureFile(place.resolve(stem() + ".erasures"));
    }

    /** The database that the backups in that place are of, if it is another one on this machine. Those in the usual folder are this one's, also if both were copied here. */
    Optional<Path> otherOwnerOf(Path place) {
        try {
            return place.equals(usualFolder(database))
                    ? Optional.empty()
                    : ownerIn(place).otherThan(database);
        } catch (IOException e) {
            throw new StorageException("Cannot read whose backups are in " + place, e);
        }
    }

    private BackupOwner ownerIn(Path place) {
        return new BackupOwner(place.resolve(stem() + ".owner"));
    }

    private void requireOwnFolder() {
        otherOwnerOf(folder).ifPresent(other -> {
            throw new StorageException(folder + " holds the backups of " + other
                    + ". Give each bot a PIPS_BACKUP_DIR of its own, or if that database is no longer used, delete "
                    + ownerIn(folder).file());
        });
    }

    private Path backupOf(Instant time) {
        return folder.resolve(stem() + "-" + LocalDate.ofInstant(time, ZoneOffset.UTC) + ".db");
    }

    private boolean datedAhead(Path backup, Instant now) {
        return backup.compareTo(backupOf(now)) > 0;
    }

    Path setAside(Instant now) {
        return database.withEnding(".replaced-" + now.toEpochMilli() + ".bak");
    }

    /** The very first waits until someone has played, so that it holds something. */
    private void takeIfDue(Reads reads, Instant now) throws IOException {
        Path today = backupOf(now);
        if (days == 0 || Files.exists(today) || (newest(now).isEmpty() && reads.read(Store::servers, Servers::none))) {
            return;
        }
        erasuresIn(folder).include(List.of());
        ownerIn(folder).become(database);
        if (Files.getFileStore(folder).getUsableSpace() < Files.size(database.file())) {
            throw new StorageException("the disk is too full. Free some space, or set PIPS_BACKUP_DIR");
        }
        SqliteFile.copy(database, today);
        Files.setLastModifiedTime(today, FileTime.from(now));
        LoggerFactory.getLogger(Backups.class).info("Backed up to {}", today);
    }

    /** Goes by the bot's own names, so that a copy which the host has made stays. The usual folder may hold backups from before another was set. */
    private void expire(Instant now) throws IOException {
        String sideFiles = "(-wal|-shm|\\.partial)?";
        Instant superseded = days == 0 ? now : newest(now).map(Backups::taken).orElse(Instant.MIN);
        Instant limit = Collections.min(List.of(superseded, now.minus(Duration.ofDays(daysKept()))));
        // A copy that a wrong clock has dated ahead has no age, so it stays until there is a full set of others.
        boolean aheadExpired = daily(folder, "").stream()
                        .filter(backup -> !datedAhead(backup, now))
                        .count()
                >= daysKept();
        for (Path copy : Stream.concat(
                        Stream.of(folder, usualFolder(database))
                                .distinct()
                                .flatMap(place -> daily(place, sideFiles).stream()),
                        besideDatabase(sideFiles).stream())
                .toList()) {
            if (taken(copy).isBefore(limit) || (aheadExpired && taken(copy).isAfter(now.plus(Duration.ofDays(1))))) {
                Files.deleteIfExists(copy);
            }
        }
    }

    private List<Path> daily(Path place, String ending) {
        return SqliteFile.named(place, Pattern.quote(stem()) + "-\\d{4}-\\d\\d-\\d\\d\\.db" + ending);
    }

    private List<Path> besideDatabase(String ending) {
        return SqliteFile.named(
                database.folder(), Pattern.quote(database.name()) + "\\.(v|replaced-)\\d+\\.bak" + ending);
    }

    private String stem() {
        return database.name().replaceFirst("\\.db$", "");
    }

    /** Tells {@code check}, which runs in a process of its own. */
    private Path failureNote() {
        return database.withEnding(".backup-failed");
    }

    private StorageException noted(String message) {
        StorageException failure = new StorageException(message);
        try {
            Files.writeString(failureNote(), message);
        } catch (IOException e) {
            failure.addSuppressed(e);
        }
        return failure;
    }
}
