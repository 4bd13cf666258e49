package pipsandpins.snyd.bot;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import pipsandpins.dice.Die;
import pipsandpins.snyd.Bid;
import pipsandpins.snyd.Claim;
import pipsandpins.snyd.Cup;
import pipsandpins.snyd.Lift;
import pipsandpins.snyd.Round;
import pipsandpins.snyd.Snyd;
import pipsandpins.store.Fields;
import pipsandpins.table.Scoreboard;
import pipsandpins.table.Turn;

/** Snyd's part of a stored table. A bid is its seat, count and face. */
final class SnydForm {
    private SnydForm() {}

    static void write(Snyd game, ObjectNode json) {
        write(
                game.round(),
                json.put("dice", game.dice()).put("begun", game.begun()).putObject("round"));
        ArrayNode lifts = json.putArray("lifts");
        game.lifts()
                .forEach(lift -> write(
                        lift.round(),
                        lifts.addObject().put("lifter", lift.lifter()).put("timedOut", lift.timedOut())));
    }

    private static void write(Round round, ObjectNode json) {
        ArrayNode cups = json.putArray("cups");
        round.cups().forEach(cup -> cup.dice().stream().map(Die::face).forEach(cups.addArray()::add));
        ArrayNode bids = json.putArray("bids");
        round.claims()
                .forEach(claim -> bids.addArray()
                        .add(claim.seat())
                        .add(claim.bid().count())
                        .add(claim.bid().face()));
    }

    static Snyd read(Scoreboard scores, Turn latest, Fields json) {
        return new Snyd(
                json.get("dice").integer(),
                scores,
                latest,
                json.get("begun").flag(),
                round(json.get("round")),
                json.get("lifts")
                        .list(lift -> new Lift(
                                round(lift),
                                lift.get("lifter").integer(),
                                lift.get("timedOut").flag())));
    }

    private static Round round(Fields json) {
        return new Round(
                json.get("cups").list(cup -> new Cup(cup.dice())),
                json.get("bids")
                        .list(bid -> new Claim(
                                bid.get(0).integer(),
                                new Bid(bid.get(1).integer(), bid.get(2).integer()))));
    }
}
