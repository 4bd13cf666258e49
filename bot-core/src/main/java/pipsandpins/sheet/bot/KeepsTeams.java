package pipsandpins.sheet.bot;

import java.util.List;
import java.util.function.UnaryOperator;
import pipsandpins.chat.Block;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;
import pipsandpins.sheet.Export;
import pipsandpins.sheet.TeamRow;
import pipsandpins.store.Change;

/** A feature that keeps teams' sheets, and so has a part in imports and exports. */
public interface KeepsTeams {
    /** The tables of the latest season, and those of all the others. */
    record Exported(List<Export.Table> current, List<Export.Table> earlier) {
        public static final Exported NOTHING = new Exported(List.of(), List.of());
    }

    /** With each player under the name that the export gives them. */
    Exported exported(Call call, UnaryOperator<String> names);

    /**
     * What {@link #enter} would do.
     *
     * @param blocks none if it has all of the rows already
     * @param correcting whether it would replace a sheet that it has
     */
    record Preview(List<Block> blocks, boolean correcting) {
        public static final Preview NOTHING = new Preview(List.of(), false);
    }

    /** Throws a {@link Refusal} if it cannot take these rows. */
    Preview preview(Call call, List<TeamRow> rows);

    /** Saves all of them with the other change, and takes over those of their games that the statistics have already. */
    Reply enter(Call call, String importId, List<TeamRow> rows, Change more);

    /** Takes back what {@link #enter} did. It throws a {@link Refusal} if the season has changed since. */
    Change undoing(Call call, String importId);
}
