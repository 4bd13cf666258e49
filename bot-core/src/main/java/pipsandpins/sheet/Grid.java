package pipsandpins.sheet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import pipsandpins.bowling.Card;

/** One sheet with its separator and header found. */
record Grid(SheetFile.Tab tab, Csv csv, int headerLine, Header header) {
    static final int MOST_ROWS = 50_000;
    private static final int HEADER_WITHIN = 40;

    @FunctionalInterface
    interface RowVisitor {
        void accept(Row row) throws BadSheet;
    }

    private record Candidate(Csv csv, int line, Headings headings) {}

    /** With {@code bowlerGiven}, a sheet needs no names. */
    static Grid of(SheetFile.Tab tab, boolean bowlerGiven) throws BadSheet {
        List<Candidate> top = new ArrayList<>();
        for (char separator : (tab.inWorkbook() ? "," : ",;\t|").toCharArray()) {
            Csv csv = Csv.of(tab.text(), separator);
            csv.lenient().scan((line, cells) -> {
                Headings headings = new Headings(cells);
                // Only rows that can matter are kept, since each may be long.
                if (top.stream().allMatch(other -> other.headings().likeness() < headings.likeness())
                        || headings.withScores().or(headings::ofBowlers).isPresent()) {
                    top.add(new Candidate(csv, line, headings));
                }
                return line < HEADER_WITHIN
                        && headings.withScores().filter(Header::namesBowlers).isEmpty();
            });
        }
        top.sort(Comparator.comparingInt(Candidate::line));
        Optional<Grid> named = first(tab, top, headings -> headings.withScores().filter(Header::namesBowlers));
        if (named.isPresent()) {
            Grid grid = named.get();
            return grid.with(
                    bowlerGiven && grid.header.namesTeams()
                            ? grid.header.with(List.of(), grid.header.numbered())
                            : grid.header);
        }
        for (Candidate candidate : top) {
            Optional<Grid> byBowler = first(tab, List.of(candidate), Headings::ofBowlers);
            List<Integer> bowlers = byBowler.isPresent() ? byBowler.get().columnsWithScores() : List.of();
            if (!bowlers.isEmpty()) {
                return byBowler.get().with(byBowler.get().header.with(List.of(), bowlers));
            }
        }
        top.sort(Comparator.comparingInt(candidate -> -candidate.headings().likeness()));
        Grid nameless = first(tab, top, Headings::withScores)
                .filter(grid -> bowlerGiven)
                .orElseThrow(() ->
                        (top.isEmpty() ? new Headings(List.of()) : top.get(0).headings()).refusal());
        return nameless.with(nameless.header);
    }

    /** Visits every row below the header that is not empty. */
    void forEach(RowVisitor visitor) throws BadSheet {
        Map<Column, String> above = new EnumMap<>(Column.class);
        csv.scan((line, cells) -> {
            if (line > headerLine) {
                // A workbook's cells cannot slip, so what stands beside its table is only a note.
                Row row = new Row(
                        line,
                        header,
                        tab.inWorkbook()
                                ? cells.subList(
                                        0,
                                        Math.min(cells.size(), header.titles().size()))
                                : cells,
                        Map.copyOf(above));
                visitor.accept(row);
                row.handDown(above);
            }
            return true;
        });
    }

    private static Optional<Grid> first(
            SheetFile.Tab tab, List<Candidate> rows, Function<Headings, Optional<Header>> reading) {
        return rows.stream()
                .flatMap(row ->
                        reading
                                .apply(row.headings())
                                .map(header -> new Grid(tab, row.csv(), row.line(), header))
                                .stream())
                .findFirst();
    }

    private Grid with(Header other) throws BadSheet {
        return new Grid(tab, csv, headerLine, other.requireDistinct());
    }

    private List<Integer> columnsWithScores() throws BadSheet {
        BitSet scored = new BitSet();
        forEach(row -> row.filled()
                .filter(column -> !scored.get(column)
                        && Numbers.whole(row.cell(column))
                                .filter(pins -> pins > 0 && pins <= Card.PERFECT)
                                .isPresent())
                .forEach(scored::set));
        return header.numbered().stream().filter(scored::get).toList();
    }
}
