package pipsandpins.table.bot.game;

import java.util.List;
import java.util.function.IntFunction;
import pipsandpins.chat.Block;
import pipsandpins.chat.TextTable;

/** Each player's luck, beside a figure for their skill where the game has one. */
public final class ReviewTable {
    /** Less would be shown as 0.0. */
    private static final double LEAST_LUCK = 0.05;

    private ReviewTable() {}

    public static Block luckOnly(ShownTable shown) {
        return of(shown, "", seat -> "");
    }

    public static Block of(ShownTable shown, String skillHeading, IntFunction<String> skill) {
        TextTable.Builder table = TextTable.aligned("<>>");
        table.head(List.of("", skillHeading, shown.words().plain("review.luck")));
        for (int seat : shown.table().play().scores().playing()) {
            double luck = shown.table().seats().get(seat).luck();
            table.row(List.of(
                    shown.names().cell(seat),
                    skill.apply(seat),
                    worthTelling(luck) ? shown.words().signed(luck) : ""));
        }
        return table.build();
    }

    public static boolean worthTelling(double luck) {
        return Math.abs(luck) >= LEAST_LUCK;
    }
}
