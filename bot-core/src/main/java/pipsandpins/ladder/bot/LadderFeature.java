package pipsandpins.ladder.bot;

import java.time.YearMonth;
import java.util.List;
import java.util.function.Supplier;
import pipsandpins.chat.Block;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.feature.Feature;
import pipsandpins.feature.HasGames;
import pipsandpins.feature.HasStats;
import pipsandpins.feature.ListedGame;
import pipsandpins.picture.Painter;
import pipsandpins.text.Words;

/** One monthly ranking across all dice games. It follows from their results, and stores only running totals. */
public record LadderFeature(Supplier<List<HasContests>> sources) implements Feature, HasGames, HasStats {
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
        return List.of(new LadderBoard(this));
    }

    @Override
    public List<Block> stats(Call call, User player, Painter painter) {
        List<YearMonth> titles = ladders(call).titles(player.id());
        if (titles.isEmpty()) {
            return List.of();
        }
        YearMonth latest = titles.get(titles.size() - 1);
        return List.of(Block.paragraph(call.words()
                .text("ladder.titles", titles.size(), LadderLines.month(latest, call.words()), "" + latest.getYear())));
    }

    public LadderLines lines(Call call, Words words) {
        return new LadderLines(call, words, sources.get());
    }

    Ladders ladders(Call call) {
        return new Ladders(call, sources.get());
    }
}
