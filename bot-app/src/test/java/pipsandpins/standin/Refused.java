package pipsandpins.standin;

/** A request that the real service would refuse as the bot's own fault. */
final class Refused extends RuntimeException {
    Refused(String why) {
        super(why);
    }

    static void unless(boolean sound, String why) {
        if (!sound) {
            throw new Refused(why);
        }
    }

    static void unlessLength(String text, int least, int most, String what) {
        int length = text.codePointCount(0, text.length());
        unless(length >= least && length <= most, what + " has " + length + " characters");
    }
}
