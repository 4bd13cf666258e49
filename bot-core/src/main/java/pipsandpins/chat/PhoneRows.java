package pipsandpins.chat;

import java.util.ArrayList;
import java.util.List;

/** How many buttons fit side by side on a phone. Telegram gives a row's buttons equal widths, and cuts a longer label. */
public final class PhoneRows {
    private static final int MOST_IN_A_ROW = 4;
    private static final int COLUMNS = 34;

    private PhoneRows() {}

    public static boolean fit(List<Button> row) {
        return row.size() <= MOST_IN_A_ROW
                && row.stream().allMatch(button -> Monospace.width(button.steadyLabel()) * row.size() <= COLUMNS);
    }

    /** In their order, each row as full as it can be. */
    public static List<List<Button>> of(List<Button> buttons) {
        List<List<Button>> rows = new ArrayList<>();
        for (int first = 0, end; first < buttons.size(); first = end) {
            end = first + 1;
            while (end < buttons.size() && fit(buttons.subList(first, end + 1))) {
                end++;
            }
            rows.add(buttons.subList(first, end));
        }
        return rows;
    }
}
