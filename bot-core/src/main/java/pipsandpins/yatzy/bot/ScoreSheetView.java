package pipsandpins.yatzy.bot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pipsandpins.chat.Block;
import pipsandpins.chat.TextTable;
import pipsandpins.game.ShownTable;
import pipsandpins.text.Words;
import pipsandpins.yatzy.Box;
import pipsandpins.yatzy.ScoreSheet;
import pipsandpins.yatzy.Yatzy;

/** The score sheet, within a phone's 30 columns. Of more than four players it shows four, and lists every total. */
record ScoreSheetView(ShownTable shown, Yatzy game) {
    private static final int MOST_SHOWN = 4;

    /** What the labels leave. */
    private static final int ROOM = 20;

    private static final int WIDEST_NAME = 9;

    List<Block> blocks() {
        List<Integer> playing = game.scores().playing();
        if (playing.size() <= MOST_SHOWN) {
            return List.of(playing.isEmpty() ? Block.NOTHING : sheet(playing));
        }
        List<Integer> byTotal = playing.stream()
                .sorted(Comparator.comparing(seat -> -game.scores().totals().get(seat)))
                .toList();
        TextTable.Builder totals = TextTable.aligned("<>");
        byTotal.forEach(seat -> totals.row(
                List.of(shown.names().cell(seat), game.scores().totals().get(seat))));
        int first =
                Math.min(playing.indexOf(game.scores().turn()) / MOST_SHOWN * MOST_SHOWN, playing.size() - MOST_SHOWN);
        return List.of(
                sheet(
                        shown.table().running()
                                ? playing.subList(first, first + MOST_SHOWN)
                                : byTotal.subList(0, MOST_SHOWN)),
                totals.build());
    }

    private Block sheet(List<Integer> seats) {
        Words words = shown.words();
        List<TextTable.Column> columns = new ArrayList<>(List.of(new TextTable.Column(false, 0)));
        columns.addAll(Collections.nCopies(seats.size(), new TextTable.Column(true, 3)));
        TextTable.Builder table = TextTable.of(columns);
        table.head(labelled(
                "", shown.names().initials(seats, Math.min(WIDEST_NAME, ROOM / seats.size() - 1)).stream()));
        if (shown.table().running() && seats.size() > 1) {
            table.row(labelled(
                    "", seats.stream().map(seat -> seat == game.scores().turn() ? "▼" : "")));
        }
        BiConsumer<String, Function<ScoreSheet, Object>> row = (label, cell) ->
                table.row(labelled(label, seats.stream().map(game.sheets()::get).map(cell)));
        for (Box box : Box.values()) {
            row.accept(Wording.label(box, words), sheet -> cell(sheet.filled().get(box)));
            if (box == Box.SIXES) {
                row.accept(words.plain("yatzy.row.upper", ScoreSheet.NEEDED_FOR_BONUS), ScoreSheet::upper);
                row.accept(
                        words.plain("yatzy.row.bonus"),
                        sheet -> cell(sheet.bonus() == 0 && sheet.bonusWithinReach() ? null : sheet.bonus()));
            }
        }
        row.accept(words.plain("yatzy.row.total"), ScoreSheet::total);
        return table.build();
    }

    private static List<Object> labelled(String label, Stream<?> cells) {
        return Stream.<Object>concat(Stream.of(label), cells).toList();
    }

    private static String cell(@Nullable Integer points) {
        return points == null ? "·" : points == 0 ? "–" : points.toString();
    }
}
