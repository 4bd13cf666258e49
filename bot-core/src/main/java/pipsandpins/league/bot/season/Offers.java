package pipsandpins.league.bot.season;

import java.util.ArrayList;
import java.util.List;
import pipsandpins.chat.Button;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.store.Change;
import pipsandpins.text.Ids;

/** The buttons of one reply that stand for {@link Edit}s. */
public final class Offers {
    /** The name of the command that their presses go to. */
    public static final String COMMAND = "edit";

    private final OpenSeason league;
    private final List<Change> saving = new ArrayList<>();
    private String latest = "";

    public Offers(OpenSeason league) {
        this.league = league;
    }

    public Button button(String labelKey, Edit edit) {
        return labelled(league.words.plain(labelKey), edit);
    }

    public Button labelled(String label, Edit edit) {
        String id = Ids.fresh();
        latest = id;
        saving.add(Change.to(EditBook.PART, edits -> edits.add(league.call.server(), league.number(), id, edit)));
        return ButtonData.button(label, COMMAND, id);
    }

    /** The id of the button made last. */
    public String latest() {
        return latest;
    }

    public Change saving() {
        return Change.all(saving);
    }

    public static Change dropping(Call call, String id) {
        return Change.to(EditBook.PART, edits -> edits.drop(call.server(), id));
    }
}
