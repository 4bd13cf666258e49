package pipsandpins.commands.table;

import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;

/** Posts the board again. */
record StatusCommand(Dealer dealer) implements Command {
    @Override
    public Declaration declaration() {
        return Declaration.of("status", Declaration.Access.ANYONE);
    }

    @Override
    public Reply run(Call call) {
        return dealer.show(call);
    }
}
