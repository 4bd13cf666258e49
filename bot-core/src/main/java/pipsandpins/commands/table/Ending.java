package pipsandpins.commands.table;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import pipsandpins.chat.Block;
import pipsandpins.chat.Request;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.game.GameView;
import pipsandpins.game.Scene;
import pipsandpins.picture.Painter;
import pipsandpins.picture.Runner;
import pipsandpins.table.Story;
import pipsandpins.table.Table;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** How a game ended. One that was played out gets a winner's card and a kind word. */
record Ending(Call call, Scene scene, GameView game, Painter painter) {
    /** A longer one would shrink until it could not be read. */
    private static final int LONGEST_NAME = 20;

    Text verdict() {
        Table table = scene.table();
        Words words = scene.words();
        List<Integer> winners = table.winners();
        if (winners.isEmpty()) {
            return words.text("board.abandoned");
        }
        String who = winners.stream().map(scene.names()::full).collect(joining(", "));
        if (table.status() == Table.Status.FORFEITED) {
            return Text.lines(
                    words.text("board.forfeit", who), table.started() ? Text.EMPTY : words.text("board.unplayed"));
        }
        return table.playing().size() == 1
                ? game.finishedAlone(winners.get(0))
                : words.text(
                        winners.size() > 1 ? "board.shared" : "board.won",
                        who,
                        table.play().scores().best());
    }

    Text bigMoment() {
        return story().flatMap(Story::bigMoment)
                .map(moment -> scene.words()
                        .text(
                                "moment." + Words.key(moment.kind()),
                                scene.names().full(moment.seat()),
                                moment.points()))
                .orElse(Text.EMPTY);
    }

    Optional<Block> picture() {
        Table table = scene.table();
        Words words = scene.words();
        return story().filter(story -> call.lacks(Request.Ability.ATTACH).isEmpty())
                .flatMap(story -> painter.race(
                        words.plain(
                                "picture.winner",
                                words.text("game." + table.game()),
                                table.play().scores().best()),
                        table.play().scores().playing().stream()
                                .map(seat -> new Runner(
                                        Names.shorten(scene.names().full(seat), LONGEST_NAME),
                                        words.plain("picture.player", seat + 1),
                                        story.totals(seat),
                                        table.winners().contains(seat)))
                                .toList()))
                .map(call::attach);
    }

    private Optional<Story> story() {
        return Optional.of(scene.table())
                .filter(table -> table.status() == Table.Status.FINISHED)
                .map(Story::new);
    }
}
