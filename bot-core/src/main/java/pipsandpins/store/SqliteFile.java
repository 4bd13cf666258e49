package pipsandpins.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/** Looks after a SQLite file: who may read it, whether it is sound, and copies of it. */
final class SqliteFile {
    /** Short enough that a player hears "not saved" before giving up. */
    static final int BUSY_MILLIS = 2500;

    private SqliteFile() {}

    static Properties connectionSettings() {
        SQLiteConfig config = new SQLiteConfig();
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.setBusyTimeout(BUSY_MILLIS);
        config.setGetGeneratedKeys(false);
        config.enforceForeignKeys(true);

        config.setTempStore(SQLiteConfig.TempStore.MEMORY);
        // Erased names must not linger in free pages.
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        return config.toProperties();
    }

    /** Makes sure that the file exists, for its owner alone. SQLite gives its side files the same mode. */
    static void create(Path file) {
        requireWritable(file);
        try {
            FileUtils.createParentDirectories(file.toFile());
            if (file.toFile().createNewFile() || Files.size(file) == 0) {
                keepPrivate(file);
            }
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    static void keepPrivate(Path file) {
        try {
            if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot make " + file + " private. Run the bot as the file's owner", e);
        }
    }

    /** A connection that cannot change the file, so that one which is refused stays as it was. */
    static Connection inspect(Location.Sqlite location) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(true);
        config.setBusyTimeout(BUSY_MILLIS);
        return config.createConnection(location.url());
    }

    static void requireSound(Location.Sqlite location) {
        NativeLibrary.load(location.folder());
        try (Connection connection = inspect(location);
                Statement statement = connection.createStatement();
                ResultSet verdict = statement.executeQuery("PRAGMA quick_check(1)")) {
            if (!verdict.next() || !verdict.getString(1).equals("ok")) {
                throw new SQLException("its pages do not add up", null, SQLiteErrorCode.SQLITE_CORRUPT.code);
            }
        } catch (SQLException e) {
            // The lowest byte is the kind of error, and the rest is detail.
            throw new StorageException(
                    location
                            + switch (SQLiteErrorCode.getErrorCode(e.getErrorCode() & 0xff)) {
                                case SQLITE_BUSY, SQLITE_LOCKED ->
                                    " is locked by another program. Close that program and start again";
                                case SQLITE_CORRUPT, SQLITE_NOTADB ->
                                    " is damaged or is not a database, and was left untouched. Restore a backup or choose another file. SQLite says";
                                default ->
                                    " could not be opened, and was left untouched. Check the disk, and that this user may use the file and its -wal and -shm files. SQLite says";
                            },
                    e);
        }
    }

    /** A consistent copy, even while another process writes. It gets its name only once it is whole. */
    static void copy(Location.Sqlite location, Path target) {
        Path partial = target.resolveSibling(target.getFileName() + ".partial");
        try {
            Files.deleteIfExists(partial);
            create(partial);
            try (Connection connection = inspect(location);
                    PreparedStatement vacuum = connection.prepareStatement("VACUUM INTO ?")) {
                vacuum.setString(1, partial.toString());
                vacuum.execute();
                try (FileChannel written = FileChannel.open(partial, StandardOpenOption.WRITE)) {
                    written.force(true);
                }
                Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException | SQLException e) {
            throw new StorageException("Could not copy " + location + " to " + target, e);
        }
    }

    /** Whether this user could make a file in that folder, which need not exist yet. */
    static boolean mayWriteIn(Path folder) {
        Path existing = nearestExisting(folder);
        return Files.isDirectory(existing) && Files.isWritable(existing);
    }

    /** The path itself, or else the closest folder above it that exists. */
    static Path nearestExisting(Path path) {
        Path parent = path.getParent();
        return parent == null || Files.exists(path) ? path : nearestExisting(parent);
    }

    /** The files in a folder whose whole names match. None if it cannot be listed. */
    static List<Path> named(Path folder, String pattern) {
        return Stream.ofNullable(folder.toFile().list())
                .flatMap(Stream::of)
                .filter(Pattern.compile(pattern).asMatchPredicate())
                .sorted()
                .map(folder::resolve)
                .toList();
    }

    static void requireWritable(Path file) {
        if (!mayWriteIn(requireNonNull(file.getParent()))
                || (Files.exists(file) && !(Files.isRegularFile(file) && Files.isWritable(file)))) {
            throw unwritable(file, new AccessDeniedException(file.toString()));
        }
    }

    /** SQLite would use the system's temporary folder, which may be off the encrypted volume. It holds for the whole process. */
    static void keepTemporaryFilesBeside(Location.Sqlite location) {
        try (Connection connection = inspect(location);
                Statement statement = connection.createStatement()) {
            statement.execute("PRAGMA temp_store_directory = '"
                    + location.folder().toString().replace("'", "''") + "'");
        } catch (SQLException e) {
            throw new StorageException("Cannot keep temporary files in " + location.folder(), e);
        }
    }

    private static UncheckedIOException unwritable(Path file, IOException cause) {
        return new UncheckedIOException(
                "cannot write " + file + ". Choose a file in a folder that this user may write to", cause);
    }
}
