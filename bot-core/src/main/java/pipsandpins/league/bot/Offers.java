package pipsandpins.league.bot;

import java.util.ArrayList;
import java.util.List;
import pipsandpins.chat.Button;
import pipsandpins.store.Change;
import pipsandpins.text.Ids;

/** The buttons of one reply that stand for {@link Edit}s. */
final class Offers {
    private final OpenSeason league;
    private final List<Change> saving = new ArrayList<>();
    private String latest = "";

    Offers(OpenSeason league) {
        this.league = league;
    }

    Button button(String labelKey, Edit edit) {
        String id = Ids.fresh();
        latest = id;
        saving.add(Change.to(EditBook.PART, edits -> edits.add(league.call.server(), league.number(), id, edit)));
        return league.call.button(labelKey, Edits.NAME, id);
    }

    /** The id of the button made last. */
    String latest() {
        return latest;
    }

    Change saving() {
        return Change.all(saving);
    }
}
