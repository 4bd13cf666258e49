package pipsandpins.table.bot.game;

import java.util.List;
import java.util.function.IntFunction;
import pipsandpins.chat.Block;
import pipsandpins.chat.TextTable;

/** Each player's luck, beside a figure for their skill where the game has one. */
public final class ReviewTable {
    private ReviewTable() {}

    public static Block luckOnly(ShownTable shown) {
        return of(shown, "", seat -> "");
    }

    public static Block of(ShownTable shown, String skillHeading, IntFunction<String> skill) {
        TextTable.Builder table = TextTable.aligned("<>>");
        table.head(List.of("", skillHeading, shown.words().plain("review.luck")));
        for (int seat : shown.table().play().scores().playing()) {
            table.row(List.of(
                    shown.names().cell(seat),
                    skill.apply(seat),
                    shown.words().signed(shown.table().seats().get(seat).luck())));
        }
        return table.build();
    }
}
