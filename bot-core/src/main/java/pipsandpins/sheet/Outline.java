package pipsandpins.sheet;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import pipsandpins.bowling.Card;
import pipsandpins.text.Names;

/**
 * A sheet's columns as someone would see them, whatever they are called: the first rows with scores, and the one above them.
 *
 * @param headerLine 0 if the sheet starts with its scores
 */
public record Outline(int headerLine, List<String> titles, List<List<String>> rows) {
    /** Empty if no row near the top has a score and something beside it. */
    public static Optional<Outline> of(SheetFile.Tab tab) throws BadSheet {
        List<Csv.Line> top = tab.csv().top();
        return IntStream.range(0, Math.min(top.size(), Grid.HEADER_WITHIN))
                .filter(at -> scored(top.get(at).cells()))
                .boxed()
                .findFirst()
                .map(first -> {
                    Csv.Line header = first == 0 ? new Csv.Line(0, List.of()) : top.get(first - 1);
                    int width = Math.max(
                            header.cells().size(), top.get(first).cells().size());
                    return new Outline(
                            header.number(),
                            padded(Bands.spread(header.cells()), width),
                            top.stream()
                                    .skip(first)
                                    .map(line -> padded(line.cells(), width))
                                    .toList());
                });
    }

    private static boolean scored(List<String> cells) {
        return cells.size() > 1
                && cells.stream()
                        .anyMatch(cell -> Numbers.likeAScore(cell) && Derived.value(cell.strip()) <= Card.PERFECT);
    }

    private static List<String> padded(List<String> cells, int width) {
        return IntStream.range(0, width)
                .mapToObj(column -> column < cells.size() ? Names.clean(cells.get(column)) : "")
                .toList();
    }
}
