package pipsandpins.commands.sheets;

import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;

/**
 * {@code /export} under its released name.
 *
 * @deprecated {@code GameBot} has it with every other command
 */
@Deprecated
public record ExportCommand() implements Command {
    private static final Command COMMAND = new pipsandpins.sheet.bot.ExportCommand();

    @Override
    public Declaration declaration() {
        return COMMAND.declaration();
    }

    @Override
    public Reply run(Call call) {
        return COMMAND.run(call);
    }
}
