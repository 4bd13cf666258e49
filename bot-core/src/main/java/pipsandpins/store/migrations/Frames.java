package pipsandpins.store.migrations;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;

/** One bowler's stored balls, each its pins and its note, frame by frame. */
record Frames(String format, List<List<JsonNode>> frames) {
    static final int ALL = 10;
    private static final int PINS = 10;

    static Frames of(String format, List<JsonNode> balls) {
        List<List<JsonNode>> frames = new ArrayList<>();
        for (int first = 0;
                first < balls.size();
                first += frames.get(frames.size() - 1).size()) {
            int most = frames.size() == ALL - 1 ? 3 : pins(balls.get(first)) == PINS ? 1 : 2;
            frames.add(balls.subList(first, Math.min(balls.size(), first + most)));
        }
        return new Frames(format, frames);
    }

    JsonNode json() {
        ObjectNode card = Nodes.NEW.objectNode().put("format", format);
        ArrayNode all = card.putArray("frames");
        for (List<JsonNode> frame : frames) {
            ArrayNode balls = all.addObject().putArray("balls");
            // The third value is the leave, which no earlier format had.
            frame.forEach(ball -> balls.addArray()
                    .add(ball.required(0))
                    .add(ball.required(1))
                    .addArray()
                    .addArray());
        }
        return card;
    }

    List<Integer> pins() {
        return frames.stream().flatMap(List::stream).map(Frames::pins).toList();
    }

    int ballsIn(int frame) {
        return frame < frames.size() ? frames.get(frame).size() : 0;
    }

    boolean finished() {
        return frames.size() == ALL
                && (cleared(frames.get(ALL - 1)) ? world() || ballsIn(ALL - 1) == 3 : ballsIn(ALL - 1) == 2);
    }

    /** Of a finished game. */
    int total() {
        List<Integer> pins = pins();
        int total = 0;
        int first = 0;
        for (List<JsonNode> frame : frames) {
            if (cleared(frame) && world()) {
                total += frame.size() == 1 ? 3 * PINS : PINS + pins.get(first);
            } else {
                total += pins.get(first) + pins.get(first + 1) + (cleared(frame) ? pins.get(first + 2) : 0);
            }
            first += frame.size();
        }
        return total;
    }

    String notation() {
        return frames.stream().map(Frames::marks).collect(joining(" "));
    }

    private static String marks(List<JsonNode> frame) {
        StringBuilder marks = new StringBuilder();
        boolean fullRack = true;
        int standing = PINS;
        for (JsonNode ball : frame) {
            String note = ball.required(1).asText();
            marks.append(note.equals("SPLIT") ? "s" : "");
            if (pins(ball) == standing) {
                marks.append(fullRack ? 'X' : '/');
            } else {
                marks.append(note.equals("FOUL") ? "F" : pins(ball) == 0 ? "-" : "" + pins(ball));
            }
            fullRack = !fullRack || pins(ball) == PINS;
            standing = fullRack ? PINS : PINS - pins(ball);
        }
        return marks.toString();
    }

    private boolean world() {
        return format.equals("WORLD");
    }

    private static boolean cleared(List<JsonNode> frame) {
        return pins(frame.get(0)) == PINS || (frame.size() > 1 && pins(frame.get(0)) + pins(frame.get(1)) == PINS);
    }

    private static int pins(JsonNode ball) {
        return ball.required(0).asInt();
    }
}
