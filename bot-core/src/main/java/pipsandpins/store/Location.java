package pipsandpins.store;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;

/** Where the data lives, and the little that differs between the two kinds of database. */
public sealed interface Location {
    /** A path, a {@code jdbc:sqlite:} URL or a {@code jdbc:postgresql:} URL. */
    static Location of(String setting) {
        if (setting.startsWith("jdbc:postgresql:")) {
            try {
                // The driver accepts only a URL that it can read.
                DriverManager.getDriver(setting);
            } catch (SQLException e) {
                throw new IllegalArgumentException("Not a PostgreSQL URL", e);
            }
            return new Postgres(setting);
        }
        String path = setting.replaceFirst("^jdbc:sqlite:(file:)?", "");
        if (path.startsWith("jdbc:")
                || path.contains("://")
                || path.contains("?")
                || path.startsWith(":")
                || path.isBlank()) {
            throw new IllegalArgumentException("Neither a path nor a PostgreSQL URL");
        }
        return new Sqlite(Path.of(path).toAbsolutePath().normalize());
    }

    String url();

    record Sqlite(Path file) implements Location {
        public Path folder() {
            return requireNonNull(file.getParent());
        }

        String name() {
            return String.valueOf(file.getFileName());
        }

        /** A file beside it, with this added to its name. */
        Path withEnding(String ending) {
            return Path.of(file + ending);
        }

        @Override
        public String url() {
            return "jdbc:sqlite:" + file.toUri();
        }

        @Override
        public String toString() {
            return file.toString();
        }
    }

    record Postgres(String url) implements Location {
        /** Leaves out the parameters, which may hold a password. */
        @Override
        public String toString() {
            return url.replaceFirst("\\?.*", "").replaceFirst("//.*@", "//");
        }
    }
}
