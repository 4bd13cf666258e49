package pipsandpins.table.bot.moves;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import pipsandpins.dice.Die;
import pipsandpins.store.Fields;
import pipsandpins.table.Turn;

/** A turn as it is stored. */
final class TurnForm {
    private TurnForm() {}

    static void write(Turn turn, ObjectNode json) {
        json.put("seat", turn.seat())
                .put("points", turn.points())
                .put("luck", turn.luck())
                .put("status", turn.status().name());
        ArrayNode hands = json.putArray("hands");
        for (List<Die> hand : turn.hands()) {
            ArrayNode faces = hands.addArray();
            hand.forEach(die -> faces.add(die.face()));
        }
        if (!turn.detail().isEmpty()) {
            json.put("detail", turn.detail());
        }
    }

    static Turn read(Fields json) {
        return new Turn(
                json.get("seat").integer(),
                json.get("hands").list(Fields::dice),
                json.get("points").integer(),
                json.get("luck").decimal(),
                Turn.Status.valueOf(json.get("status").text()),
                json.optional("detail").map(Fields::text).orElse(""));
    }
}
