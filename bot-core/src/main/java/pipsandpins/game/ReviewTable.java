package pipsandpins.game;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.function.IntFunction;
import org.apiguardian.api.API;
import pipsandpins.chat.Block;
import pipsandpins.chat.TextTable;

/** Each player's luck, beside a figure for their skill where the game has one. */
@API(status = INTERNAL)
public final class ReviewTable {
    private ReviewTable() {}

    public static Block luckOnly(Scene scene) {
        return of(scene, "", seat -> "");
    }

    public static Block of(Scene scene, String skillHeading, IntFunction<String> skill) {
        TextTable.Builder table = TextTable.aligned("<>>");
        table.head(List.of("", skillHeading, scene.words().plain("review.luck")));
        for (int seat : scene.table().play().scores().playing()) {
            table.row(List.of(
                    scene.names().cell(seat),
                    skill.apply(seat),
                    scene.words().signed(scene.table().seats().get(seat).luck())));
        }
        return table.build();
    }
}
