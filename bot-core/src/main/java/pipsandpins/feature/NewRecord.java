package pipsandpins.feature;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.function.IntSupplier;
import org.apiguardian.api.API;
import pipsandpins.chat.Text;
import pipsandpins.text.Words;

/** The line that announces a record. A first result beats nothing, so it is no news. */
@API(status = INTERNAL)
public final class NewRecord {
    private NewRecord() {}

    /** Higher is better, and a best of 0 is none. */
    public static Text line(Words words, String name, int value, int serverBest, IntSupplier personalBest, Text what) {
        int toBeat = value > serverBest ? serverBest : personalBest.getAsInt();
        return toBeat > 0 && value > toBeat
                ? words.text(value > serverBest ? "record.server" : "record.personal", name, what)
                : Text.EMPTY;
    }
}
