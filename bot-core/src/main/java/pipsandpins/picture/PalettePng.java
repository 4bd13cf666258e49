package pipsandpins.picture;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/**
 * Writes a picture of few colours as a PNG with a palette. Every game ends in a picture, and ImageIO takes six times as
 * long over one, for a larger file.
 */
final class PalettePng {
    private static final byte[] SIGNATURE = HexFormat.of().parseHex("89504e470d0a1a0a");
    /** Eight bits a pixel from a palette, with the standard compression and filters, and not interlaced. */
    private static final byte[] KIND = {8, 3, 0, 0, 0};

    private static final int MOST_COLOURS = 256;

    private final int[] palette = new int[MOST_COLOURS];
    /** By the top four bits of red, green and blue: the place in the palette, counted from 1. */
    private final short[] places = new short[1 << 12];

    private int size;

    /**
     * Colours that share the top four bits of red, green and blue get one palette entry, the first seen. The
     * {@code exact} colours are entered first, so that no anti-aliased shade takes their entry.
     */
    PalettePng(Collection<Integer> exact) {
        exact.forEach(this::place);
    }

    /** The pixels are 0xRRGGBB, row by row. */
    byte[] write(int[] pixels, int width, int height) {
        ByteArrayOutputStream rows = new ByteArrayOutputStream();
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (DataOutputStream out = new DataOutputStream(file)) {
            try (DeflaterOutputStream packing = new DeflaterOutputStream(rows, deflater, 1 << 14)) {
                // A row starts with its filter, and 0 is none.
                byte[] row = new byte[1 + width];
                for (int y = 0; y < height; y++) {
                    fill(row, pixels, y * width);
                    packing.write(row);
                }
            }
            out.write(SIGNATURE);
            chunk(
                    out,
                    "IHDR",
                    ByteBuffer.allocate(13)
                            .putInt(width)
                            .putInt(height)
                            .put(KIND)
                            .array());
            chunk(out, "PLTE", colours());
            chunk(out, "IDAT", rows.toByteArray());
            chunk(out, "IEND", new byte[0]);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
        return file.toByteArray();
    }

    private void fill(byte[] row, int[] pixels, int start) {
        int end = start + row.length - 1;
        for (int at = start; at < end; ) {
            // Rows are mostly runs of one colour. Comparing a row with itself, one pixel on, finds the end of a run
            // fast.
            int change = Arrays.mismatch(pixels, at, end - 1, pixels, at + 1, end);
            int next = change < 0 ? end : at + change + 1;
            Arrays.fill(row, 1 + at - start, 1 + next - start, (byte) place(pixels[at]));
            at = next;
        }
    }

    private int place(int colour) {
        int shade = ((colour >> 12) & 0xf00) | ((colour >> 8) & 0xf0) | ((colour >> 4) & 0xf);
        if (places[shade] == 0 && size < MOST_COLOURS) {
            palette[size++] = colour;
            places[shade] = (short) size;
        } else if (places[shade] == 0) {
            places[shade] = (short) (1 + nearest(colour));
        }
        return places[shade] - 1;
    }

    private int nearest(int colour) {
        int nearest = 0;
        for (int place = 1; place < size; place++) {
            nearest = distance(palette[place], colour) < distance(palette[nearest], colour) ? place : nearest;
        }
        return nearest;
    }

    private static int distance(int a, int b) {
        int sum = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            sum += Math.abs(((a >> shift) & 0xff) - ((b >> shift) & 0xff));
        }
        return sum;
    }

    private byte[] colours() {
        ByteBuffer colours = ByteBuffer.allocate(3 * size);
        Arrays.stream(palette, 0, size)
                .forEach(colour -> colours.put((byte) (colour >> 16)).putShort((short) colour));
        return colours.array();
    }

    private static void chunk(DataOutputStream out, String name, byte[] content) throws IOException {
        CRC32 check = new CRC32();
        check.update(name.getBytes(US_ASCII));
        check.update(content);
        out.writeInt(content.length);
        out.writeBytes(name);
        out.write(content);
        out.writeInt((int) check.getValue());
    }
}
