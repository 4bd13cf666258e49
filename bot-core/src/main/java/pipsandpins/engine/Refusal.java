package pipsandpins.engine;

import pipsandpins.chat.Text;
import pipsandpins.text.Words;

/** Ends a command with a private reason, having changed nothing. */
public final class Refusal extends RuntimeException {
    private final String key;
    private final transient Object[] values;

    public Refusal(String key, Object... values) {
        super(key, null, false, false);
        this.key = key;
        this.values = values.clone();
    }

    Text text(Words words) {
        return words.text(key, values);
    }
}
