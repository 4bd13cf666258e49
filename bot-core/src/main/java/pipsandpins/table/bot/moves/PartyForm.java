package pipsandpins.table.bot.moves;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Set;
import java.util.stream.Collectors;
import pipsandpins.store.Fields;
import pipsandpins.table.Breaks;
import pipsandpins.table.HintUse;
import pipsandpins.table.Pace;
import pipsandpins.table.TableControls;

/** A table's party as it is stored. */
final class PartyForm {
    private PartyForm() {}

    static void write(TableControls controls, ObjectNode json) {
        json.put("host", controls.host()).put("pace", controls.pace().name());
        controls.forReset().forEach(json.putArray("forReset")::add);
        ArrayNode pressed = json.putArray("pressed");
        controls.pressed().forEach((seat, time) -> pressed.addArray().add(seat).add(time));
        controls.breaks()
                .paused()
                .forEach(json.putObject("breaks")
                        .put("parked", controls.breaks().parked())
                        .put("lastTimeOut", controls.breaks().lastTimeOut())
                        .putArray("paused")::add);
        controls.hints()
                .takenBy()
                .forEach(json.putObject("hints")
                        .put("allowed", controls.hints().allowed())
                        .putArray("takenBy")::add);
    }

    static TableControls read(Fields json) {
        return new TableControls(
                json.get("host").integer(),
                Pace.valueOf(json.get("pace").text()),
                Set.copyOf(json.get("forReset").integers()),
                json.get("pressed").list(pair -> pair).stream()
                        .collect(Collectors.toMap(
                                pair -> pair.get(0).integer(),
                                pair -> pair.get(1).number())),
                json.optional("breaks")
                        .map(breaks -> new Breaks(
                                breaks.get("parked").flag(),
                                Set.copyOf(breaks.get("paused").integers()),
                                breaks.get("lastTimeOut").number()))
                        .orElse(Breaks.NONE),
                json.optional("hints")
                        .map(hints -> new HintUse(
                                hints.get("allowed").flag(),
                                Set.copyOf(hints.get("takenBy").integers())))
                        .orElse(HintUse.ALLOWED));
    }
}
