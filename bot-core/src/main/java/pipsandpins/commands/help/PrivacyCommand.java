package pipsandpins.commands.help;

import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;

/** What is stored, in short. docs/privacy.md is the whole page. */
record PrivacyCommand() implements Command {
    @Override
    public Declaration declaration() {
        return Declaration.of("privacy", Declaration.Access.ANYONE);
    }

    @Override
    public Reply run(Call call) {
        return Reply.privately(call.words().text("privacy"));
    }
}
