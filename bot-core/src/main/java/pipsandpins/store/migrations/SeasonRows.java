package pipsandpins.store.migrations;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** Writes one season's JSON as the rows of format 18. */
record SeasonRows(Handle handle, String server, int number) {
    static boolean exists(Handle handle, String server, int number) {
        return handle.select("SELECT 1 FROM league_seasons WHERE server = ? AND season = ?", server, number)
                .mapTo(int.class)
                .findFirst()
                .isPresent();
    }

    void write(ObjectNode stored) {
        // A season that was set aside before format 13 still has the form that it had then.
        if (!stored.has("season")) {
            SeasonRewrite.apply(stored);
        }
        JsonNode season = stored.required("season");
        JsonNode terms = season.required("terms");
        List<Object> values =
                new ArrayList<>(List.of(number, terms.required("name").asText()));
        Stream.of(
                        "/weeks",
                        "/games",
                        "/points/game",
                        "/points/total",
                        "/handicap/percent",
                        "/handicap/basis",
                        "/handicap/cap",
                        "/blind",
                        "/vacancy",
                        "/established",
                        "/position")
                .forEach(path -> values.add(terms.requiredAt(path).asInt()));
        values.addAll(List.of(
                terms.required("start").asText(""),
                spaced(terms.required("skip")),
                terms.required("lineup").asInt(),
                season.required("size").asInt()));
        writeTerms(values);
        List<ObjectNode> teams = Nodes.objects(season, "teams");
        IntStream.range(0, teams.size()).forEach(team -> writeTeam(team, teams.get(team)));
        season.required("entering")
                .forEachEntry((bowler, average) ->
                        insert("league_averages", "bowler, average", entry(), bowler, average.asInt()));
        season.required("positionPairings")
                .forEach(pair -> insert(
                        "league_pairings",
                        "week, teams",
                        entry(),
                        terms.required("position").asInt(),
                        spaced(pair)));
        Nodes.objects(season, "sheets").forEach(this::writeSheet);
        stored.required("edits")
                .forEachEntry((button, edit) -> writeEdit(
                        button, (ObjectNode) edit, terms.required("position").asInt()));
    }

    /** A season of no weeks cannot be read either, and so is reported instead of being taken for none. */
    void writeUnreadable() {
        writeTerms(List.of(number, "", 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, "", "", 0, 0));
    }

    private void writeTerms(List<Object> values) {
        handle.execute("INSERT INTO leagues VALUES (?, 'first') ON CONFLICT DO NOTHING", server);
        insert(
                "league_seasons",
                "season, name, weeks, games, game_points, total_points, percent, basis, cap, blind, vacancy, established, position_round, start, skip, lineup, size",
                entry(),
                values.toArray());
    }

    private void writeTeam(int team, JsonNode stored) {
        JsonNode tenure = stored.required("tenure");
        insert(
                "league_teams",
                "name, place, missed, last_week",
                entry(),
                stored.required("name").asText(),
                tenure.path("place").asInt(-1),
                spaced(tenure.path("missed")),
                tenure.path("last").asInt(-1));
        stored.required("rosters")
                .forEachEntry((week, roster) -> (roster.isEmpty()
                                ? Stream.of("")
                                : roster.valueStream().map(JsonNode::asText))
                        .forEach(bowler -> insert(
                                "league_rosters", "team, week, bowler", entry(), team, Integer.valueOf(week), bowler)));
    }

    private void writeSheet(JsonNode sheet) {
        int team = sheet.required("team").asInt();
        int week = sheet.required("week").asInt();
        insert(
                "league_sheets",
                "season, team, week, day",
                entry(sheet),
                number,
                team,
                week,
                sheet.required("day").asText());
        sheet.required("lines")
                .forEach(line ->
                        writeLine(sheet, line.required(0), line.required(1).asInt(), line.required(2)));
        JsonNode lineup = sheet.required("lineup");
        IntStream.range(0, lineup.size())
                .forEach(place -> writeLine(sheet, lineup.get(place), place, Nodes.NEW.arrayNode()));
        // Each match is a night of its own, also for someone who bowled for two teams in one week.
        handle.execute(
                "UPDATE bowling_reports SET night = night || ? WHERE entry = ? AND server = ?",
                " team " + (team + 1),
                entry(sheet),
                server);
    }

    private void writeLine(JsonNode sheet, JsonNode bowler, int place, JsonNode scores) {
        IntSummaryStatistics bowled = scores.valueStream()
                .mapToInt(JsonNode::asInt)
                .filter(pins -> pins > 0)
                .summaryStatistics();
        insert(
                "league_lines",
                "bowler, place, scores, games, pins",
                entry(sheet),
                bowler.asText(),
                place,
                spaced(scores),
                bowled.getCount(),
                bowled.getSum());
    }

    private void writeEdit(String button, ObjectNode edit, int positionRound) {
        String type = edit.required("type").asText();
        edit.path("games").forEach(row -> new OldRows(handle, server).restoreUnderASheet(row, number));
        if (type.equals("OfSheet")) {
            edit.put("undo", !Nodes.take(edit, "games").isNull()).putNull("lineup");
            if (edit.required("week").asInt() != positionRound) {
                edit.putArray("pairings");
            }
            bothSides(edit).forEach(sheet -> sheet.putArray("awaited"));
        }
        if (type.equals("OfTerms")) {
            bothSides(edit)
                    .forEach(terms -> terms.put("lanes", 0)
                            .put("half", 0)
                            .withObjectProperty("points")
                            .put("duel", 0)
                            .put("duelSeries", 0)
                            .put("swedish", false));
        }
        if (!type.equals("OfImport")) {
            handle.execute(
                    "INSERT INTO league_edits (server, season, button, edit) VALUES (?, ?, ?, ?)",
                    server,
                    number,
                    button,
                    edit.toString());
        } else {
            handle.execute("DELETE FROM games WHERE server = ? AND kind = 'import' AND id = ?", server, button);
        }
    }

    private static Stream<ObjectNode> bothSides(ObjectNode edit) {
        return Stream.of("expected", "next")
                .map(edit::path)
                .filter(JsonNode::isObject)
                .map(ObjectNode.class::cast);
    }

    private String entry() {
        return "season:" + number;
    }

    private String entry(JsonNode sheet) {
        return "match:" + number + ":" + sheet.required("team").asInt() + ":"
                + sheet.required("week").asInt();
    }

    private void insert(String table, String columns, String entry, Object... values) {
        handle.execute(
                "INSERT INTO %s (server, entry, %s) VALUES (?, ?%s)"
                        .formatted(table, columns, ", ?".repeat(values.length)),
                Stream.concat(Stream.of(server, entry), Stream.of(values)).toArray());
    }

    private static String spaced(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).collect(joining(" "));
    }
}
