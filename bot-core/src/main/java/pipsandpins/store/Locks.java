package pipsandpins.store;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/** Locks on files beside a SQLite database, by which processes know of each other. The system frees them at any exit. */
public final class Locks {
    private Locks() {}

    /** Empty if someone else holds it. */
    public static Optional<Closeable> take(Location.Sqlite database, String name) {
        return take(file(database, name), false);
    }

    /** Held by everyone who has the database open. */
    static Closeable share(Location.Sqlite database) {
        return take(file(database, "open"), true)
                .orElseThrow(
                        () -> new StorageException(database + " is being restored. Start again once that is done."));
    }

    /** Keeps every other process away, also one that holds only a token's lock. */
    static Closeable takeAll(Location.Sqlite database) throws IOException {
        SqliteFile.create(file(database, "open"));
        List<Closeable> held = new ArrayList<>();
        Closeable all = () -> IOUtils.close(held.toArray(Closeable[]::new));
        for (Path file : SqliteFile.named(database.folder(), Pattern.quote(database.name()) + "\\.\\w+\\.lock")) {
            Optional<Closeable> lock = take(file, false);
            if (lock.isEmpty()) {
                all.close();
                throw new StorageException(
                        "the bot is running on " + database + ", so nothing was restored. Stop it first.");
            }
            held.add(lock.get());
        }
        return all;
    }

    private static Path file(Location.Sqlite database, String name) {
        return database.withEnding("." + name + ".lock");
    }

    private static Optional<Closeable> take(Path file, boolean shared) {
        SqliteFile.create(file);
        try {
            FileChannel channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE);
            if (locks(channel, shared)) {
                return Optional.of(channel);
            }
            channel.close();
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot lock " + file + ". Keep the database on a local disk", e);
        }
    }

    private static boolean locks(FileChannel channel, boolean shared) throws IOException {
        try {
            return channel.tryLock(0, Long.MAX_VALUE, shared) != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return shared;
        }
    }
}
