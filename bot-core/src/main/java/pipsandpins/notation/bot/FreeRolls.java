package pipsandpins.notation.bot;

import java.security.SecureRandom;
import java.util.List;
import pipsandpins.dice.bot.DiceFeature;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.feature.Category;
import pipsandpins.feature.Feature;
import pipsandpins.feature.KeepsPeople;
import pipsandpins.notation.Message;
import pipsandpins.notation.Roll;
import pipsandpins.picture.Painter;
import pipsandpins.store.Change;
import pipsandpins.text.Words;

/** Rolls such as {@code 2d6+3}, which leave any game and its dice alone. */
public record FreeRolls(Painter painter) implements Feature, KeepsPeople {
    /** It shares {@code /roll} with the table, which passes on what is no move. */
    public static Command roller() {
        return new Roller(new SecureRandom());
    }

    @Override
    public String topic() {
        return "dice";
    }

    @Override
    public Category category() {
        return DiceFeature.CATEGORY;
    }

    @Override
    public List<Command> commands() {
        return List.of(new OddsCommand(painter));
    }

    @Override
    public Change forget(Call call, String player) {
        return Change.all(
                call
                        .read(
                                LongRoll.FORM::in,
                                rolls -> rolls.mentioning(call.server().platform(), player))
                        .stream()
                        .map(saved -> Change.to(LongRoll.FORM::in, rolls -> rolls.delete(saved)))
                        .toList());
    }

    static List<Roll> read(String text, Words words) {
        Message message = Message.read(text);
        if (message instanceof Message.Fault fault) {
            throw new Refusal("text", RollView.fault(fault, text, words));
        }
        return ((Message.Rolls) message).rolls();
    }
}
