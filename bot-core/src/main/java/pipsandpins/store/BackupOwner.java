package pipsandpins.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** A file among the backups that holds the path of the database that they are of. */
record BackupOwner(Path file) {
    /** That database, if it is still there and is another file than this one. */
    Optional<Path> otherThan(Location.Sqlite database) throws IOException {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }

        Path owner = Path.of(Files.readString(file));
        boolean same = Files.exists(database.file()) && Files.exists(owner) && Files.isSameFile(owner, database.file());
        return Optional.of(owner).filter(path -> Files.isRegularFile(path) && !same);
    }

    void become(Location.Sqlite database) throws IOException {
        SqliteFile.create(file);
        Files.writeString(file, database.file().toAbsolutePath().toString());
    }
}
