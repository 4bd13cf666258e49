package pipsandpins.table.bot.records;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.feature.Days;
import pipsandpins.table.bot.game.GameList;
import pipsandpins.table.bot.game.Measure;
import pipsandpins.table.bot.game.ReviewTable;
import pipsandpins.table.bot.game.TableGame;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** One player's record in the dice games. */
public final class TableStats {
    private TableStats() {}

    public static Text of(Call call, User player, GameList games) {
        Words words = call.words();
        DiceTotals totals = call.read(DiceResults.PART, results -> results.totals(call.server(), player.id()));
        List<DiceResults.Standing> standings = totals.byGame();
        if (standings.isEmpty()) {
            return Text.EMPTY;
        }
        List<Text> lines = new ArrayList<>();
        for (TableGame<?> game : games.all()) {
            totals.in(game.key()).ifPresent(standing -> lines.add(line(game, standing, words)));
        }
        if (standings.stream().anyMatch(standing -> standing.games() > 0)) {
            lines.add(words.text("stats.streak", totals.streak(), totals.longestStreak()));
        }
        call.caller()
                .filter(caller -> !caller.id().equals(player.id()))
                .ifPresent(caller -> lines.add(headToHead(call, caller, player)));
        double luck = standings.stream().mapToDouble(DiceResults.Standing::luck).sum();
        lines.add(ReviewTable.worthTelling(luck) ? words.text("stats.luck", words.signed(luck)) : Text.EMPTY);
        return Text.lines(lines);
    }

    public static Text in(Days days, Call call, User player, GameList games) {
        ZoneId zone = call.settings().zone();
        return Text.lines(games.all().stream()
                .flatMap(game -> call
                        .read(
                                DiceResults.PART,
                                results ->
                                        results.standings(call.server(), game.key(), days.start(zone), days.end(zone)))
                        .stream()
                        .filter(standing -> standing.player().equals(player.id()))
                        .map(standing -> line(game, standing, call.words())))
                .toList());
    }

    private static Text line(TableGame<?> game, DiceResults.Standing s, Words words) {
        List<Text> parts = new ArrayList<>();
        if (s.games() > 0) {
            parts.add(words.text("stats.wins", s.wins(), s.games(), Math.round(100.0 * s.wins() / s.games())));
        }
        if (s.forfeits() > 0) {
            parts.add(words.text("stats.forfeits", s.forfeits()));
        }
        if (s.computerGames() > 0) {
            parts.add(words.text("stats.computer", s.computerWins(), s.computerGames()));
        }
        if (s.fewestRounds() > 0 && game.measures().contains(Measure.ROUNDS)) {
            parts.add(words.text("record.rounds", s.fewestRounds()));
        }
        if (s.bestTurn() > 0 && game.measures().contains(Measure.TURN)) {
            parts.add(words.text("stats.best-turn", s.bestTurn()));
        }
        if (s.scores().games() > 0 && game.measures().contains(Measure.HIGH)) {
            parts.add(words.text("stats.scores", s.scores().high(), s.scores().average()));
        }
        return words.text(
                "stats.game",
                game.title(words),
                parts.isEmpty() ? words.text("stats.practice") : Text.join(" · ", parts));
    }

    private static Text headToHead(Call call, User caller, User player) {
        DiceResults.HeadToHead score =
                call.read(DiceResults.PART, results -> results.headToHead(call.server(), caller.id(), player.id()));
        return score.games() == 0
                ? Text.EMPTY
                : call.words()
                        .text(
                                "stats.head-to-head",
                                Names.quote(caller.name()),
                                score.mine(),
                                score.theirs(),
                                Names.quote(player.name()),
                                score.games());
    }
}
