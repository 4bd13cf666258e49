package pipsandpins.snyd.bot;

import pipsandpins.snyd.Bid;
import pipsandpins.text.Words;

/** Bids and chances in words. */
final class Wording {
    private Wording() {}

    /** Such as "3 fives". */
    static String bid(Bid bid, Words words) {
        return many(bid.count(), bid.face(), words);
    }

    static String many(int count, int face, Words words) {
        return words.plain("snyd.many." + face, count);
    }

    /** Such as "fives". */
    static String face(int face, Words words) {
        return words.plain("snyd.face." + face);
    }

    static double percent(double chance) {
        return 100 * chance;
    }
}
