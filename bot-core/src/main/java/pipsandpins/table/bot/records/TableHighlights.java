package pipsandpins.table.bot.records;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import pipsandpins.chat.Server;
import pipsandpins.engine.Call;
import pipsandpins.feature.Days;
import pipsandpins.feature.Highlight;
import pipsandpins.table.bot.game.GameList;
import pipsandpins.table.bot.game.TableGame;
import pipsandpins.text.Words;

/** The dice games' part of a recap. */
public final class TableHighlights {
    private TableHighlights() {}

    public static List<Highlight> of(Call call, Days days, GameList games) {
        Words words = call.words();
        Server server = call.server();
        Instant from = days.start(call.settings().zone());
        Instant until = days.end(call.settings().zone());
        return call.read(DiceNews.PART, news -> {
            List<Highlight> found = new ArrayList<>();
            Highlight.ofTheBest("champion", news.wins(server, from, until), wins -> words.text("recap.wins", wins))
                    .ifPresent(found::add);
            for (DiceNews.Figure figure : List.of(DiceNews.Figure.COMEBACK, DiceNews.Figure.BUST)) {
                news.best(server, figure, from, until)
                        .filter(feat -> games.find(feat.game()).isPresent())
                        .ifPresent(feat -> found.add(new Highlight(
                                Words.key(figure),
                                List.of(feat.player()),
                                words.text(
                                        "recap." + Words.key(figure) + ".figure",
                                        feat.value(),
                                        words.text("game." + feat.game())))));
            }
            for (TableGame<?> game : games.all()) {
                TableRecords.Mark.of(game)
                        .forEach(mark -> news.newRecord(server, game.key(), mark.figure, from, until)
                                .ifPresent(feat -> found.add(new Highlight(
                                        Highlight.RECORD,
                                        List.of(feat.player()),
                                        words.text(
                                                "recap.in-game",
                                                mark.text(game, feat.value(), words),
                                                game.title(words))))));
            }
            return found;
        });
    }
}
