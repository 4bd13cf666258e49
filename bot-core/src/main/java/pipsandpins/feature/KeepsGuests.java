package pipsandpins.feature;

import java.util.Optional;
import pipsandpins.chat.Reply;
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

    /** Saves what has waited for this link, while the guest is still a guest, and gives the answer with that told. */
    default Reply releaseHeld(Call call, User guest, User heir, Reply answer) {
        return answer;
    }

    /** The last step before a link is saved. It gives the answer with whatever the link will change. */
    default Reply prepareLink(Call call, User guest, User heir, Reply answer) {
        return answer;
    }
}
