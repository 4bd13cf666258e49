package pipsandpins.feature;

import java.util.function.IntSupplier;
import pipsandpins.chat.Text;
import pipsandpins.text.Words;

/** The line that announces a record. A first result beats nothing, so it is no news. */
public final class NewRecord {
    private NewRecord() {}

    /** Higher is better, and a best of 0 is none. */
    public static Text line(Words words, String name, int value, int personalBest, IntSupplier serverBest, Text what) {
        if (value <= personalBest) {
            return Text.EMPTY;
        }
        int server = serverBest.getAsInt();
        int toBeat = value > server ? server : personalBest;
        return toBeat > 0 ? words.text(value > server ? "record.server" : "record.personal", name, what) : Text.EMPTY;
    }
}
