package pipsandpins.discord;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.actionrow.ActionRowChildComponent;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.entities.emoji.Emoji;
import pipsandpins.chat.Button;
import pipsandpins.chat.Icon;
import pipsandpins.chat.Text;

/** A reply's buttons as Discord's rows, within its limits. */
record ButtonRows(List<List<Button>> rows) {
    private static final int MOST_IN_A_ROW = 5;
    private static final int LONGEST_LABEL = 80;
    private static final int LONGEST_DATA = 100;

    /** Leaves out a button whose data Discord would refuse: too long, or the same as an earlier one's. */
    static ButtonRows of(List<List<Button>> wanted) {
        Set<String> seen = new HashSet<>();
        List<List<Button>> rows = new ArrayList<>();
        for (List<Button> row : wanted) {
            List<Button> sound = new ArrayList<>(row);
            sound.removeIf(button ->
                    button.data().isBlank() || button.data().length() > LONGEST_DATA || !seen.add(button.data()));
            rows.addAll(Button.rows(sound, MOST_IN_A_ROW));
        }
        return new ButtonRows(rows);
    }

    /** Each row and each button counts as one. */
    int components() {
        return rows.stream().mapToInt(row -> 1 + row.size()).sum();
    }

    /** In at most this many components: as they are, or else in full rows, or else without the last. */
    ButtonRows within(int most) {
        if (components() <= most) {
            return this;
        }
        int rowsUsed = (most + MOST_IN_A_ROW) / (MOST_IN_A_ROW + 1);
        return new ButtonRows(Button.rows(
                rows.stream().flatMap(List::stream).limit(most - rowsUsed).toList(), MOST_IN_A_ROW));
    }

    List<ActionRow> actionRows(Emojis emojis) {
        return rows.stream()
                .map(row -> ActionRow.of(
                        row.stream().map(button -> converted(button, emojis)).toList()))
                .toList();
    }

    private static ActionRowChildComponent converted(Button button, Emojis emojis) {
        ButtonStyle style = switch (button.style()) {
            case PLAIN -> ButtonStyle.SECONDARY;
            case MAIN -> ButtonStyle.PRIMARY;
            case DANGER -> ButtonStyle.DANGER;
            case GOOD -> ButtonStyle.SUCCESS;
        };
        Emoji emoji = button.icon().flatMap(emojis::of).orElse(null);
        String label = emoji == null ? label(button.icon().map(Icon::emoji).orElse(button.label())) : null;
        return net.dv8tion.jda.api.components.buttons.Button.of(style, button.data(), label, emoji)
                .withDisabled(button.idle());
    }

    private static String label(String wanted) {
        return wanted.isBlank()
                ? "…"
                : Text.plain(wanted.strip())
                        .fit(LONGEST_LABEL, span -> span.text().length())
                        .toString();
    }
}
