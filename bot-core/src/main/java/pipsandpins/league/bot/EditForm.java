package pipsandpins.league.bot;

import com.fasterxml.jackson.databind.node.ObjectNode;
import pipsandpins.bowling.bot.records.BowlingRowsForm;
import pipsandpins.store.Fields;

/** An edit as it is stored. Its fields tell its kind. */
final class EditForm {
    private EditForm() {}

    static void write(Edit edit, ObjectNode json) {
        if (edit instanceof Edit.OfTerms terms) {
            FactsForm.write(terms.expected(), json.putObject("expected"));
            FactsForm.write(terms.next(), json.putObject("terms"));
        } else if (edit instanceof Edit.OfImport undo) {
            undo.before().ifPresent(season -> SeasonForm.write(season, json.putObject("season")));
            BowlingRowsForm.write(undo.games(), json.putArray("replaced"));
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
            sheet.games().ifPresent(rows -> BowlingRowsForm.write(rows, json.putArray("games")));
        }
    }

    static Edit read(Fields json) {
        if (json.optional("terms").isPresent()) {
            return new Edit.OfTerms(FactsForm.terms(json.get("expected")), FactsForm.terms(json.get("terms")));
        }
        if (json.optional("replaced").isPresent()) {
            return new Edit.OfImport(
                    json.optional("season").map(SeasonForm::season), BowlingRowsForm.read(json.get("replaced")));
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
                json.optional("games").map(BowlingRowsForm::read));
    }
}
