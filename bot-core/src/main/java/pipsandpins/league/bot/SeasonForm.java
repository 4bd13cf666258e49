package pipsandpins.league.bot;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import pipsandpins.bowling.Handicap;
import pipsandpins.league.Season;
import pipsandpins.league.Team;
import pipsandpins.league.TeamSheet;
import pipsandpins.league.Terms;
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

    @Override
    public int version() {
        return 1;
    }

    @Override
    public void write(StoredSeason stored, ObjectNode json) {
        Season season = stored.season();
        json.put("number", stored.number()).put("running", stored.running()).put("size", season.size());
        write(season.terms(), json.putObject("terms"));
        ArrayNode entering = json.putArray("entering");
        new TreeMap<>(season.entering())
                .forEach((bowler, average) -> entering.addArray().add(bowler).add(average));
        ArrayNode teams = json.putArray("teams");
        for (Team team : season.teams()) {
            ArrayNode rosters = teams.addObject().put("name", team.name()).putArray("rosters");
            team.rosters()
                    .forEach((week, bowlers) -> bowlers.forEach(
                            rosters.addObject().put("from", week).putArray("bowlers")::add));
        }
        ArrayNode sheets = json.putArray("sheets");
        for (TeamSheet sheet : season.sheets()) {
            ArrayNode lines = sheets.addObject()
                    .put("team", sheet.team())
                    .put("week", sheet.week())
                    .put("day", sheet.day().toString())
                    .putArray("lines");
            sheet.lines()
                    .forEach(line -> line.scores()
                            .forEach(lines.addArray()
                                    .add(line.bowler())
                                    .add(line.place())
                                    .addArray()::add));
        }
    }

    private static void write(Terms terms, ObjectNode json) {
        json.put("name", terms.name())
                .put("weeks", terms.weeks())
                .put("games", terms.games())
                .put("gamePoints", terms.points().game())
                .put("totalPoints", terms.points().total())
                .put("percent", terms.handicap().percent())
                .put("basis", terms.handicap().basis())
                .put("blind", terms.blind())
                .put("vacancy", terms.vacancy())
                .put("established", terms.established())
                .put("position", terms.position());
        terms.start().ifPresent(day -> json.put("start", day.toString()));
    }

    @Override
    public StoredSeason read(Fields json, int version) {
        Map<String, Integer> entering =
                json
                        .get("entering")
                        .list(pair -> Map.entry(pair.get(0).text(), pair.get(1).integer()))
                        .stream()
                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        return new StoredSeason(
                json.get("number").integer(),
                json.get("running").flag(),
                new Season(
                        terms(json.get("terms")),
                        json.get("teams").list(SeasonForm::team),
                        entering,
                        json.get("sheets").list(SeasonForm::sheet),
                        json.get("size").integer()));
    }

    private static Terms terms(Fields json) {
        return new Terms(
                json.get("name").text(),
                json.get("weeks").integer(),
                json.get("games").integer(),
                new Terms.Points(
                        json.get("gamePoints").integer(),
                        json.get("totalPoints").integer()),
                new Handicap(json.get("percent").integer(), json.get("basis").integer(), Handicap.NO_CAP),
                json.get("blind").integer(),
                json.get("vacancy").integer(),
                json.get("established").integer(),
                json.get("position").integer(),
                json.optional("start").map(Fields::text).map(LocalDate::parse));
    }

    private static Team team(Fields json) {
        NavigableMap<Integer, List<String>> rosters = new TreeMap<>();
        json.get("rosters")
                .list(roster -> roster)
                .forEach(roster -> rosters.put(
                        roster.get("from").integer(), roster.get("bowlers").list(Fields::text)));
        return new Team(json.get("name").text(), rosters);
    }

    private static TeamSheet sheet(Fields json) {
        return new TeamSheet(
                json.get("team").integer(),
                json.get("week").integer(),
                LocalDate.parse(json.get("day").text()),
                json.get("lines")
                        .list(line -> new TeamSheet.Line(
                                line.get(0).text(),
                                line.get(1).integer(),
                                line.get(2).integers())));
    }
}
