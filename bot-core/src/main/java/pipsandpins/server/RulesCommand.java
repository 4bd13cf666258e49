package pipsandpins.server;

import java.util.List;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.feature.HasGames;
import pipsandpins.feature.ListedGame;

/** The rules of a game: the one named, or else the one at hand. */
record RulesCommand(List<HasGames> features) implements Command {
    @Override
    public Declaration declaration() {
        return Declaration.of("rules", Declaration.Access.ANYONE, ListedGame.option(ListedGame.of(features)));
    }

    @Override
    public Reply run(Call call) {
        List<ListedGame> listed = ListedGame.of(features);
        return Reply.publicly(call.arguments()
                .text("game")
                .or(() -> features.stream()
                        .flatMap(feature -> feature.gameAtHand(call).stream())
                        .findFirst())
                .flatMap(key -> ListedGame.named(key, listed))
                .orElse(listed.get(0))
                .rules(call));
    }

    /** The Rules button on a board: that game's short rules, in private. */
    @Override
    public Reply press(Call call, ButtonData data) {
        return Reply.privately(
                call.words().list("rules." + data.text(0) + ".short").isEmpty()
                        ? run(call).text()
                        : call.words().text("rules." + data.text(0) + ".short"));
    }
}
