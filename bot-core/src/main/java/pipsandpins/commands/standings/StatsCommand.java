package pipsandpins.commands.standings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.commands.Roster;
import pipsandpins.commands.table.GameKind;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.picture.Painter;
import pipsandpins.store.DiceResults;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** One player's record in everything. */
public record StatsCommand(Painter painter) implements Command {
    @Override
    public Declaration declaration() {
        return Declaration.of("stats", Declaration.Access.ANYONE, Option.text("player"));
    }

    @Override
    public Reply run(Call call) {
        User player = call.arguments()
                .text("player")
                .map(name -> Roster.of(call).meant(call, name))
                .orElseGet(call::user);
        BowlingStats bowling = new BowlingStats(call, player);
        Text figures = Text.join("\n\n", List.of(dice(call, player), bowling.text()));
        if (figures.empty()) {
            throw new Refusal("stats.none", Names.quote(player.name()));
        }
        Reply reply =
                Reply.publicly(Text.lines(call.words().text("stats.heading", Names.quote(player.name())), figures));
        return bowling.chart(painter)
                .filter(chart -> call.lacks(Request.Ability.ATTACH).isEmpty())
                .map(reply::withFile)
                .orElse(reply);
    }

    private static Text dice(Call call, User player) {
        Words words = call.words();
        List<DiceResults.Standing> standings =
                call.read(store -> store.results().of(call.server(), player.id()));
        if (standings.isEmpty()) {
            return Text.EMPTY;
        }
        List<Text> lines = new ArrayList<>();
        standings.stream()
                .sorted(Comparator.comparing(standing -> GameKind.named(standing.game())))
                .forEach(standing -> lines.add(game(standing, words)));
        lines.add(streaks(call.read(store -> store.results().outcomes(call.server(), player.id())), words));
        call.caller().filter(caller -> !caller.id().equals(player.id())).ifPresent(caller -> {
            DiceResults.HeadToHead score =
                    call.read(store -> store.results().headToHead(call.server(), caller.id(), player.id()));
            lines.add(
                    score.games() == 0
                            ? Text.EMPTY
                            : words.text(
                                    "stats.head-to-head",
                                    Names.quote(caller.name()),
                                    score.mine(),
                                    score.theirs(),
                                    Names.quote(player.name()),
                                    score.games()));
        });
        lines.add(words.text(
                "stats.luck",
                words.signed(standings.stream()
                        .mapToDouble(DiceResults.Standing::luck)
                        .sum())));
        return Text.lines(lines);
    }

    private static Text game(DiceResults.Standing s, Words words) {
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
        if (s.fewestRounds() > 0) {
            parts.add(words.text("record.rounds", s.fewestRounds()));
        }
        if (s.bestTurn() > 0) {
            parts.add(words.text("stats.best-turn", s.bestTurn()));
        }
        return words.text(
                "stats.game",
                words.plain("game." + s.game()),
                parts.isEmpty() ? words.text("stats.practice") : Text.join(" · ", parts));
    }

    private static Text streaks(List<Boolean> outcomes, Words words) {
        int current = 0;
        int longest = 0;
        for (boolean won : outcomes) {
            current = won ? current + 1 : 0;
            longest = Math.max(longest, current);
        }
        return outcomes.isEmpty() ? Text.EMPTY : words.text("stats.streak", current, longest);
    }
}
