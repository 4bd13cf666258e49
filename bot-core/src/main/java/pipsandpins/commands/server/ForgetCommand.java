package pipsandpins.commands.server;

import java.util.List;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Server;
import pipsandpins.chat.Text;
import pipsandpins.commands.Ids;
import pipsandpins.commands.table.DiceTable;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Weight;
import pipsandpins.feature.Feature;
import pipsandpins.store.Change;
import pipsandpins.store.Store;

/** Erases the caller from every server on their platform, after Confirm. */
public record ForgetCommand(List<Feature> features) implements Command {
    /** @deprecated say which features hold data */
    @Deprecated
    public ForgetCommand(DiceTable table) {
        this(pipsandpins.bot.FirstRelease.features(table));
    }

    /** @deprecated the table is one of the {@link #features} */
    @Deprecated
    public DiceTable table() {
        return features.stream()
                .filter(DiceTable.class::isInstance)
                .map(DiceTable.class::cast)
                .findFirst()
                .orElseThrow();
    }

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

        call.needs(Weight.HEAVY);
        Server own = Server.privateChat(platform, player);
        Change inFeatures = Change.all(
                features.stream().map(feature -> feature.forget(call, player)).toList());
        call.saveInPieces(Store::servers, servers -> servers.eraseSome(own));
        call.saveInPieces(
                Store::players,
                players -> players.serversOf(platform, player).stream()
                        .mapToInt(server -> players.eraseSome(server, player))
                        .sum());
        call.saveErasure(
                inFeatures,
                Change.to(Store::games, games -> games.eraseSetAside(platform, player)),
                Change.to(
                        Store::players,
                        players ->
                                players.serversOf(platform, player).forEach(server -> players.erase(server, player))),
                Change.to(Store::servers, servers -> servers.erase(own)));
        Text done = call.words().text("forget.done");
        return Reply.replacing(done).withToast(done);
    }
}
