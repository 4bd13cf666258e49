package pipsandpins.sheet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import pipsandpins.bowling.Card;

/** One table of a sheet, with its separator and header found. */
record Grid(SheetFile.Tab tab, Csv csv, int headerLine, Header header) {
    static final int MOST_ROWS = 50_000;
    static final int MOST_TABLES = 200;

    /** A row with more numbers than this is no header, and is not worth trying as one. */
    private static final int MOST_NUMBERED = 100;

    /** With the wrong separator, a whole row is one cell. */
    private static final int LONGEST_HEADING = 200;

    /** The row limit of an .xlsx sheet. Empty lines count too, since each pass reads them. */
    static final int MOST_LINES = 1 << 20;

    static final int HEADER_WITHIN = 40;

    @FunctionalInterface
    interface RowVisitor {
        void accept(Row row) throws BadSheet;
    }

    private record Candidate(Csv csv, int line, Headings headings) {}

    /** The first table in any of these readings of a sheet. With {@code bowlerGiven}, it needs no names. */
    static Grid of(SheetFile.Tab tab, List<Csv> readings, boolean bowlerGiven) throws BadSheet {
        List<Candidate> top = new ArrayList<>();
        for (Csv csv : readings) {
            addCandidates(csv, top);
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
            if (line > headerLine && !cells.equals(header.titles())) {
                // Extra cells in a CSV row mean a stray separator. In a workbook they are notes, and are cut off.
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

    List<Row> firstRows(int most) throws BadSheet {
        List<Row> rows = new ArrayList<>();
        csv.scan((line, cells) -> line <= headerLine
                || (rows.add(new Row(
                                line,
                                header,
                                cells.subList(
                                        0,
                                        Math.min(cells.size(), header.titles().size())),
                                Map.of()))
                        && rows.size() < most));
        return rows;
    }

    /** The lines below the header that are headers themselves. The same header again starts nothing new. */
    List<Integer> laterHeaders() throws BadSheet {
        List<Integer> lines = new ArrayList<>();
        AtomicReference<List<String>> current = new AtomicReference<>(header.titles());
        AtomicInteger last = new AtomicInteger(headerLine);
        AtomicInteger rows = new AtomicInteger();
        if (!header.exported()) {
            csv.scan((line, cells) -> {
                if (line > headerLine
                        && cells.stream().noneMatch(Numbers::likeAScore)
                        && !cells.equals(current.get())
                        && new Headings(cells).startsAfter(header)) {
                    // The second row of a header goes with its first.
                    if (last.getAndSet(line) != line - 1 || lines.isEmpty()) {
                        lines.add(line);
                    }
                    current.set(cells);
                }
                return lines.size() <= MOST_TABLES && rows.incrementAndGet() <= MOST_ROWS + HEADER_WITHIN + MOST_TABLES;
            });
        }
        if (lines.size() > MOST_TABLES) {
            throw new BadSheet(BadSheet.Cause.TOO_MANY_SHEETS, MOST_TABLES);
        }
        return lines;
    }

    /** The same sheet by the columns that an admin chose. */
    static Grid of(SheetFile.Tab tab, Chosen chosen, boolean bowlerGiven) throws BadSheet {
        Outline outline = Outline.of(tab).orElseThrow(() -> new Headings(List.of()).refusal());
        int last = chosen.columns().stream().max(Integer::compare).orElse(0);
        if (last >= outline.titles().size()) {
            throw new BadSheet(
                    BadSheet.Cause.NO_SUCH_COLUMN,
                    Letters.of(last),
                    Letters.of(outline.titles().size() - 1));
        }
        Headings headings = new Headings(chosen.retitled(outline.titles()));
        Header header = headings.withScores()
                .filter(found -> bowlerGiven || found.namesBowlers())
                .orElseThrow(headings::refusal);
        return new Grid(
                tab, Csv.of(tab.text(), outline.separator()), outline.headerLine(), header.titled(outline.titles()));
    }

    /** Adds the rows near the top that could be the header. The others are dropped, since a row may be long. */
    private static void addCandidates(Csv csv, List<Candidate> top) throws BadSheet {
        AtomicReference<List<String>> above = new AtomicReference<>(List.of());
        AtomicBoolean found = new AtomicBoolean();
        csv.lenient().scan((line, whole) -> {
            List<String> cells = whole.stream()
                    .map(cell -> cell.substring(0, Math.min(cell.length(), LONGEST_HEADING)))
                    .toList();
            Optional<List<String>> joined = Bands.joined(above.getAndSet(cells), cells);
            if (found.get() && joined.isEmpty()) {
                return false;
            }
            if (cells.stream()
                    .filter(Numbers::likeAScore)
                    .skip(MOST_NUMBERED)
                    .findAny()
                    .isPresent()) {
                return line - csv.linesBefore() < HEADER_WITHIN;
            }
            if (found.get()) {
                top.remove(top.size() - 1);
            }
            Headings headings = new Headings(joined.orElseGet(() -> Bands.spread(cells)));
            if (top.stream().allMatch(other -> other.headings().likeness() < headings.likeness())
                    || headings.withScores().or(headings::ofBowlers).isPresent()) {
                top.add(new Candidate(csv, line, headings));
            }
            // One row more is looked at, which may be the header's second.
            return !found.getAndSet(
                            headings.withScores().filter(Header::namesBowlers).isPresent())
                    && line - csv.linesBefore() < HEADER_WITHIN;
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

    Grid with(Header other) {
        return new Grid(tab, csv, headerLine, other);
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
