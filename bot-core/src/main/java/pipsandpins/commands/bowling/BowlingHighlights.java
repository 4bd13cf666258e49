package pipsandpins.commands.bowling;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.bowling.Tally;
import pipsandpins.engine.Call;
import pipsandpins.feature.Days;
import pipsandpins.feature.Highlight;
import pipsandpins.text.Words;

/** Bowling's part of a recap. */
final class BowlingHighlights {
    private BowlingHighlights() {}

    static List<Highlight> of(Call call, Days days) {
        Words words = call.words();
        Map<String, Tally> week = BowlingBoards.tallies(call, days::hold);
        Map<String, Tally> before = BowlingBoards.tallies(call, day -> day == null || day.isBefore(days.first()));
        int enough = call.settings().minimumGames();
        Map<String, Integer> highs = new HashMap<>();
        Map<String, Integer> gains = new HashMap<>();
        week.forEach((bowler, tally) -> {
            Tally earlier = before.get(bowler);
            highs.put(bowler, tally.high());
            if (earlier != null && earlier.games() >= enough && tally.games() >= enough) {
                gains.put(bowler, tally.average() - earlier.average());
            }
        });
        int record = before.values().stream().mapToInt(Tally::high).max().orElse(0);
        boolean broken = record > 0 && highs.values().stream().anyMatch(high -> high > record);
        return Stream.of(
                        Highlight.ofTheBest("best-game", highs, high -> words.text("text", high)),
                        Highlight.ofTheBest("improved", gains, gain -> words.text("recap.improved.figure", gain)),
                        Highlight.ofTheBest(
                                Highlight.RECORD,
                                broken ? highs : Map.of(),
                                high -> words.text(
                                        "recap.in-game", words.text("record.game", high), words.text("game.bowling"))))
                .flatMap(Optional::stream)
                .toList();
    }
}
