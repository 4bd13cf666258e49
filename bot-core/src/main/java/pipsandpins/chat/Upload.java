package pipsandpins.chat;

import java.io.IOException;
import java.io.InputStream;

/** A file that a user sent. Nothing is downloaded until {@code source} is opened. */
public record Upload(String name, long size, Source source) {
    @FunctionalInterface
    public interface Source {
        InputStream open() throws IOException;
    }
}
