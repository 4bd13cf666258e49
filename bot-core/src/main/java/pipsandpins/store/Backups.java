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
            try {
                record(reads);
                takeIfDue(reads, now);
            } finally {
                // Also after a failure, which may be for lack of room.
                expire(now);
            }
            Files.deleteIfExists(failureNote());
        } catch (IOException | UncheckedIOException | StorageException e) {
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
            return Files.exists(failureNote()) ? Optional.of(Files.readString(failureNote())) : Optional.empty();
        } catch (IOException e) {
            return Optional.of("the latest backup failed. The bot's log says why.");
        }
    }

    /** Refuses to let an empty database take the place of a lost one, whose backups would then expire. */
    public void requireNoLoss() {
        newest().filter(backup -> database.file().toFile().length() == 0).ifPresent(backup -> {
            throw new StorageException(
                    "the database " + database + " is gone, but it has backups. Get it back with: pipsandpins restore "
                            + backup + " (or to start afresh, move " + folder + " away)");
        });
    }

    /** By its name, since copying the folder may change the files' times. */
    public Optional<Path> newest() {
        return daily(folder, "").stream().max(Comparator.naturalOrder());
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
            erasuresIn(folder).include(entries);
        }
    }

    ErasureFile erasuresIn(Path place) {
        return new ErasureFile(place.resolve(stem() + ".erasures"));
    }

    Path setAside(Instant now) {
        return database.withEnding(".replaced-" + now.toEpochMilli() + ".bak");
    }

    /** The very first waits until someone has played, so that it holds something. */
    private void takeIfDue(Reads reads, Instant now) throws IOException {
        Path today = folder.resolve(stem() + "-" + LocalDate.ofInstant(now, ZoneOffset.UTC) + ".db");
        if (days == 0 || Files.exists(today) || (newest().isEmpty() && reads.read(Store::servers, Servers::none))) {
            return;
        }
        erasuresIn(folder).include(List.of());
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
        Instant superseded = days == 0 ? now : newest().map(Backups::taken).orElse(Instant.MIN);
        Instant limit = Collections.min(List.of(superseded, now.minus(Duration.ofDays(daysKept()))));
        for (Path copy : Stream.concat(
                        Stream.of(folder, usualFolder(database))
                                .distinct()
                                .flatMap(place -> daily(place, sideFiles).stream()),
                        besideDatabase(sideFiles).stream())
                .toList()) {
            if (taken(copy).isBefore(limit)) {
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
