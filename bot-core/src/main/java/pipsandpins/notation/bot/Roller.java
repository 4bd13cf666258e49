package pipsandpins.notation.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Weight;
import pipsandpins.notation.Roll;
import pipsandpins.store.Change;
import pipsandpins.store.Saved;
import pipsandpins.text.Ids;
import pipsandpins.text.Names;

/** Rolls a message, and rolls it again for whoever presses its button. */
record Roller(RandomGenerator random) implements Command {
    private static final int LONGEST_DATA = 64;
    private static final int LONG_ROLLS_KEPT = 100;

    /** Rolls that can cost more than a move does wait for the heavier workers. */
    private static final int LIGHT_FACES = 20_000;

    private enum TextPlace {
        HERE,
        STORED
    }

    @Override
    public Declaration declaration() {
        return Declaration.of("roll", Declaration.Access.PERSON, Option.text("dice", Option.Content.FORMULA));
    }

    @Override
    public Reply run(Call call) {
        String text = call.arguments().text("dice").orElseThrow();
        List<Roll> rolls = read(call, text);
        Button again = button(call, TextPlace.HERE, text);
        if (again.data().getBytes(UTF_8).length <= LONGEST_DATA && text.chars().noneMatch(Character::isISOControl)) {
            return roll(call, text, rolls, again, Change.NONE);
        }
        LongRoll stored =
                new LongRoll(Ids.fresh(), call.user().id(), text, call.now().toEpochMilli());
        return roll(
                call, text, rolls, button(call, TextPlace.STORED, stored.id()), Change.to(LongRoll.FORM::in, all -> {
                    all.save(new Saved<>(call.channel(), 1, stored), Optional.empty());
                    all.keepFinished(call.channel(), LONG_ROLLS_KEPT);
                }));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        TextPlace kept = data.choice(0, TextPlace.class);
        String value = String.join(":", data.values().subList(1, data.values().size()));
        String text = kept == TextPlace.HERE
                ? value
                : call.read(LongRoll.FORM::in, rolls -> rolls.withId(call.server(), value))
                        .orElseThrow(() -> new Refusal("roll.gone"))
                        .game()
                        .text();
        return roll(call, text, read(call, text), button(call, kept, value), Change.NONE);
    }

    private static List<Roll> read(Call call, String text) {
        call.needs(text.length() > LONGEST_DATA ? Weight.HEAVY : Weight.LIGHT);
        List<Roll> rolls = FreeRolls.read(text, call.words());
        boolean heavy = rolls.stream()
                        .mapToLong(roll -> roll.times()
                                * roll.expression()
                                        .pools()
                                        .mapToLong(pool -> (long) pool.count() * pool.sides())
                                        .sum())
                        .sum()
                > LIGHT_FACES;
        call.needs(heavy ? Weight.HEAVY : Weight.LIGHT);
        return rolls;
    }

    private Reply roll(Call call, String text, List<Roll> rolls, Button again, Change keeping) {
        Reply reply = RollView.of(Names.quote(call.user().name()), rolls, random, call.words())
                .with(RollView.habits(text, call.words()))
                .withButton(again);
        // Saving records the event's id even if nothing else changes, so an event delivered twice rolls only once.
        call.save(keeping);
        return reply;
    }

    /** The table shares the {@code roll} button. A first value in capitals, unlike any table id, marks a free roll. */
    private static Button button(Call call, TextPlace kept, String value) {
        return call.button("button.roll-again", "roll", kept, value);
    }
}
