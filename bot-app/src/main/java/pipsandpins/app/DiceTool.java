package pipsandpins.app;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.security.SecureRandom;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.PlainLayout;
import pipsandpins.chat.Text;
import pipsandpins.notation.Distribution;
import pipsandpins.notation.Message;
import pipsandpins.notation.Odds;
import pipsandpins.notation.Range;
import pipsandpins.notation.Roll;
import pipsandpins.notation.Rolled;
import pipsandpins.notation.bot.OddsView;
import pipsandpins.notation.bot.RollView;
import pipsandpins.text.Words;

/** Rolls dice and works out their odds from a shell, with no database. */
final class DiceTool {
    private final boolean json;
    private final PrintWriter out;
    private final Words words = Words.in(Locale.getDefault().toLanguageTag());
    private final RandomGenerator random = new SecureRandom();

    DiceTool(boolean json, PrintWriter out) {
        this.json = json;
        this.out = out;
    }

    /** Gives 1 if any input was refused. */
    int roll(Stream<String> inputs) {
        return each(inputs, rolls -> {
            if (json) {
                ObjectNode object = JsonNodeFactory.instance.objectNode();
                ArrayNode totals = object.putArray("totals");
                rolls.forEach(roll -> Rolled.of(roll, random).forEach(result -> totals.add(result.total())));
                out.println(object);
            } else {
                out.println(RollView.of("", rolls, random, words).text());
            }
            return 0;
        });
    }

    int odds(Stream<String> inputs) {
        return each(inputs, rolls -> {
            Roll first = rolls.get(0);
            Optional<Distribution> odds = Odds.of(first.expression(), Odds.MOST_WORK);
            if (odds.isEmpty()) {
                return refuse("too-costly", words.text("odds.too-costly"));
            }
            out.println(
                    json
                            ? json(first, odds.get())
                            : new PlainLayout()
                                    .lines(Stream.concat(
                                                    new OddsView(first, odds.get(), words).blocks(true).stream(),
                                                    Stream.of(OddsView.firstOnly(rolls, words)))
                                            .toList()));
            return 0;
        });
    }

    private static ObjectNode json(Roll roll, Distribution odds) {
        Range range = roll.expression().range();
        ObjectNode object = JsonNodeFactory.instance
                .objectNode()
                .put("min", range.openBelow() ? null : Long.valueOf(range.least()))
                .put("max", range.openAbove() ? null : Long.valueOf(range.most()))
                .put("mean", odds.mean());
        roll.check().ifPresent(check -> object.put("chance", Math.min(1, odds.chanceOf(check::passes))));
        return object;
    }

    private int each(Stream<String> inputs, ToIntFunction<List<Roll>> answer) {
        return inputs.mapToInt(input -> {
                    Message message = Message.read(input);
                    return message instanceof Message.Fault fault
                            ? refuse(Words.key(fault.cause()), RollView.fault(fault, input, words))
                            : withHabits(answer.applyAsInt(((Message.Rolls) message).rolls()), input);
                })
                .max()
                .orElse(0);
    }

    private int withHabits(int status, String input) {
        Block habits = RollView.habits(input, words);
        if (!json && !habits.empty()) {
            out.println(new PlainLayout().lines(List.of(habits)));
        }
        return status;
    }

    private int refuse(String kind, Text reason) {
        out.println(
                json
                        ? JsonNodeFactory.instance
                                .objectNode()
                                .put("error", kind)
                                .put("message", reason.toString())
                        : reason);
        return 1;
    }
}
