package pipsandpins.feature;

import java.util.Locale;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.engine.Settings;
import pipsandpins.text.Words;

/** The setting {@code show}: whether a server is shown dice, bowling or both. Hidden commands still work. */
public enum Interest {
    ALL,
    DICE,
    BOWLING;

    public static final String SETTING = "show";

    public static Interest of(Settings settings) {
        return settings.get(SETTING)
                .map(value -> valueOf(value.toUpperCase(Locale.ROOT)))
                .orElse(ALL);
    }

    /** What is of interest to all is shown everywhere. */
    public boolean shownIn(Call call) {
        Interest wanted = of(call.settings());
        return this == ALL || wanted == ALL || wanted == this;
    }

    /** The sentence {@code only-<interest>.<key>} if there is one, and otherwise the sentence {@code <key>}. */
    public static Text text(Call call, String key) {
        return call.words().text(call.words().wordingOf("only-" + Words.key(of(call.settings())), key));
    }
}
