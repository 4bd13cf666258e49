package pipsandpins.bowling.bot.records;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.time.LocalDate;
import java.util.List;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Format;
import pipsandpins.store.Fields;

/** Bowling results as JSON, for an Undo that will put them back. */
public final class BowlingRowsForm {
    private BowlingRowsForm() {}

    public static void write(List<BowlingBook.Row> rows, ArrayNode json) {
        for (BowlingBook.Row row : rows) {
            Bowled game = row.bowled();
            json.addArray()
                    .add(row.entry())
                    .add(row.author())
                    .add(game.player())
                    .add(BowlingBook.storedDay(game.day()))
                    .add(game.night())
                    .add(game.format().name())
                    .add(game.summary())
                    .add(game.games())
                    .add(game.pins())
                    .add(game.high())
                    .add(game.series())
                    .add(game.balls())
                    .add(row.id());
        }
    }

    public static List<BowlingBook.Row> read(Fields json) {
        return json.list(row -> {
            String day = row.get(3).text();
            Bowled game = new Bowled(
                    row.get(2).text(),
                    day.isEmpty() ? null : LocalDate.parse(day),
                    row.get(4).text(),
                    Format.valueOf(row.get(5).text()),
                    row.get(6).flag(),
                    row.get(7).integer(),
                    row.get(8).integer(),
                    row.get(9).integer(),
                    row.get(10).integer(),
                    row.get(11).text());
            return new BowlingBook.Row(
                    row.get(12).number(), game, row.get(0).text(), row.get(1).text());
        });
    }
}
