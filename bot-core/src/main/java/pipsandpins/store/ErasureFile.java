package pipsandpins.store;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The {@link Erasures} as lines of a file beside the backups, which outlives the database. Lines are only added. */
record ErasureFile(Path file) {
    Set<String> entries() throws IOException {
        return Files.exists(file)
                ? Files.readAllLines(file).stream()
                        .map(String::strip)
                        .filter(line -> !line.isEmpty())
                        .collect(Collectors.toSet())
                : Set.of();
    }

    /** Each line starts with its line break, so that one which a power cut has shortened cannot spoil the next. */
    void include(List<String> entries) throws IOException {
        SqliteFile.create(file);
        Set<String> known = entries();
        Files.writeString(
                file,
                entries.stream()
                        .filter(entry -> !known.contains(entry))
                        .map(entry -> "\n" + entry)
                        .collect(joining()),
                StandardOpenOption.APPEND,
                StandardOpenOption.SYNC);
    }
}
