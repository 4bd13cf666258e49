package pipsandpins.sheet.bot;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import pipsandpins.chat.Attachment;
import pipsandpins.engine.Refusal;

/** A file for a chat, which turns into a zip as soon as it is too large to send as it is. */
final class OutgoingFile extends OutputStream {
    /** Under the smaller of the platforms' upload limits, Discord's 10 MiB. */
    private static final int MEGABYTES = 9;

    private final String name;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private OutputStream out = bytes;

    OutgoingFile(String name) {
        this.name = name;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] more, int offset, int length) throws IOException {
        out.write(more, offset, length);
        if (bytes.size() <= MEGABYTES << 20) {
            return;
        }
        if (out instanceof ZipOutputStream) {
            throw new Refusal("export.too-large", MEGABYTES);
        }
        byte[] soFar = bytes.toByteArray();
        bytes.reset();
        ZipOutputStream zip = new ZipOutputStream(bytes);
        zip.putNextEntry(new ZipEntry(name));
        zip.write(soFar);
        out = zip;
    }

    Attachment finish() {
        try {
            out.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Attachment(out instanceof ZipOutputStream ? name + ".zip" : name, bytes::toByteArray);
    }
}
