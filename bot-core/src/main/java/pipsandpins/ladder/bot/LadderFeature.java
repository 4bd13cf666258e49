package pipsandpins.ladder.bot;

import java.time.YearMonth;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Supplier;
import pipsandpins.chat.Block;
import pipsandpins.chat.Server;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.feature.Feature;
import pipsandpins.feature.FollowsTimeZone;
import pipsandpins.feature.HasGames;
import pipsandpins.feature.HasStats;
import pipsandpins.feature.KeepsPeople;
import pipsandpins.feature.ListedGame;
import pipsandpins.picture.Painter;
import pipsandpins.store.Change;
import pipsandpins.store.HasTables;
import pipsandpins.store.Sql;
import pipsandpins.store.SqlTable;
import pipsandpins.store.Store;
import pipsandpins.text.Words;

/** One monthly ranking across all dice games. It follows from their results. */
public record LadderFeature(Supplier<List<HasContests>> sources)
        implements Feature, HasGames, HasStats, HasTables, KeepsPeople, FollowsTimeZone {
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

    @Override
    public Change forget(Call call, String player) {
        return Change.all(
                call
                        .read(
                                Store::players,
                                players -> players.serversOf(call.server().platform(), player))
                        .stream()
                        .map(server -> Ladders.of(
                                        call, server, call.settingsOf(server).zone(), sources.get())
                                .keepingEndedMonths())
                        .toList());
    }

    @Override
    public Change changingTimeZone(Call call, ZoneId next) {
        return ladders(call).keepingEndedMonths();
    }

    @Override
    public List<SqlTable> tables() {
        return List.of(SqlTable.ofPlayer("ladder_months", "month", "player"));
    }

    @Override
    public void eraseMentions(Sql sql, Server server, String player) {
        new EndedMonths(sql, server).erase(player);
    }

    public LadderLines lines(Call call, Words words) {
        return new LadderLines(call, words, sources.get());
    }

    Ladders ladders(Call call) {
        return Ladders.of(call, call.server(), call.settings().zone(), sources.get());
    }
}
