package pipsandpins.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/** Short random names for games and imports. They are no secret; they only have to differ. */
public final class Ids {
    private Ids() {}

    public static String fresh() {
        return Long.toUnsignedString(ThreadLocalRandom.current().nextLong(), Character.MAX_RADIX);
    }
    /** Always the same for the same text. */
    public static String of(String text) {
        return Long.toUnsignedString(
                UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).getMostSignificantBits(), Character.MAX_RADIX);
    }
}
