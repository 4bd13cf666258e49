package pipsandpins.commands.sheets;

import java.util.Map;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Suggester;

/**
 * {@code /import} under its released name.
 *
 * @deprecated {@code GameBot} has it with every other command
 */
@Deprecated
public final class ImportCommand implements Command {
    private final Command command = new pipsandpins.sheet.bot.ImportCommand();

    @Override
    public Declaration declaration() {
        return command.declaration();
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return command.suggesters();
    }

    @Override
    public Reply run(Call call) {
        return command.run(call);
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return command.press(call, data);
    }
}
