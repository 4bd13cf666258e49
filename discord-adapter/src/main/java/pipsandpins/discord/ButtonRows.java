package pipsandpins.discord;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.actionrow.ActionRowChildComponent;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.selections.SelectOption;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.entities.emoji.Emoji;
import pipsandpins.chat.Button;
import pipsandpins.chat.Choice;
import pipsandpins.chat.Icon;
import pipsandpins.chat.Text;

/** A reply's buttons as Discord's rows, within its limits. */
record ButtonRows(List<List<Button>> rows) {
    private static final int MOST_IN_A_ROW = 5;
    private static final int LONGEST_LABEL = 80;
    private static final int LONGEST_DATA = 100;
    private static final int MOST_OPTIONS = 25;

    /** Starts the id of a select. Its options carry the buttons' data. */
    private static final String SELECT = "choice ";

    /** Leaves out a button whose data Discord would refuse: too long, or the same as an earlier one's. */
    static ButtonRows of(List<List<Button>> wanted) {
        Set<String> seen = new HashSet<>();
        List<List<Button>> rows = new ArrayList<>();
        for (List<Button> row : wanted) {
            List<Button> sound = new ArrayList<>(row);
            sound.removeIf(button -> button.data().isBlank()
                    || button.data().startsWith(SELECT)
                    || button.data().length() > LONGEST_DATA
                    || !seen.add(button.data()));
            rows.addAll(Button.rows(sound, Choice.in(sound).isPresent() ? MOST_OPTIONS : MOST_IN_A_ROW));
        }
        return new ButtonRows(rows);
    }

    /** A row counts as one, and so does each button or select in it. */
    int components() {
        return rows.stream()
                .mapToInt(row -> 1 + (Choice.in(row).isPresent() ? 1 : row.size()))
                .sum();
    }

    /** In at most this many components: as they are, or else the selects first and the buttons in full rows, as far as they go. */
    ButtonRows within(int most) {
        if (components() <= most) {
            return this;
        }
        List<List<Button>> kept = new ArrayList<>(rows.stream()
                .filter(row -> Choice.in(row).isPresent())
                .limit(most / 2)
                .toList());
        int room = most - 2 * kept.size();
        int rowsUsed = (room + MOST_IN_A_ROW) / (MOST_IN_A_ROW + 1);
        kept.addAll(Button.rows(
                rows.stream()
                        .flatMap(List::stream)
                        .filter(button -> button.choice().isEmpty())
                        .limit(room - rowsUsed)
                        .toList(),
                MOST_IN_A_ROW));
        return new ButtonRows(kept);
    }

    List<ActionRow> actionRows(Emojis emojis) {
        return IntStream.range(0, rows.size())
                .mapToObj(index -> Choice.in(rows.get(index))
                        .map(choice -> ActionRow.of(select(SELECT + index, choice)))
                        .orElseGet(() -> ActionRow.of(rows.get(index).stream()
                                .map(button -> converted(button, emojis))
                                .toList())))
                .toList();
    }

    private static StringSelectMenu select(String id, Choice choice) {
        return StringSelectMenu.create(id)
                .setPlaceholder(label(choice.prompt()))
                .addOptions(choice.options().stream()
                        .map(option -> SelectOption.of(label(option.label()), option.data()))
                        .toList())
                .build();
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
