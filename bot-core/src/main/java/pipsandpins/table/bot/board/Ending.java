package pipsandpins.table.bot.board;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import pipsandpins.chat.Block;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.feature.Attaching;
import pipsandpins.picture.Painter;
import pipsandpins.table.Story;
import pipsandpins.table.Table;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.GameView;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** How a game ended. One that was played to its end also gets a picture. */
record Ending(Call call, ShownTable shown, GameView game, Painter painter) {
    /** A longer one would shrink until it could not be read. */
    private static final int LONGEST_NAME = 20;

    Text verdict() {
        return winners(shown, () -> game.finishedAlone(shown.table().winners().get(0)));
    }

    /** Who won, or {@code alone} if only one played. */
    static Text winners(ShownTable shown, Supplier<Text> alone) {
        Table table = shown.table();
        Words words = shown.words();
        List<Integer> winners = table.winners();
        if (winners.isEmpty()) {
            return words.text("board.abandoned");
        }
        String who = winners.stream().map(shown.names()::full).collect(joining(", "));
        if (table.status() == Table.Status.FORFEITED) {
            return Text.lines(
                    words.text("board.forfeit", who), table.started() ? Text.EMPTY : words.text("board.unplayed"));
        }
        return table.playing().size() == 1
                ? alone.get()
                : words.text(
                        words.wordingOf(table.game(), winners.size() > 1 ? "board.shared" : "board.won"),
                        who,
                        table.play().scores().best());
    }

    static Text bigMoment(ShownTable shown) {
        return story(shown)
                .flatMap(Story::bigMoment)
                .map(moment -> shown.words()
                        .text(
                                "moment." + Words.key(moment.kind()),
                                shown.names().full(moment.seat()),
                                moment.points()))
                .orElse(Text.EMPTY);
    }

    /** The game's score sheet if it has one, and otherwise the race. Only the sheet has a text form. */
    List<Block> picture() {
        return story(shown)
                .map(story -> game.hasSheet() ? sheet() : race(story))
                .orElse(List.of());
    }

    private List<Block> sheet() {
        return game.sheetAsPicture(painter)
                .<Block>map(png -> Attaching.file(call, png))
                .map(List::of)
                .orElseGet(game::sheetAsText);
    }

    private List<Block> race(Story story) {
        return painter.png("winner.png", font -> RacePicture.draw(font, caption(), runners(story))).stream()
                .map(picture -> Attaching.following(call, picture))
                .toList();
    }

    /** Empty if nobody took any. */
    static Text hintsTaken(ChannelTable channelTable, ShownTable shown) {
        Set<Integer> seats = channelTable.controls().hints().takenBy();
        return seats.isEmpty()
                ? Text.EMPTY
                : shown.words()
                        .text(
                                "board.hints-taken",
                                seats.stream().sorted().map(shown.names()::full).collect(joining(", ")));
    }

    private String caption() {
        Table table = shown.table();
        return shown.words()
                .plain(
                        "picture.winner",
                        shown.words().text("game." + table.game()),
                        table.play().scores().best());
    }

    private List<Runner> runners(Story story) {
        Table table = shown.table();
        return table.play().scores().playing().stream()
                .map(seat -> new Runner(
                        Names.shorten(shown.names().full(seat), LONGEST_NAME),
                        shown.words().plain("picture.player", seat + 1),
                        story.totals(seat),
                        table.winners().contains(seat)))
                .toList();
    }

    private static Optional<Story> story(ShownTable shown) {
        return Optional.of(shown.table())
                .filter(table ->
                        table.status() == Table.Status.FINISHED && table.play().playedForPoints())
                .map(Story::new);
    }
}
