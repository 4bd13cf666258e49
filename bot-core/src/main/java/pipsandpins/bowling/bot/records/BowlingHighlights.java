package pipsandpins.bowling.bot.records;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.engine.Call;
import pipsandpins.feature.Days;
import pipsandpins.feature.Highlight;
import pipsandpins.feature.Ranking;
import pipsandpins.text.Words;

/** Bowling's part of a recap. */
public final class BowlingHighlights {
    private BowlingHighlights() {}

    public static List<Highlight> of(Call call, Days days) {
        Words words = call.words();

        int enough = Ranking.minimumGames(call.settings());
        Map<String, Integer> highs = new HashMap<>();
        Map<String, Integer> gains = new HashMap<>();
        Careers.in(days, call).forEach((bowler, week) -> {
            highs.put(bowler, week.high());
            if (week.earlier().games() >= enough && week.counted().games() >= enough) {
                gains.put(bowler, week.counted().average() - week.earlier().average());
            }
        });
        int record = call.read(BowlingBook.PART, book -> book.serverHighBefore(call.server(), days.first()));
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
