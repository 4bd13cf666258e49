package pipsandpins.yatzy.bot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.TextTable;
import pipsandpins.picture.Painter;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.text.Names;
import pipsandpins.text.Words;
import pipsandpins.yatzy.Box;
import pipsandpins.yatzy.ScoreSheet;
import pipsandpins.yatzy.Yatzy;

/** The whole score sheet, with a column for each player. Where they do not fit side by side, it is repeated below. */
record ScoreSheetView(ShownTable shown, Yatzy game) {
    private static final int ABREAST_IN_TEXT = 4;
    private static final int ABREAST_IN_PICTURE = 6;

    /** What the labels leave of a phone's 30 columns. */
    private static final int ROOM = 20;

    private static final int WIDEST_NAME = 9;
    private static final int WIDEST_NAME_IN_PICTURE = 14;

    /** A line of the sheet. A {@code sum} is not a box, but adds up those above it. */
    record Line(String label, boolean sum, List<String> cells) {}

    List<Block> text() {
        return groups(ABREAST_IN_TEXT).<Block>map(this::table).toList();
    }

    Optional<Attachment> picture(Painter painter) {
        List<ScoreSheetPicture.Part> parts = groups(ABREAST_IN_PICTURE)
                .map(seats -> new ScoreSheetPicture.Part(
                        seats.stream()
                                .map(seat -> new ScoreSheetPicture.Player(
                                        painter.legible(
                                                Names.shorten(shown.names().full(seat), WIDEST_NAME_IN_PICTURE),
                                                "#" + (seat + 1)),
                                        shown.table().winners().contains(seat)))
                                .toList(),
                        lines(seats, box -> Wording.name(box, shown.words()))))
                .toList();
        return painter.png("sheet.png", font -> ScoreSheetPicture.draw(font, parts));
    }

    private Stream<List<Integer>> groups(int most) {
        List<Integer> playing = game.scores().playing();
        return IntStream.iterate(0, first -> first < playing.size(), first -> first + most)
                .mapToObj(first -> playing.subList(first, Math.min(playing.size(), first + most)));
    }

    private TextTable table(List<Integer> seats) {
        List<TextTable.Column> columns = new ArrayList<>(List.of(new TextTable.Column(false, 0)));
        columns.addAll(Collections.nCopies(seats.size(), new TextTable.Column(true, 3)));
        TextTable.Builder table = TextTable.of(columns);
        table.head(labelled("", shown.names().initials(seats, Math.min(WIDEST_NAME, ROOM / seats.size() - 1))));
        lines(seats, box -> Wording.label(game.rules(), box, shown.words()))
                .forEach(line -> table.row(labelled(line.label(), line.cells())));
        return table.build();
    }

    private List<Line> lines(List<Integer> seats, Function<Box, String> labels) {
        Words words = shown.words();
        Function<Function<ScoreSheet, String>, List<String>> cells =
                cell -> seats.stream().map(game.sheets()::get).map(cell).toList();
        List<Line> lines = new ArrayList<>();
        for (Box box : game.rules().boxes()) {
            lines.add(new Line(
                    labels.apply(box),
                    false,
                    cells.apply(sheet -> cell(sheet.filled().get(box)))));
            if (box == Box.SIXES) {
                lines.add(new Line(
                        words.plain("yatzy.row.upper", ScoreSheet.NEEDED_FOR_BONUS),
                        true,
                        cells.apply(sheet -> "" + sheet.upper())));
                lines.add(new Line(
                        words.plain("yatzy.row.bonus"),
                        true,
                        cells.apply(
                                sheet -> cell(sheet.bonus() == 0 && sheet.bonusWithinReach() ? null : sheet.bonus()))));
            }
        }
        if (game.sheets().stream().anyMatch(sheet -> sheet.extra() > 0)) {
            lines.add(new Line(words.plain("yatzy.row.extra"), true, cells.apply(sheet -> cell(sheet.extra()))));
        }
        lines.add(new Line(words.plain("yatzy.row.total"), true, cells.apply(sheet -> "" + sheet.total())));
        return lines;
    }

    private static List<String> labelled(String label, List<String> cells) {
        return Stream.concat(Stream.of(label), cells.stream()).toList();
    }

    private static String cell(@Nullable Integer points) {
        return points == null ? "·" : points == 0 ? "–" : points.toString();
    }
}
