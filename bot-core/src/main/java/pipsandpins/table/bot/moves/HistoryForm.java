package pipsandpins.table.bot.moves;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import pipsandpins.store.Fields;
import pipsandpins.store.StoredForm;
import pipsandpins.table.Decision;
import pipsandpins.table.History;
import pipsandpins.table.Scoreboard;

/** A table's history as it is stored. Of a long game, only the latest strides and decisions are written with each move. */
final class HistoryForm {
    /** Entries settle this many at a time. */
    private static final int BATCH = 16;

    private HistoryForm() {}

    static void write(History history, ObjectNode json) {
        ArrayNode turns = json.put("drawn", history.drawn()).putArray("turns");
        history.turns().forEach(turn -> TurnForm.write(turn, turns.addObject()));
        write(recentOf(history.race()), recentOf(history.decisions()), json);
    }

    static Optional<StoredForm.Settled> settled(History history) {
        List<History.Stride> race = settledOf(history.race());
        List<Decision> decisions = settledOf(history.decisions());
        return race.isEmpty() && decisions.isEmpty()
                ? Optional.empty()
                : Optional.of(new StoredForm.Settled(
                        race.size() + " " + decisions.size() + " " + race.hashCode(),
                        json -> write(race, decisions, json)));
    }

    static History read(Fields json, Optional<Fields> settled) {
        List<Fields> parts = Stream.concat(settled.stream(), Stream.of(json)).toList();
        return new History(
                json.get("drawn").integer(),
                json.get("turns").list(TurnForm::read),
                joined(
                        parts,
                        "decisions",
                        values -> new Decision(
                                values.get(0).integer(),
                                values.get(1).integer(),
                                values.get(2).integers(),
                                values.get(3).integer(),
                                values.get(4).flag())),
                joined(
                        parts,
                        "race",
                        values -> new History.Stride(
                                values.get(0).integer(), values.get(1).integer())));
    }

    /** Those that few moves change. An undo seldom reaches back more than one lap, but a full list loses its oldest at each move. */
    private static <T> List<T> settledOf(List<T> entries) {
        int beyondUndo = Math.max(0, entries.size() - Scoreboard.MAX_PLAYERS);
        return entries.subList(0, entries.size() >= History.MOST_KEPT ? 0 : beyondUndo / BATCH * BATCH);
    }

    private static <T> List<T> recentOf(List<T> entries) {
        return entries.subList(settledOf(entries).size(), entries.size());
    }

    private static void write(List<History.Stride> race, List<Decision> decisions, ObjectNode json) {
        json.putPOJO("race", new StreamedRows<>(race, (stride, out) -> {
            out.writeNumber(stride.seat());
            out.writeNumber(stride.points());
        }));
        json.putPOJO("decisions", new StreamedRows<>(decisions, (decision, out) -> {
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

    private static <T> List<T> joined(List<Fields> parts, String name, Function<Fields, T> entry) {
        return parts.stream()
                .flatMap(part -> part.optional(name).stream())
                .flatMap(entries -> entries.list(entry).stream())
                .toList();
    }
}
