package pipsandpins.table.bot.moves;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import pipsandpins.coach.Judgement;
import pipsandpins.coach.ReportCard;
import pipsandpins.store.Fields;

/** A seat's report card as it is stored. A judgement is its position and its cost. */
final class CardForm {
    private CardForm() {}

    static void write(ReportCard card, ObjectNode json) {
        ArrayNode slips = json.put("earlier", card.earlier())
                .put("cost", card.earlierCost())
                .put("hinted", card.hinted())
                .putArray("slips");
        card.earlierSlips()
                .forEach(slip -> slips.addArray().add(slip.position()).add(slip.cost()));
        card.latest()
                .ifPresent(
                        latest -> json.putArray("latest").add(latest.position()).add(latest.cost()));
    }

    static ReportCard read(Fields json) {
        return new ReportCard(
                json.get("earlier").integer(),
                json.get("cost").decimal(),
                json.get("slips").list(CardForm::judgement),
                json.optional("latest").map(CardForm::judgement),
                json.get("hinted").text());
    }

    private static Judgement judgement(Fields json) {
        return new Judgement(json.get(0).text(), json.get(1).decimal());
    }
}
