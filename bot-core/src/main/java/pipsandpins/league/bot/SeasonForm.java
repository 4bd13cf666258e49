package pipsandpins.league.bot;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pipsandpins.league.Season;
import pipsandpins.store.Change;
import pipsandpins.store.Fields;
import pipsandpins.store.Saved;
import pipsandpins.store.StoredForm;

/** A season as it is stored. */
final class SeasonForm implements StoredForm<StoredSeason> {
    static final SeasonForm SEASONS = new SeasonForm();

    private SeasonForm() {}

    static Change saving(Saved<StoredSeason> saved) {
        return Change.to(SEASONS::in, seasons -> seasons.save(saved, Optional.empty()));
    }

    @Override
    public String kind() {
        return "season";
    }

    /** Version 1 had no pairings, tenures, lineups, cap, skipped nights or edits. */
    @Override
    public int version() {
        return 2;
    }

    @Override
    public void write(StoredSeason stored, ObjectNode json) {
        write(stored.season(), json.put("number", stored.number()).put("running", stored.running()));
        ArrayNode edits = json.putArray("edits");
        stored.edits()
                .forEach((id, edit) -> EditForm.write(edit, edits.addObject().put("id", id)));
    }

    static void write(Season season, ObjectNode json) {
        FactsForm.write(season.terms(), json.put("size", season.size()).putObject("terms"));
        FactsForm.writeAverages(season.entering(), json.putArray("entering"));
        FactsForm.writePairings(season.positionPairings(), json.putArray("pairings"));
        ArrayNode teams = json.putArray("teams");
        season.teams().forEach(team -> FactsForm.write(team, teams.addObject()));
        ArrayNode sheets = json.putArray("sheets");
        season.sheets().forEach(sheet -> FactsForm.write(sheet, sheets.addObject()));
    }

    static Season season(Fields json) {
        return new Season(
                        FactsForm.terms(json.get("terms")),
                        json.get("teams").list(FactsForm::team),
                        FactsForm.averages(json.get("entering")),
                        json.get("sheets").list(FactsForm::sheet),
                        json.get("size").integer(),
                        json.optional("pairings").map(FactsForm::pairings).orElse(List.of()))
                .withPairingsFixed();
    }

    @Override
    public StoredSeason read(Fields json, int version) {
        Map<String, Edit> edits = new LinkedHashMap<>();
        json.optional("edits")
                .ifPresent(all -> all.list(edit -> edit)
                        .forEach(edit -> edits.put(edit.get("id").text(), EditForm.read(edit))));
        return new StoredSeason(
                json.get("number").integer(), json.get("running").flag(), season(json), edits);
    }
}
