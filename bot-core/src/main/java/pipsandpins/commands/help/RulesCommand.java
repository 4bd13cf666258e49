package pipsandpins.commands.help;

import java.time.Duration;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.commands.table.GameKind;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.table.Table;

/** The rules of a game: the one named, or else the one on the table. */
record RulesCommand() implements Command {
    @Override
    public Declaration declaration() {
        return Declaration.of("rules", Declaration.Access.ANYONE, GameKind.option(true));
    }

    @Override
    public Reply run(Call call) {
        String game = call.arguments()
                .text("game")
                .or(() -> call.read(store -> store.tables().in(call.channel()))
                        .map(saved -> saved.game().table().game()))
                .orElse(call.settings().game());
        Duration turnTime = call.settings().turnTime();
        Text clock = game.equals(GameKind.BOWLING) || turnTime.isZero()
                ? Text.EMPTY
                : call.words().text("rules.clock", turnTime.toSeconds(), Table.MISSES_ALLOWED);
        return Reply.publicly(Text.lines(call.words().text("rules." + game), clock));
    }
}
