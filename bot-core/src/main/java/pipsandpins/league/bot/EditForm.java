package pipsandpins.league.bot;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Format;
import pipsandpins.store.BowlingBook;
import pipsandpins.store.Fields;

/** An edit as it is stored. Its fields tell its kind. */
final class EditForm {
    private EditForm() {}

    static void write(Edit edit, ObjectNode json) {
        if (edit instanceof Edit.OfTerms terms) {
            FactsForm.write(terms.expected(), json.putObject("expected"));
            FactsForm.write(terms.next(), json.putObject("terms"));
        } else if (edit instanceof Edit.Reinstatement back) {
            FactsForm.write(
                    back.before(),
                    json.put("team", back.team()).put("sheets", back.sheets()).putObject("before"));
        } else if (edit instanceof Edit.OfSheet sheet) {
            json.put("team", sheet.team()).put("week", sheet.week());
            sheet.expected().ifPresent(expected -> FactsForm.write(expected, json.putObject("expected")));
            sheet.next().ifPresent(next -> FactsForm.write(next, json.putObject("next")));
            FactsForm.writeAverages(sheet.entering(), json.putArray("entering"));
            FactsForm.writePairings(sheet.pairings(), json.putArray("pairings"));
            sheet.games().ifPresent(rows -> write(rows, json.putArray("games")));
        }
    }

    private static void write(List<BowlingBook.Row> rows, ArrayNode json) {
        for (BowlingBook.Row row : rows) {
            Bowled game = row.bowled();
            json.addArray()
                    .add(row.entry())
                    .add(row.author())
                    .add(game.player())
                    .add(Objects.toString(game.day(), ""))
                    .add(game.night())
                    .add(game.pins())
                    .add(game.balls());
        }
    }

    static Edit read(Fields json) {
        if (json.optional("terms").isPresent()) {
            return new Edit.OfTerms(FactsForm.terms(json.get("expected")), FactsForm.terms(json.get("terms")));
        }
        if (json.optional("before").isPresent()) {
            return new Edit.Reinstatement(
                    json.get("team").integer(),
                    FactsForm.team(json.get("before")),
                    json.get("sheets").integer());
        }
        return new Edit.OfSheet(
                json.get("team").integer(),
                json.get("week").integer(),
                json.optional("expected").map(FactsForm::sheet),
                json.optional("next").map(FactsForm::sheet),
                FactsForm.averages(json.get("entering")),
                FactsForm.pairings(json.get("pairings")),
                json.optional("games").map(rows -> rows.list(EditForm::row)));
    }

    private static BowlingBook.Row row(Fields json) {
        String day = json.get(3).text();
        int pins = json.get(5).integer();
        Bowled game = new Bowled(
                json.get(2).text(),
                day.isEmpty() ? null : LocalDate.parse(day),
                json.get(4).text(),
                Format.TRADITIONAL,
                false,
                1,
                pins,
                pins,
                0,
                json.get(6).text());
        return new BowlingBook.Row(0, game, json.get(0).text(), json.get(1).text());
    }
}
