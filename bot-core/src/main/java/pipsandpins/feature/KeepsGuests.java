package pipsandpins.feature;

import java.util.Optional;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.store.Change;

/** A feature that holds guests outside its tables' {@code player} columns. */
public interface KeepsGuests extends Feature {

    /**
     * Gives a guest's place in this one server to the heir, or with none to nobody. It may
     * throw a {@link Refusal}.
     */
    Change handOver(Call call, User guest, Optional<User> heir);

    /** What to tell of the results that a {@link #handOver} changes. It is asked before that is saved. */
    default Text afterHandOver(Call call, User guest, User heir) {
        return Text.EMPTY;
    }
}
