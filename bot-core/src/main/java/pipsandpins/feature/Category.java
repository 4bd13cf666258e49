package pipsandpins.feature;

import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.engine.Settings;

/** What the setting {@code show} chooses among. Hidden commands still work. */
public record Category(String key) {
    public static final String SETTING = "show";

    /** As a feature's category it is shown everywhere, and as a server's choice it shows everything. */
    public static final Category ALL = new Category("all");

    public static Category of(Settings settings) {
        return settings.get(SETTING).map(Category::new).orElse(ALL);
    }

    public boolean shownIn(Call call) {
        Category wanted = of(call.settings());
        return equals(ALL) || wanted.equals(ALL) || equals(wanted);
    }

    /** The sentence {@code only-<category>.<key>} if there is one, and otherwise the sentence {@code <key>}. */
    public static Text text(Call call, String key) {
        return call.words()
                .text(call.words().wordingOf("only-" + of(call.settings()).key(), key));
    }
}
