package pipsandpins.notation.bot;

import java.util.function.UnaryOperator;
import pipsandpins.store.ChannelGame;
import pipsandpins.store.Json;
import pipsandpins.store.RecordForm;
import pipsandpins.store.StoredForm;

/** A roll that is too long for its Roll again button to carry. The author is kept so that it can be erased with them. */
record LongRoll(String id, String author, String text, long touched) implements ChannelGame {

    static final StoredForm<LongRoll> FORM =
            new RecordForm<>("roll", LongRoll.class, new Json(UnaryOperator.identity()));

    @Override
    public boolean running() {
        return false;
    }
}
