package pipsandpins.engine;

import java.util.List;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;

/** The button that withdraws a question. Its asker or an admin may press it. */
public final class Cancel {
    private static final String NAME = "cancel";

    static final ButtonCommand COMMAND = new ButtonCommand(NAME, Declaration.Access.ANYONE, Cancel::press);

    private Cancel() {}

    /** The data includes the time so that two questions' Cancel buttons differ, and are not taken for a double tap. */
    public static Button button(Call call) {
        return call.button("button.cancel", NAME, asker(call), call.now().toEpochMilli());
    }

    /** A question with Confirm and Cancel side by side. */
    public static Reply orConfirm(Call call, Reply question, String command, Object... values) {
        return question.withRow(
                List.of(call.button("button.confirm", command, values).as(Button.Style.DANGER), button(call)));
    }

    static boolean is(Button button) {
        return button.data().startsWith(NAME + ":");
    }

    private static Reply press(Call call, ButtonData data) {
        if (!data.text(0).equals(asker(call)) && !call.admin()) {
            throw new Refusal("engine.question-not-yours");
        }
        return Reply.replacing(call.words().text("engine.cancelled"));
    }

    private static String asker(Call call) {
        return Integer.toHexString(call.callerId().hashCode());
    }
}
