package pipsandpins.league.bot;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import pipsandpins.bowling.Handicap;
import pipsandpins.league.Team;
import pipsandpins.league.TeamSheet;
import pipsandpins.league.Tenure;
import pipsandpins.league.Terms;
import pipsandpins.store.Fields;

/** The parts of a season as they are stored. */
final class FactsForm {
    private FactsForm() {}

    static void write(Terms terms, ObjectNode json) {
        json.put("name", terms.name())
                .put("weeks", terms.weeks())
                .put("games", terms.games())
                .put("gamePoints", terms.points().game())
                .put("totalPoints", terms.points().total())
                .put("percent", terms.handicap().percent())
                .put("basis", terms.handicap().basis())
                .put("cap", terms.handicap().cap())
                .put("blind", terms.blind())
                .put("vacancy", terms.vacancy())
                .put("established", terms.established())
                .put("position", terms.position())
                .put("lineup", terms.lineup());
        terms.start().ifPresent(day -> json.put("start", day.toString()));
        terms.skip().stream().map(LocalDate::toString).forEach(json.putArray("skip")::add);
    }

    static Terms terms(Fields json) {
        return new Terms(
                json.get("name").text(),
                json.get("weeks").integer(),
                json.get("games").integer(),
                new Terms.Points(
                        json.get("gamePoints").integer(),
                        json.get("totalPoints").integer()),
                new Handicap(
                        json.get("percent").integer(),
                        json.get("basis").integer(),
                        json.optional("cap").map(Fields::integer).orElse(Handicap.NO_CAP)),
                json.get("blind").integer(),
                json.get("vacancy").integer(),
                json.get("established").integer(),
                json.get("position").integer(),
                json.optional("start").map(FactsForm::day),
                json.optional("lineup").map(Fields::integer).orElse(0),
                json.optional("skip").map(days -> days.list(FactsForm::day)).orElse(List.of()));
    }

    static void write(Team team, ObjectNode json) {
        ArrayNode rosters = json.put("name", team.name()).putArray("rosters");
        team.rosters()
                .forEach((week, bowlers) ->
                        bowlers.forEach(rosters.addObject().put("from", week).putArray("bowlers")::add));
        team.tenure().ifPresent(tenure -> {
            ObjectNode out = json.putObject("tenure").put("place", tenure.place());
            tenure.missed().stream().sorted().forEach(out.putArray("missed")::add);
            tenure.last().ifPresent(last -> out.put("last", last));
        });
    }

    static Team team(Fields json) {
        NavigableMap<Integer, List<String>> rosters = new TreeMap<>();
        json.get("rosters")
                .list(roster -> roster)
                .forEach(roster -> rosters.put(
                        roster.get("from").integer(), roster.get("bowlers").list(Fields::text)));
        return new Team(
                json.get("name").text(),
                rosters,
                json.optional("tenure")
                        .map(tenure -> new Tenure(
                                tenure.get("place").integer(),
                                Set.copyOf(tenure.get("missed").integers()),
                                tenure.optional("last").stream()
                                        .mapToInt(Fields::integer)
                                        .findFirst())));
    }

    /**
     * Each line is one string, "place score score…:bowler", since a JSON value for each number is slow in a large
     * league.
     */
    static void write(TeamSheet sheet, ObjectNode json) {
        ArrayNode lines = json.put("team", sheet.team())
                .put("week", sheet.week())
                .put("day", sheet.day().toString())
                .putArray("lines");
        sheet.lines().forEach(line -> lines.add(text(line)));
        if (!sheet.lineup().isEmpty()) {
            sheet.lineup().forEach(json.putArray("lineup")::add);
        }
    }

    static TeamSheet sheet(Fields json) {
        return new TeamSheet(
                json.get("team").integer(),
                json.get("week").integer(),
                day(json.get("day")),
                json.get("lines").list(FactsForm::line),
                json.optional("lineup").map(lineup -> lineup.list(Fields::text)).orElse(List.of()));
    }

    private static String text(TeamSheet.Line line) {
        StringBuilder text = new StringBuilder().append(line.place());
        for (int score : line.scores()) {
            text.append(' ').append(score);
        }
        return text.append(':').append(line.bowler()).toString();
    }

    /** Version 1 had an array of the bowler, the place and the scores. */
    private static TeamSheet.Line line(Fields json) {
        if (json.isList()) {
            return new TeamSheet.Line(
                    json.get(0).text(), json.get(1).integer(), json.get(2).integers());
        }
        String text = json.text();
        int colon = text.indexOf(':');
        List<Integer> numbers = new ArrayList<>();
        for (int from = 0, to = 0; to <= colon; to++) {
            if (to == colon || text.charAt(to) == ' ') {
                numbers.add(Integer.parseInt(text, from, to, 10));
                from = to + 1;
            }
        }
        return new TeamSheet.Line(text.substring(colon + 1), numbers.remove(0), Collections.unmodifiableList(numbers));
    }

    static void writeAverages(Map<String, Integer> averages, ArrayNode json) {
        new TreeMap<>(averages)
                .forEach((bowler, average) -> json.addArray().add(bowler).add(average));
    }

    static Map<String, Integer> averages(Fields json) {
        return json.list(pair -> pair).stream()
                .collect(Collectors.toMap(
                        pair -> pair.get(0).text(), pair -> pair.get(1).integer()));
    }

    static void writePairings(List<List<Integer>> pairings, ArrayNode json) {
        pairings.forEach(teams -> teams.forEach(json.addArray()::add));
    }

    static List<List<Integer>> pairings(Fields json) {
        return json.list(Fields::integers);
    }

    private static LocalDate day(Fields json) {
        return LocalDate.parse(json.text());
    }
}
