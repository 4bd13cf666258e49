package pipsandpins.store.migrations;

import static pipsandpins.store.migrations.Nodes.NEW;
import static pipsandpins.store.migrations.Nodes.each;
import static pipsandpins.store.migrations.Nodes.object;
import static pipsandpins.store.migrations.Nodes.objects;
import static pipsandpins.store.migrations.Nodes.optional;
import static pipsandpins.store.migrations.Nodes.pairsToMap;
import static pipsandpins.store.migrations.Nodes.rename;
import static pipsandpins.store.migrations.Nodes.take;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A league's season of any form up to format 11, as format 13 has it. */
final class SeasonRewrite {
    private static final int NO_CAP = 300;
    private static final List<String> BOWLED =
            List.of("player", "day", "night", "format", "summary", "games", "pins", "high", "series", "balls");

    private SeasonRewrite() {}

    static void apply(ObjectNode stored) {
        stored.putIfAbsent("edits", NEW.arrayNode());
        List<ObjectNode> listed = objects(stored, "edits");
        ObjectNode season = NEW.objectNode().setAll(stored);
        stored.retain("number", "running").set("season", season);
        season(season.remove(List.of("number", "running", "edits")));
        ObjectNode edits = stored.putObject("edits");
        listed.forEach(edit -> edit(edits.putObject(take(edit, "id").asText()).setAll(edit)));
    }

    /** Results that an Undo would put back, each an array of its entry, its author, the game and its id. */
    static void bowlingRows(ObjectNode node, String name) {
        each(node, name, values -> {
            ObjectNode row = NEW.objectNode()
                    .put("entry", values.required(0).asText())
                    .put("author", values.required(1).asText())
                    .put("id", values.required(2 + BOWLED.size()).asLong());
            ObjectNode game = row.putObject("bowled");
            IntStream.range(0, BOWLED.size()).forEach(field -> game.set(BOWLED.get(field), values.required(2 + field)));
            if (game.required("day").asText().isEmpty()) {
                game.putNull("day");
            }
            return row;
        });
    }

    private static void season(ObjectNode season) {
        terms(object(season, "terms"));
        pairsToMap(season, "entering");
        season.putIfAbsent("pairings", NEW.arrayNode());
        rename(season, "pairings", "positionPairings");
        objects(season, "teams").forEach(SeasonRewrite::team);
        objects(season, "sheets").forEach(SeasonRewrite::sheet);
    }

    private static void terms(ObjectNode terms) {
        terms.putIfAbsent("cap", NEW.numberNode(NO_CAP));
        terms.putIfAbsent("lineup", NEW.numberNode(0));
        terms.putIfAbsent("skip", NEW.arrayNode());
        terms.putIfAbsent("start", NEW.nullNode());
        ObjectNode points = terms.putObject("points");
        List.of("game", "total").forEach(name -> points.set(name, take(terms, name + "Points")));
        ObjectNode handicap = terms.putObject("handicap");
        List.of("percent", "basis", "cap").forEach(name -> handicap.set(name, take(terms, name)));
    }

    private static void team(ObjectNode team) {
        each(
                team,
                "rosters",
                roster -> NEW.arrayNode().add(roster.required("from")).add(roster.required("bowlers")));
        pairsToMap(team, "rosters");
        optional(team, "tenure", tenure -> tenure.putIfAbsent("last", NEW.nullNode()));
    }

    private static void sheet(ObjectNode sheet) {
        sheet.putIfAbsent("lineup", NEW.arrayNode());
        each(sheet, "lines", line -> line.isArray() ? line : line(line.asText()));
    }

    /** From "place score score…:bowler". */
    private static JsonNode line(String text) {
        String[] halves = text.split(":", 2);
        List<Integer> numbers =
                Stream.of(halves[0].split(" ", -1)).map(Integer::valueOf).toList();
        ArrayNode line = NEW.arrayNode().add(halves[1]).add(numbers.get(0));
        numbers.subList(1, numbers.size()).forEach(line.addArray()::add);
        return line;
    }

    /** Its fields tell its kind. */
    private static void edit(ObjectNode edit) {
        if (edit.has("terms")) {
            rename(edit.put("type", "OfTerms"), "terms", "next");
            List.of("expected", "next").forEach(name -> terms(object(edit, name)));
        } else if (edit.has("replaced")) {
            optional(edit.put("type", "OfImport"), "season", SeasonRewrite::season);
            rename(edit, "season", "before");
            rename(edit, "replaced", "games");
            bowlingRows(edit, "games");
        } else if (edit.has("before")) {
            team(object(edit.put("type", "Reinstatement"), "before"));
        } else {
            pairsToMap(edit.put("type", "OfSheet"), "entering");
            List.of("expected", "next").forEach(name -> optional(edit, name, SeasonRewrite::sheet));
            if (edit.has("games")) {
                bowlingRows(edit, "games");
            } else {
                edit.putNull("games");
            }
        }
    }
}
