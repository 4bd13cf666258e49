package pipsandpins.table.bot;

import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.feature.Takeover;
import pipsandpins.store.Saved;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.TableGame;
import pipsandpins.table.bot.moves.TableActions;
import pipsandpins.table.bot.records.ListedDiceGame;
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
        Optional<Saved<ChannelTable>> table = actions.tables()
                .inChannel(call)
                .atHand()
                .filter(saved -> saved.game().table().game().equals(game.key()));
        if (table.filter(saved -> !saved.game().controls().hints().allowed()).isPresent()) {
            throw new Refusal("hint.off");
        }
        return Reply.privately(words.text(words.wordingOf(game.family(), "hint.instead-of-odds"), game.title(words)))
                .withButton(table.map(saved -> ButtonData.onBoard(saved, words.plain("button.hint"), "hint"))
                        .orElseGet(() -> new ListedDiceGame(game).starter(call)));
    }

    private Optional<TableGame<?>> named(Call call) {
        return call.arguments()
                .text("dice")
                .flatMap(name -> SharedOptions.named(actions.games(), Map.of("game", name)));
    }
}
