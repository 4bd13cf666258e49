package pipsandpins.standings;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.engine.Weight;
import pipsandpins.feature.Attaching;
import pipsandpins.feature.Days;
import pipsandpins.feature.HasHighlights;
import pipsandpins.feature.Highlight;
import pipsandpins.picture.Painter;
import pipsandpins.store.Store;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** What stood out on some days, as a picture and a few lines. */
record RecapView(List<HasHighlights> features, Painter painter) {
    private static final int MOST_RECORDS = 4;
    private static final int MOST_NAMES = 3;

    /** The recap of these days; empty if they had no highlights. */
    Optional<Reply> of(Call call, Days days, Reply.Place place) {
        Words words = call.words();
        List<Tile> tiles = tiles(call, days);
        if (tiles.isEmpty()) {
            return Optional.empty();
        }
        String dates = days.first() + " – " + days.last();
        Optional<Attachment> picture = Attaching.ifAllowed(call, painter)
                .png("recap.png", font -> TilePicture.draw(font, words.plain("recap.title"), dates, tiles));
        return Optional.of(Reply.of(
                place,
                List.of(
                        Block.heading(words.text("recap.heading")),
                        Block.paragraph(lines(tiles, words)),
                        picture.map(png -> Attaching.file(call, png)).orElse(Block.NOTHING),
                        Block.smallPrint(Text.plain(dates)))));
    }

    List<Tile> tiles(Call call, Days days) {
        call.needs(Weight.HEAVY);
        Map<Boolean, List<Highlight>> byRecord = features.stream()
                .flatMap(feature -> feature.highlights(call, days).stream())
                .collect(Collectors.partitioningBy(highlight -> highlight.key().equals(Highlight.RECORD)));
        return Stream.concat(
                        byRecord.getOrDefault(false, List.of()).stream(),
                        byRecord.getOrDefault(true, List.of()).stream().limit(MOST_RECORDS))
                .map(highlight -> new Tile(
                        call.words().plain("recap." + highlight.key()),
                        names(call, highlight.players()),
                        highlight.figure().toString()))
                .toList();
    }

    static Text lines(List<Tile> tiles, Words words) {
        return Text.lines(tiles.stream()
                .map(tile -> words.text("recap.line", tile.title(), tile.name(), tile.figure()))
                .toList());
    }

    private static String names(Call call, List<String> players) {
        return call.read(
                        Store::players,
                        known -> players.stream()
                                .limit(MOST_NAMES)
                                .map(player -> Names.quote(known.name(call.server(), player)))
                                .collect(joining(", ")))
                + (players.size() > MOST_NAMES ? " +" + (players.size() - MOST_NAMES) : "");
    }
}
