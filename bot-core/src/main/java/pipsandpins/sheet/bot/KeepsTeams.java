package pipsandpins.sheet.bot;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import pipsandpins.bowling.bot.records.GivesHandicaps;
import pipsandpins.chat.Block;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Server;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.sheet.Export;
import pipsandpins.sheet.LeagueFile;
import pipsandpins.sheet.merge.SheetLine;
import pipsandpins.store.Change;

/** A feature that keeps teams' sheets, and so has a part in imports and exports. */
public interface KeepsTeams extends GivesHandicaps {
    /** The tables of the latest season, those of all the others, and why any season is missing. */
    record Exported(List<Export.Table> current, List<Export.Table> earlier, List<Text> faults) {
        public static final Exported NOTHING = new Exported(List.of(), List.of(), List.of());
    }

    /** What tells the league as it was before a change from the league after it. */
    record Stamps(String before, String after) {}

    /** What entering a file's rows takes. Nothing of it is saved until an import does so. */
    interface Plan {
        List<Block> preview();

        /** The entries that its rows are written under. */
        List<String> arriving();

        /** Those that they replace. */
        List<String> leaving();

        /** Those on the sheets that it replaces. */
        Set<String> formerBowlers();

        /** Its own rows, a short write each. */
        List<Change> pieces();

        List<SheetLine> lines();

        Collection<User> bowlers();

        /** The members that names were taken for, by the id that each name would have as a guest. */
        Map<String, String> aliases();

        Stamps stamps();

        /** The answer once it is saved. */
        Reply entered();
    }

    /** With each player under the name that the export gives them. */
    Exported exported(Call call, UnaryOperator<String> names);

    /** Empty if it has all of the rows already. It throws a {@link Refusal} if it cannot take them. */
    Optional<Plan> plan(Call call, LeagueFile file);

    /** For the write that shows a plan or takes it back. It throws {@link Conflict} if the league has changed meanwhile. */
    Change restamping(Server server, Stamps stamps);

    String stamp(Call call);
}
