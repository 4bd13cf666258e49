package pipsandpins.commands.server;

import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Server;
import pipsandpins.chat.Text;
import pipsandpins.commands.Ids;
import pipsandpins.commands.bowling.Bowling;
import pipsandpins.commands.table.DiceTable;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;

/** Erases the caller from every server on their platform, after Confirm. */
public record ForgetCommand(DiceTable table) implements Command {
    @Override
    public Declaration declaration() {
        return Declaration.of("forget", Declaration.Access.PERSON);
    }

    @Override
    public Reply run(Call call) {
        return Reply.privately(call.words().text("forget.sure"))
                .withButton(call.button(
                                "button.confirm", "forget", Ids.of(call.user().id()))
                        .as(Button.Style.DANGER));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        String player = call.user().id();
        if (!data.text(0).equals(Ids.of(player))) {
            throw new Refusal("forget.not-yours");
        }
        Platform platform = call.server().platform();

        call.erase(table.forgetting(call, player)
                .andThen(Bowling.forgetting(call, player))
                .andThen(store -> {
                    store.players()
                            .serversOf(platform, player)
                            .forEach(server -> store.players().erase(server, player));
                    store.servers().erase(Server.privateChat(platform, player));
                }));
        Text done = call.words().text("forget.done");
        return Reply.replacing(done).withToast(done);
    }
}
