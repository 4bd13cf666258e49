package pipsandpins.yatzy.bot;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import pipsandpins.dice.Die;
import pipsandpins.store.Fields;
import pipsandpins.table.Move;
import pipsandpins.table.Scoreboard;
import pipsandpins.table.Turn;
import pipsandpins.yatzy.Box;
import pipsandpins.yatzy.Fill;
import pipsandpins.yatzy.ScoreSheet;
import pipsandpins.yatzy.Yatzy;

/** Yatzy's part of a stored table. A sheet is its fifteen boxes in order, with -1 for an open one. */
final class YatzyForm {
    private static final int OPEN = -1;

    private YatzyForm() {}

    static void write(Yatzy game, ObjectNode json) {
        game.kept().forEach(json.putArray("kept")::add);
        ArrayNode sheets = json.putArray("sheets");
        for (ScoreSheet sheet : game.sheets()) {
            ArrayNode boxes =
                    sheets.addObject().put("givenAway", sheet.givenAway()).putArray("boxes");
            Stream.of(Box.values()).forEach(box -> boxes.add(sheet.filled().getOrDefault(box, OPEN)));
        }
        game.worst().ifPresent(slip -> write(slip, json.putObject("worst")));
        game.nextWorst().ifPresent(slip -> write(slip, json.putObject("nextWorst")));
    }

    private static void write(Yatzy.Slip slip, ObjectNode json) {
        json.put("seat", slip.seat()).put("cost", slip.cost());
        slip.hand().stream().map(Die::face).forEach(json.putArray("hand")::add);
        write(slip.chosen(), json.putObject("chosen"));
        write(slip.best(), json.putObject("best"));
    }

    static Yatzy read(Scoreboard scores, Turn latest, Fields json) {
        List<ScoreSheet> sheets = json.get("sheets").list(YatzyForm::sheet);
        if (sheets.size() != scores.totals().size()) {
            throw new IllegalArgumentException("Not a sheet for each seat");
        }
        return new Yatzy(
                scores,
                latest,
                sheets,
                Set.copyOf(json.get("kept").integers()),
                json.optional("worst").map(YatzyForm::slip),
                json.optional("nextWorst").map(YatzyForm::slip));
    }

    private static Yatzy.Slip slip(Fields json) {
        return new Yatzy.Slip(
                json.get("seat").integer(),
                json.get("hand").dice(),
                move(json.get("chosen")),
                move(json.get("best")),
                json.get("cost").decimal());
    }

    private static ScoreSheet sheet(Fields json) {
        Map<Box, Integer> filled = new EnumMap<>(Box.class);
        Iterator<Integer> boxes = json.get("boxes").integers().iterator();
        Stream.of(Box.values()).forEach(box -> filled.put(box, boxes.next()));
        filled.values().removeIf(points -> points == OPEN);
        return new ScoreSheet(filled, json.get("givenAway").decimal());
    }

    private static void write(Move move, ObjectNode json) {
        if (move instanceof Fill fill) {
            json.put("fill", fill.box().name());
        } else if (move instanceof Move.Roll roll) {
            roll.positions().forEach(json.putArray("roll")::add);
        }
    }

    private static Move move(Fields json) {
        return json.optional("fill")
                .<Move>map(box -> new Fill(Box.valueOf(box.text())))
                .orElseGet(() -> new Move.Roll(json.get("roll").integers()));
    }
}
