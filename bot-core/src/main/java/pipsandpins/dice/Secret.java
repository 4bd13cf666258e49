package pipsandpins.dice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.random.RandomGenerator;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The 32 bytes that fix every die of one game before it starts. */
public record Secret(String hex) {
    private static final int BYTES = 32;
    private static final ThreadLocal<Signer> SIGNERS = ThreadLocal.withInitial(Signer::new);

    private static final int COMMITMENT_DIGITS = 16;
    /** The largest multiple of six that fits a byte; higher values would favour low faces. */
    private static final int UNBIASED = 252;

    public static Secret draw(RandomGenerator random) {
        byte[] bytes = new byte[BYTES];
        random.nextBytes(bytes);
        return new Secret(HexFormat.of().formatHex(bytes));
    }

    /** The start of the secret's SHA-256: safe to show while the game runs. */
    public String commitment() {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(bytes()), 0, COMMITMENT_DIGITS / 2);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }

    /** Die number {@code index}, counted from 0. */
    public Die die(int index) {
        return die(Integer.toString(index));
    }

    /** The die for this message: the first byte below 252 of its HMAC under the secret, modulo 6, plus 1. */
    public Die die(String message) {
        for (byte b : SIGNERS.get().hmac(this, message)) {
            int value = Byte.toUnsignedInt(b);
            if (value < UNBIASED) {
                return new Die(value % 6 + 1);
            }
        }
        throw new IllegalStateException("32 bytes of 252 or more in a row: a chance of 2^-192");
    }

    /** The HMAC of this message under the secret, in hex. */
    public String hash(String message) {
        return HexFormat.of().formatHex(SIGNERS.get().hmac(this, message));
    }

    /** Each thread keeps one, since finding the algorithm and giving it a key cost more than a die. */
    private static final class Signer {
        private final Mac mac;
        private String key = "";

        Signer() {
            try {
                mac = Mac.getInstance("HmacSHA256");
            } catch (GeneralSecurityException e) {
                throw new IllegalStateException("Every JDK has HmacSHA256", e);
            }
        }

        byte[] hmac(Secret secret, String message) {
            try {
                if (key.isEmpty() || !key.equals(secret.hex())) {
                    mac.init(new SecretKeySpec(secret.bytes(), "HmacSHA256"));
                    key = secret.hex();
                }
                return mac.doFinal(message.getBytes(UTF_8));
            } catch (InvalidKeyException e) {
                throw new IllegalStateException("HMAC takes any key", e);
            }
        }
    }

    private byte[] bytes() {
        return HexFormat.of().parseHex(hex);
    }

    @Override
    public String toString() {
        return "Secret[" + commitment() + "]";
    }
}
