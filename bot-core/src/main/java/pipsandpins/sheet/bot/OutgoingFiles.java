package pipsandpins.sheet.bot;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import pipsandpins.chat.Attachment;
import pipsandpins.engine.Refusal;

/** Files for a chat, which go into one zip as soon as they are too large or too many to send as they are. */
final class OutgoingFiles {
    /** Under the smaller of the platforms' limits for a message: Discord's 10 MiB and ten files. */
    private static final int MEGABYTES = 9;

    private static final int MOST = 10;

    private final Map<String, byte[]> loose = new LinkedHashMap<>();
    private final ByteArrayOutputStream zipped = new ByteArrayOutputStream();
    private final ZipOutputStream zip = new ZipOutputStream(zipped);

    void add(String name, byte[] bytes) {
        loose.put(name, bytes);
        if (zipped.size() > 0
                || loose.size() > MOST
                || loose.values().stream().mapToInt(file -> file.length).sum() > MEGABYTES << 20) {
            loose.forEach(this::compress);
            loose.clear();
        }
        if (zipped.size() > MEGABYTES << 20) {
            throw new Refusal("export.too-large", MEGABYTES);
        }
    }

    List<Attachment> finish(String zipName) {
        try {
            zip.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return loose.isEmpty()
                ? List.of(new Attachment(zipName, zipped::toByteArray))
                : loose.entrySet().stream()
                        .map(file -> new Attachment(file.getKey(), file::getValue))
                        .toList();
    }

    private void compress(String name, byte[] bytes) {
        try {
            zip.putNextEntry(new ZipEntry(name));
            zip.write(bytes);
            zip.closeEntry();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
