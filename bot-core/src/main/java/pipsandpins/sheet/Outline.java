package pipsandpins.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import pipsandpins.bowling.Card;
import pipsandpins.text.Names;

/**
 * A sheet's columns as someone would see them, whatever they are called: the first row with a score, and the one above it.
 *
 * @param headerLine 0 if the sheet starts with its scores
 */
public record Outline(char separator, int headerLine, List<String> titles, List<String> firstRow) {
    /** Empty if no row near the top has a score and something beside it. */
    public static Optional<Outline> of(SheetFile.Tab tab) throws BadSheet {
        List<Outline> found = new ArrayList<>();
        for (char separator : tab.separators().toCharArray()) {
            AtomicReference<Outline> above = new AtomicReference<>(new Outline(separator, 0, List.of(), List.of()));
            Csv.of(tab.text(), separator).lenient().scan((line, cells) -> {
                boolean scored = cells.size() > 1
                        && cells.stream()
                                .anyMatch(cell ->
                                        Numbers.likeAScore(cell) && Derived.value(cell.strip()) <= Card.PERFECT);
                Outline before = above.getAndSet(new Outline(separator, line, cells, List.of()));
                if (scored) {
                    int width = Math.max(cells.size(), before.titles.size());
                    found.add(new Outline(
                            separator,
                            before.headerLine,
                            padded(Bands.spread(before.titles), width),
                            padded(cells, width)));
                }
                return !scored && line < Grid.HEADER_WITHIN;
            });
        }
        return found.stream().max(Comparator.comparingInt(outline -> outline.titles.size()));
    }

    private static List<String> padded(List<String> cells, int width) {
        return IntStream.range(0, width)
                .mapToObj(column -> column < cells.size() ? Names.clean(cells.get(column)) : "")
                .toList();
    }
}
