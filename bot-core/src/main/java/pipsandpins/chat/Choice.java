package pipsandpins.chat;

import java.util.List;
import java.util.Optional;

/**
 * A choice among many: a select on Discord, compact buttons on Telegram, and numbers in a terminal. In a reply it is one
 * row of buttons, of any length, so a front end that knows nothing of it still offers every option.
 *
 * @param prompt stands for the options where they are folded away
 */
public record Choice(String prompt, List<Button> options) {
    /** Empty for a row of ordinary buttons. */
    public static Optional<Choice> in(List<Button> row) {
        return row.stream()
                .findFirst()
                .map(Button::choice)
                .filter(prompt -> !prompt.isEmpty())
                .map(prompt -> new Choice(prompt, row));
    }

    public List<Button> row() {
        return options.stream()
                .map(option -> new Button(
                        option.label(),
                        option.data(),
                        option.style(),
                        option.steadyLabel(),
                        option.icon(),
                        option.idle(),
                        prompt))
                .toList();
    }
}
