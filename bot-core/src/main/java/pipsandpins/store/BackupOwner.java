package pipsandpins.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/** A file among the backups that says which database they are of. Its path is relative, so that the two can be moved together. */
record BackupOwner(Path folder, String name) {
    /** The database that is named, unless it is this one or no bot has opened one there. */
    Optional<Location.Sqlite> otherThan(Location.Sqlite database) throws IOException {
        if (!Files.isRegularFile(file())) {
            return Optional.empty();
        }

        Location.Sqlite owner = new Location.Sqlite(
                folder.toRealPath().resolve(Files.readString(file())).normalize());
        return owner.file().equals(real(database))
                ? Optional.empty()
                : Optional.of(owner).filter(Locks::everOpened);
    }

    void become(Location.Sqlite database) throws IOException {
        Path from = folder.toRealPath();
        Path to = real(database);
        SqliteFile.create(file());
        // On Windows no relative path leads to another drive.
        Files.writeString(file(), (Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to).toString());
    }

    Path file() {
        return folder.resolve(name + ".owner");
    }

    /** With the links in its folder's path followed. The file itself may be gone. */
    private static Path real(Location.Sqlite database) throws IOException {
        return Files.exists(database.folder())
                ? database.folder().toRealPath().resolve(database.name())
                : database.file();
    }
}
