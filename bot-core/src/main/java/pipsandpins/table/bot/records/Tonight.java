package pipsandpins.table.bot.records;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.table.Result;
import pipsandpins.table.bot.game.ShownTable;

/** How many games each person at a table has won tonight. */
public final class Tonight {
    /** The tally starts at this hour, so that it is not reset at midnight during an evening's play. */
    private static final LocalTime DAWN = LocalTime.of(6, 0);

    private Tonight() {}

    /** Ask before the results are saved. */
    public static Text tally(Call call, ShownTable shown, List<Result> results) {
        if (results.size() < 2) {
            return Text.EMPTY;
        }
        ZonedDateTime dawn = call.today().atTime(DAWN).atZone(call.settings().zone());
        Instant since = (dawn.toInstant().isAfter(call.now()) ? dawn.minusDays(1) : dawn).toInstant();
        Map<String, Integer> wins = new HashMap<>(call.read(
                DiceNews.PART,
                news -> news.wins(call.server(), since, call.now().plusMillis(1))));
        results.forEach(result -> wins.merge(result.player(), result.won() ? 1 : 0, Integer::sum));

        return shown.words()
                .text(
                        "board.tonight",
                        results.stream()
                                .map(Result::player)
                                .sorted(Comparator.comparing(player -> -wins.getOrDefault(player, 0)))
                                .map(player ->
                                        shown.names().cell(shown.table().indexOf(player)) + " " + wins.get(player))
                                .collect(joining(" · ")));
    }
}
