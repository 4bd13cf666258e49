package pipsandpins.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.sqlite.SQLiteJDBCLoader;

/** SQLite itself, which its driver unpacks into a folder and runs from there. */
final class NativeLibrary {
    private static final String FOLDER = "org.sqlite.tmpdir";

    private static boolean loaded;

    private NativeLibrary() {}

    /** Where the temporary folder is read-only or mounted noexec, it uses the database's own. */
    static synchronized void load(Path databaseFolder) {
        if (loaded) {
            return;
        }
        String temporary = System.getProperty(FOLDER, System.getProperty("java.io.tmpdir"));
        String problem =
                "SQLite cannot start: it must be unpacked into a folder where this user may write and run programs, and neither "
                        + temporary + " nor " + databaseFolder
                        + " would do. The database was not touched. Name such a folder with JAVA_OPTS=-D" + FOLDER
                        + "=FOLDER";
        if (!runsPrograms(temporary)) {
            if (!runsPrograms(databaseFolder.toString())) {
                throw new StorageException(problem);
            }
            System.setProperty(FOLDER, databaseFolder.toString());
        }
        try {
            loaded = SQLiteJDBCLoader.initialize();
        } catch (Exception | LinkageError e) {
            throw new StorageException(problem + ". Its driver says", e);
        }
    }

    private static boolean runsPrograms(String folder) {
        try {
            Path probe = Files.createTempFile(Path.of(folder), "pipsandpins", ".exe");
            try {
                return probe.toFile().setExecutable(true) && Files.isExecutable(probe);
            } finally {
                Files.delete(probe);
            }
        } catch (IOException | InvalidPathException e) {
            return false;
        }
    }
}
