package pipsandpins.store.migrations;

import static pipsandpins.store.migrations.Nodes.NEW;
import static pipsandpins.store.migrations.Nodes.object;
import static pipsandpins.store.migrations.Nodes.objects;
import static pipsandpins.store.migrations.Nodes.pairsToMap;
import static pipsandpins.store.migrations.Nodes.take;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A lane of any form up to format 11, as format 13 has it. */
final class LaneRewrite {
    /** A finished game that is not among the results yet. */
    record Unrecorded(String entry, String player, String day, String format, int pins, String balls) {}

    private LaneRewrite() {}

    /** A lane that was opened in format 1 has no number, and kept its games back until everyone had finished. */
    static List<Unrecorded> apply(ObjectNode night) {
        ObjectNode lane = object(night, "lane");
        String format = lane.required("format").asText();
        List<ObjectNode> bowlers = objects(lane, "bowlers");
        List<Frames> cards = bowlers.stream()
                .map(bowler -> Frames.of(format, takeBalls(bowler)))
                .toList();
        for (int seat = 0; seat < bowlers.size(); seat++) {
            bowlers.get(seat).putIfAbsent("seat", NEW.numberNode(seat));
            bowlers.get(seat).set("card", cards.get(seat).json());
        }
        steps(lane, cards);
        night.put("asides", 0);
        night.putIfAbsent("aloneSince", NEW.numberNode(Integer.MAX_VALUE));
        if (!night.has("booking")) {
            night.putObject("booking")
                    .put("number", 0)
                    .put("opener", "")
                    .put("match", "")
                    .put("games", 0)
                    .putArray("formerSeats");
        }
        ObjectNode booking = object(night, "booking");
        pairsToMap(booking, "formerSeats");
        int number = booking.required("number").asInt();
        booking.put("number", Math.max(1, number));

        boolean keptBack = number == 0
                && !night.required("closed").asBoolean()
                && !cards.stream().allMatch(Frames::finished);
        return IntStream.range(0, bowlers.size())
                .filter(seat -> keptBack && cards.get(seat).finished())
                .mapToObj(seat -> new Unrecorded(
                        night.required("id").asText() + "."
                                + lane.required("game").asInt(),
                        bowlers.get(seat).required("id").asText(),
                        night.required("day").asText(),
                        format,
                        cards.get(seat).total(),
                        cards.get(seat).notation()))
                .filter(game -> !game.player().startsWith("forgotten:"))
                .toList();
    }

    private static List<JsonNode> takeBalls(ObjectNode bowler) {
        Stream<JsonNode> runs = bowler.has("card")
                ? take(bowler, "card").required("frames").valueStream().map(frame -> frame.required("balls"))
                : Stream.of(take(bowler, "balls"));
        return runs.flatMap(JsonNode::valueStream).toList();
    }

    /** A skip was the complement of its bowler's index. The balls of format 1 had no steps, and were bowled in order. */
    private static void steps(ObjectNode lane, List<Frames> cards) {
        lane.putIfAbsent("steps", NEW.arrayNode());
        List<Integer> known =
                lane.required("steps").valueStream().map(JsonNode::asInt).toList();
        int[] missing = IntStream.range(0, cards.size())
                .map(bowler -> cards.get(bowler).pins().size() - Collections.frequency(known, bowler))
                .toArray();
        ArrayNode steps = lane.putArray("steps");
        for (int frame = 0; frame < Frames.ALL; frame++) {
            for (int bowler = 0; bowler < cards.size(); bowler++) {
                for (int ball = 0; ball < cards.get(bowler).ballsIn(frame) && missing[bowler] > 0; ball++) {
                    steps.addArray().add(bowler).add(false);
                    missing[bowler]--;
                }
            }
        }
        known.forEach(step -> steps.addArray().add(Math.max(step, ~step)).add(step < 0));
    }
}
