package pipsandpins.commands.table;

import static java.util.stream.Collectors.joining;

import java.security.SecureRandom;
import java.util.stream.IntStream;
import pipsandpins.chat.Reply;
import pipsandpins.dice.FreeRoll;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.text.Names;

/** Rolls such as {@code 2d6+3}, which leave the game and its dice alone. */
final class FreeRolls {
    private static final SecureRandom RANDOM = new SecureRandom();

    private FreeRolls() {}

    static Reply roll(Call call, String notation) {
        FreeRoll roll =
                FreeRoll.parse(notation).orElseThrow(() -> new Refusal("roll.unreadable", Names.quote(notation)));
        if (!roll.withinLimits()) {
            throw new Refusal("roll.limits", FreeRoll.MAX_DICE, FreeRoll.MAX_SIDES, FreeRoll.MAX_BONUS);
        }
        FreeRoll.Result result = roll.roll(RANDOM);
        String faces = IntStream.range(0, roll.count())
                .mapToObj(i -> result.dropped().contains(i)
                        ? "(" + result.faces().get(i) + ")"
                        : "" + result.faces().get(i))
                .collect(joining(" "));
        String bonus = roll.bonus() == 0 ? "" : (roll.bonus() > 0 ? " + " : " − ") + Math.abs(roll.bonus());
        // Nothing to keep but the event's id, so that a repeat is no second try.
        call.save();
        return Reply.publicly(call.words()
                .text(
                        "roll.free",
                        Names.quote(call.user().name()),
                        Names.quote(notation),
                        faces + bonus,
                        result.total()));
    }
}
