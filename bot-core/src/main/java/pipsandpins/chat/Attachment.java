package pipsandpins.chat;

import java.util.function.Supplier;

/** A file in a reply. Its bytes are made when asked for, so a waiting picture takes no memory. */
public record Attachment(String name, Supplier<byte[]> bytes) {
    public boolean picture() {
        return name.endsWith(".png");
    }
}
