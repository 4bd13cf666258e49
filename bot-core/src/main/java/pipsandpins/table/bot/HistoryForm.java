package pipsandpins.table.bot;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import pipsandpins.dice.Die;
import pipsandpins.store.Fields;
import pipsandpins.table.Decision;
import pipsandpins.table.History;
import pipsandpins.table.Turn;

/** A table's history as it is stored. */
final class HistoryForm {
    private HistoryForm() {}

    static void write(History history, ObjectNode json) {
        ArrayNode turns = json.put("drawn", history.drawn()).putArray("turns");
        history.turns().forEach(turn -> write(turn, turns.addObject()));
        // The race and the decisions are most of a long game's JSON, and every move writes them, so they are streamed.
        json.putPOJO("race", new StreamedRows<>(history.race(), (stride, out) -> {
            out.writeNumber(stride.seat());
            out.writeNumber(stride.points());
        }));
        json.putPOJO("decisions", new StreamedRows<>(history.decisions(), (decision, out) -> {
            out.writeNumber(decision.seat());
            out.writeNumber(decision.total());
            out.writeStartArray();
            for (int total : decision.opponents()) {
                out.writeNumber(total);
            }
            out.writeEndArray();
            out.writeNumber(decision.stake());
            out.writeBoolean(decision.held());
        }));
    }

    static History history(Fields json) {
        return new History(
                json.get("drawn").integer(),
                json.get("turns").list(HistoryForm::turn),
                json.get("decisions")
                        .list(values -> new Decision(
                                values.get(0).integer(),
                                values.get(1).integer(),
                                values.get(2).integers(),
                                values.get(3).integer(),
                                values.get(4).flag())),
                json.optional("race")
                        .map(race -> race.list(values -> new History.Stride(
                                values.get(0).integer(), values.get(1).integer())))
                        .orElse(List.of()));
    }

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

    static Turn turn(Fields json) {
        return new Turn(
                json.get("seat").integer(),
                json.get("hands").list(hand -> hand.list(face -> new Die(face.integer()))),
                json.get("points").integer(),
                json.get("luck").decimal(),
                Turn.Status.valueOf(json.get("status").text()),
                json.optional("detail").map(Fields::text).orElse(""));
    }
}
