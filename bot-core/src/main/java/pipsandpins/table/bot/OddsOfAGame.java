package pipsandpins.table.bot;

import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.feature.Takeover;
import pipsandpins.game.TableGame;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.text.Words;

/** Someone who asks {@code /odds} about a game is led to its hint. */
record OddsOfAGame(TableActions actions) implements Takeover {
    @Override
    public String command() {
        return "odds";
    }

    @Override
    public Optional<Instant> engagedAt(Call call) {
        return named(call).map(game -> call.now());
    }

    @Override
    public Reply run(Call call) {
        TableGame<?> game = named(call).orElseThrow();
        Words words = call.words();
        Optional<Saved<Sitting>> table = actions.tables
                .inChannel(call)
                .atHand()
                .filter(saved -> saved.game().table().game().equals(game.key()));
        if (table.filter(saved -> !saved.game().party().hints().allowed()).isPresent()) {
            throw new Refusal("hint.off");
        }
        return Reply.privately(words.text(words.wordingOf(game.key(), "hint.instead-of-odds"), game.title(words)))
                .withButton(table.map(saved -> ButtonData.onBoard(saved, words.plain("button.hint"), "hint"))
                        .orElseGet(() -> new TableBoards(game).starter(call)));
    }

    private Optional<TableGame<?>> named(Call call) {
        return call.arguments().text("dice").flatMap(name -> SharedOptions.named(actions.games, Map.of("game", name)));
    }
}
