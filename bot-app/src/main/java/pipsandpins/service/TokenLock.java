package pipsandpins.service;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import pipsandpins.commands.Ids;
import pipsandpins.store.StorageException;

/** Keeps a second process from serving the same token from the same SQLite file. The system frees it at any exit. */
final class TokenLock {
    private TokenLock() {}

    static Closeable take(Path database, Connector connector) {
        Path file = Path.of(database + "." + Ids.of(connector.token().text()).substring(0, 6) + ".lock");
        try {
            FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (channel.tryLock() != null) {
                return channel;
            }
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + file + ". Let this user write to its folder", e);
        }
        throw new StorageException("another process is already running this " + connector.name() + " bot on " + database
                + ". Stop it first.");
    }
}
