package pipsandpins.engine;

import java.util.function.BiFunction;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;

/** Buttons that belong to no command that can be typed. It is in no menu and no help. */
public record ButtonCommand(Declaration declaration, Weight weight, BiFunction<Call, ButtonData, Reply> pressed)
        implements Command {
    public ButtonCommand(String name, Declaration.Access access, BiFunction<Call, ButtonData, Reply> pressed) {
        this(Declaration.of(name, access), Weight.LIGHT, pressed);
    }

    public ButtonCommand heavy() {
        return new ButtonCommand(declaration, Weight.HEAVY, pressed);
    }

    @Override
    public Reply run(Call call) {
        throw ButtonData.unknown();
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return pressed.apply(call, data);
    }
}
