package pipsandpins.commands.table;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.util.List;
import java.util.function.BiConsumer;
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
        json.putRawValue(
                "race",
                rows(
                        history.race(),
                        (stride, out) -> out.append(stride.seat()).append(',').append(stride.points())));
        json.putRawValue("decisions", rows(history.decisions(), (decision, out) -> {
            out.append(decision.seat()).append(',').append(decision.total()).append(',');
            out.append(decision.opponents())
                    .append(',')
                    .append(decision.stake())
                    .append(',')
                    .append(decision.held());
        }));
    }

    /** Arrays of numbers and flags, straight to text. They are most of a long game's row, which every move writes. */
    private static <T> RawValue rows(List<T> rows, BiConsumer<T, StringBuilder> cells) {
        StringBuilder out = new StringBuilder("[");
        for (T row : rows) {
            cells.accept(row, out.append(out.length() == 1 ? "[" : ",["));
            out.append(']');
        }
        return new RawValue(out.append(']').toString());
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
