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

/** A dice table of any form up to format 11, as format 13 has it. */
final class TableRewrite {
    private static final List<String> BOXES =
            List.of("ONES TWOS THREES FOURS FIVES SIXES PAIR TWOPAIRS THREEKIND FOURKIND SMALL LARGE HOUSE CHANCE YATZY"
                    .split(" ", -1));

    private TableRewrite() {}

    static void apply(ObjectNode stored) {
        ObjectNode table = object(stored, "table");
        ObjectNode play = object(table, "play");
        JsonNode latest = play.required("latest");
        int thrower = latest.required("hands").isEmpty()
                ? -1
                : latest.required("seat").asInt();
        List<ObjectNode> seats = objects(table, "seats");
        for (int seat = 0; seat < seats.size(); seat++) {
            seat(seats.get(seat), seat == thrower);
        }
        table.putIfAbsent("tapped", NEW.arrayNode());
        object(table, "history").putIfAbsent("race", NEW.arrayNode());
        objects(table.required("history"), "turns").forEach(TableRewrite::turn);
        controls(stored, seats, play.required("scores").required("out"));
        play(play, table.required("game").asText());
        // A game that was played all at once used to end by itself when everyone had finished.
        if (play.path("cut").asText().equals("NOT_CUT")
                && table.required("status").asText().equals("FINISHED")) {
            play.put("cut", "ENDED_EARLY");
        }
    }

    /** Where no part is stored, someone has moved if they made the latest throw or did not miss all their turns. */
    private static void seat(ObjectNode seat, boolean threwLast) {
        boolean moved = threwLast
                || seat.required("turns").asInt() > seat.required("missed").asInt()
                || seat.required("bestTurn").asInt() > 0;
        seat.putIfAbsent("part", NEW.textNode(moved ? "MOVED" : "NONE_YET"));
        seat.putIfAbsent("level", NEW.nullNode());
        if (!seat.has("card")) {
            seat.putObject("card")
                    .put("earlier", 0)
                    .put("cost", 0.0)
                    .put("hinted", "")
                    .putArray("slips");
        }
        ObjectNode card = object(seat, "card");
        rename(card, "cost", "earlierCost");
        rename(card, "slips", "earlierSlips");
        card.putIfAbsent("latest", NEW.nullNode());
    }

    private static void turn(ObjectNode turn) {
        turn.putIfAbsent("detail", NEW.textNode(""));
    }

    /** Where none are stored, the first seat is the host, and everyone seated has just pressed. */
    private static void controls(ObjectNode stored, List<ObjectNode> seats, JsonNode out) {
        if (!stored.has("party")) {
            ObjectNode party = stored.putObject("party").put("host", 0).put("pace", "NORMAL");
            party.putArray("forReset");
            ArrayNode pressed = party.putArray("pressed");
            IntStream.range(0, seats.size())
                    .filter(seat -> seats.get(seat).required("level").isNull()
                            && out.valueStream().noneMatch(gone -> gone.asInt() == seat))
                    .forEach(seat -> pressed.addArray().add(seat).add(stored.required("touched")));
        }
        rename(stored, "party", "controls");
        ObjectNode controls = object(stored, "controls");
        pairsToMap(controls, "pressed");
        controls.putArray("ownBoards");
        if (!controls.has("breaks")) {
            controls.putObject("breaks")
                    .put("parked", false)
                    .put("lastTimeOut", 0)
                    .putArray("paused");
        }
        if (!controls.has("hints")) {
            controls.putObject("hints").put("allowed", true).putArray("takenBy");
        }
    }

    private static void play(ObjectNode play, String game) {
        play.remove("kind");
        if (play.has("together")) {
            play.put("type", "Together").setAll((ObjectNode) take(play, "together"));
            play.remove(List.of("latest", "closed"));
            rename(play, "solos", "ownGames");
            for (ObjectNode own : objects(play, "ownGames")) {
                objects(own, "turns").forEach(TableRewrite::turn);
                play(object(own, "play"), game);
            }
            return;
        }
        turn(object(play, "latest"));
        switch (game) {
            case "dice100", "pig", "pick" -> play.put("type", "Game");
            case "twos" -> play.put("type", "Twos");
            case "yatzy" -> yatzy(play.put("type", "Yatzy"));
            case "snyd" -> snyd(play.put("type", "Snyd"));
            default -> throw new IllegalArgumentException(game);
        }
    }

    private static void yatzy(ObjectNode play) {
        for (ObjectNode sheet : objects(play, "sheets")) {
            sheet.put("rules", "SCANDINAVIAN").put("extra", 0).putArray("leftOut");
            JsonNode boxes = take(sheet, "boxes");
            ObjectNode filled = sheet.putObject("filled");
            IntStream.range(0, BOXES.size())
                    .filter(box -> boxes.required(box).asInt() >= 0)
                    .forEach(box -> filled.set(BOXES.get(box), boxes.required(box)));
        }
        for (String name : List.of("worst", "nextWorst")) {
            optional(
                    play,
                    name,
                    slip -> Stream.of("chosen", "best")
                            .map(move -> object(slip, move))
                            .forEach(TableRewrite::move));
        }
    }

    private static void move(ObjectNode move) {
        if (move.has("fill")) {
            rename(move.put("type", "Fill"), "fill", "box");
        } else {
            rename(move.put("type", "Roll"), "roll", "positions");
        }
    }

    private static void snyd(ObjectNode play) {
        round(object(play, "round"));
        for (ObjectNode lift : objects(play, "lifts")) {
            ObjectNode round = lift.putObject("round");
            List.of("cups", "bids").forEach(name -> round.set(name, take(lift, name)));
            round(round);
        }
    }

    private static void round(ObjectNode round) {
        each(round, "cups", dice -> NEW.objectNode().set("dice", dice));
        rename(round, "bids", "claims");
        each(
                round,
                "claims",
                bid -> NEW.objectNode()
                        .put("seat", bid.required(0).asInt())
                        .set(
                                "bid",
                                NEW.objectNode()
                                        .put("type", "Bid")
                                        .put("count", bid.required(1).asInt())
                                        .put("face", bid.required(2).asInt())));
    }
}
