package pipsandpins.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.IntStream;

/** Turns a file's bytes into text: UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252. */
public final class Encoding {
    private static final int SAMPLE = 400;

    private Encoding() {}

    public static String decode(byte[] bytes) throws BadSheet {
        String start = HexFormat.of().formatHex(bytes, 0, Math.min(4, bytes.length));
        // The second is an old .xls, or a workbook with a password.
        if (zipped(bytes) || start.equals("d0cf11e0")) {
            throw new BadSheet(BadSheet.Cause.WORKBOOK);
        }
        String text =
                utf16(bytes, start).map(charset -> new String(bytes, charset)).orElseGet(() -> eightBit(bytes));
        if (text.indexOf('\0') >= 0) {
            throw new BadSheet(BadSheet.Cause.NOT_TEXT);
        }
        return text.replace("\ufeff", "");
    }

    /** As .xlsx, .ods and .numbers files are. */
    static boolean zipped(byte[] bytes) {
        return HexFormat.of().formatHex(bytes, 0, Math.min(4, bytes.length)).equals("504b0304");
    }

    private static Optional<Charset> utf16(byte[] bytes, String start) {
        int sample = Math.min(SAMPLE, bytes.length);
        if (start.startsWith("fffe") || zeros(bytes, 1, sample) > sample / 4) {
            return Optional.of(StandardCharsets.UTF_16LE);
        }
        return start.startsWith("feff") || zeros(bytes, 0, sample) > sample / 4
                ? Optional.of(StandardCharsets.UTF_16BE)
                : Optional.empty();
    }

    private static long zeros(byte[] bytes, int parity, int sample) {
        return IntStream.range(0, sample)
                .filter(i -> i % 2 == parity && bytes[i] == 0)
                .count();
    }

    private static String eightBit(byte[] bytes) {
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }
}
