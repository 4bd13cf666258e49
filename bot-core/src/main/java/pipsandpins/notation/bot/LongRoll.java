package pipsandpins.notation.bot;

import com.fasterxml.jackson.databind.node.ObjectNode;
import pipsandpins.store.ChannelGame;
import pipsandpins.store.Fields;
import pipsandpins.store.StoredForm;

/** A roll that is too long for its Roll again button to carry. The author is kept so that it can be erased with them. */
record LongRoll(String id, String author, String text, long touched) implements ChannelGame {
    static final StoredForm<LongRoll> FORM = new StoredForm<>() {
        @Override
        public String kind() {
            return "roll";
        }

        @Override
        public int version() {
            return 1;
        }

        @Override
        public void write(LongRoll roll, ObjectNode json) {
            json.put("id", roll.id)
                    .put("author", roll.author)
                    .put("text", roll.text)
                    .put("touched", roll.touched);
        }

        @Override
        public LongRoll read(Fields json, int version) {
            return new LongRoll(
                    json.get("id").text(),
                    json.get("author").text(),
                    json.get("text").text(),
                    json.get("touched").number());
        }
    };

    @Override
    public boolean running() {
        return false;
    }
}
