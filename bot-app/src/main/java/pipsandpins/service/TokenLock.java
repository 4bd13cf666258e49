package pipsandpins.service;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import pipsandpins.config.Value;
import pipsandpins.store.StorageException;
import pipsandpins.text.Ids;

/** Keeps a second process from serving the same token from the same SQLite file. The system frees it at any exit. */
final class TokenLock {
    private TokenLock() {}

    static Closeable take(Path database, Value token) {
        Path file = Path.of(database + "." + Ids.of(token.text()).substring(0, 6) + ".lock");
        try {
            Path folder = requireNonNull(file.getParent());
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (channel.tryLock() != null) {
                return channel;
            }
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + file + ". Let this user write to its folder", e);
        }
        throw new StorageException("another process is already running on " + database + " with the token from "
                + token.origin() + ". Stop it first.");
    }
}
