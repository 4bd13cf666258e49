package pipsandpins.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import pipsandpins.chat.Button;
import pipsandpins.chat.Text;
import pipsandpins.text.Words;

/** Ends a command with a private reason, having changed nothing. */
public final class Refusal extends RuntimeException {
    /** A button that sends the same command again with these options changed. */
    public record Choice(String label, Map<String, String> options) {}

    private final String key;
    private final transient Object[] values;
    private final transient List<Choice> choices;
    private final transient Optional<Button> wayOn;

    public Refusal(String key, Object... values) {
        this(List.of(), Optional.empty(), key, values.clone());
    }

    private Refusal(List<Choice> choices, Optional<Button> wayOn, String key, Object[] values) {
        super(key, null, false, false);
        this.key = key;
        this.values = values;
        this.choices = choices;
        this.wayOn = wayOn;
    }

    /** Makes it a question. The reason must still say what to type, since buttons expire. */
    public Refusal offering(List<Choice> answers) {
        return new Refusal(answers, wayOn, key, values);
    }

    /** With a button for what the caller can do instead. */
    public Refusal leadingTo(Button instead) {
        return new Refusal(choices, Optional.of(instead), key, values);
    }

    Optional<Button> wayOn() {
        return wayOn;
    }

    List<Choice> choices() {
        return choices;
    }

    /** The reason, for a reply that goes on without what was refused. */
    public Text text(Words words) {
        return words.text(key, values);
    }
}
