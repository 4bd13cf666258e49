package pipsandpins.ladder.bot;

import java.time.Instant;
import java.time.YearMonth;
import java.util.List;
import pipsandpins.chat.Block;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.feature.Feature;
import pipsandpins.feature.ListedGame;
import pipsandpins.picture.Painter;
import pipsandpins.store.Change;
import pipsandpins.store.Reads;

/** One monthly ranking across all dice games. It follows from their results, and stores only running totals. */
public final class LadderFeature implements Feature {
    @Override
    public String topic() {
        return "results";
    }

    @Override
    public List<Command> commands() {
        return List.of();
    }

    @Override
    public List<ListedGame> listedGames() {
        return List.of(new LadderBoard());
    }

    @Override
    public List<Block> stats(Call call, User player, Painter painter) {
        List<YearMonth> titles = new Ladders(call).titles(player.id());
        if (titles.isEmpty()) {
            return List.of();
        }
        YearMonth latest = titles.get(titles.size() - 1);
        return List.of(Block.paragraph(call.words()
                .text("ladder.titles", titles.size(), LadderLines.month(latest, call.words()), "" + latest.getYear())));
    }

    @Override
    public Change forget(Call call, String player) {
        return Change.NONE;
    }

    @Override
    public Change prune(Reads reads, Instant now) {
        return Change.NONE;
    }
}
