package pipsandpins.commands.help;

import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;

/** Says hello. Telegram sends {@code /start} when someone opens a chat with the bot. */
public record StartCommand() implements Command {
    @Override
    public Declaration declaration() {
        return Declaration.of("start", Declaration.Access.ANYONE);
    }

    @Override
    public Reply run(Call call) {
        return hello(call);
    }

    public static Reply hello(Call call) {
        return Reply.publicly(call.words().text("hello"))
                .withButton(call.button("button.start", "roll").as(Button.Style.MAIN));
    }
}
