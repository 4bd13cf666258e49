package pipsandpins.sheet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import pipsandpins.bowling.Card;

/** Finds where the tables of a sheet begin. */
final class HeaderSearch {
    /** A row with more numbers than this is no header, and is not worth trying as one. */
    private static final int MOST_NUMBERED = 100;

    /** With the wrong separator, a whole row is one cell. */
    private static final int LONGEST_HEADING = 200;

    private record Candidate(Csv csv, int line, Headings headings) {}

    private HeaderSearch() {}

    /** The first table in any of these readings of a sheet. With {@code bowlerGiven}, it needs no names. */
    static Grid firstTable(SheetFile.Tab tab, List<Csv> readings, boolean bowlerGiven) throws BadSheet {
        List<Candidate> top = new ArrayList<>();
        for (Csv csv : readings) {
            addCandidates(csv, top);
        }
        top.sort(Comparator.comparingInt(Candidate::line));
        Optional<Grid> named = first(tab, top, headings -> headings.withScores().filter(Header::namesBowlers));
        if (named.isPresent()) {
            Grid grid = named.get();
            return grid.with(
                    bowlerGiven && grid.header().namesTeams()
                            ? grid.header().with(List.of(), grid.header().numbered())
                            : grid.header());
        }
        for (Candidate candidate : top) {
            Optional<Grid> byBowler = first(tab, List.of(candidate), Headings::ofBowlers);
            List<Integer> bowlers = byBowler.isPresent() ? columnsWithScores(byBowler.get()) : List.of();
            if (!bowlers.isEmpty()) {
                return byBowler.get().with(byBowler.get().header().with(List.of(), bowlers));
            }
        }
        top.sort(Comparator.comparingInt(candidate -> -candidate.headings().likeness()));
        Grid nameless = first(tab, top, Headings::withScores)
                .filter(grid -> bowlerGiven)
                .orElseThrow(() ->
                        (top.isEmpty() ? new Headings(List.of()) : top.get(0).headings()).refusal());
        return nameless;
    }

    /** The same sheet by the columns that an admin chose. */
    static Grid asChosen(SheetFile.Tab tab, ChosenColumns chosen, boolean bowlerGiven) throws BadSheet {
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

    /** The lines below the header that are headers themselves. The same header again starts nothing new. */
    static List<Integer> laterHeaders(Grid grid) throws BadSheet {
        Header header = grid.header();
        int headerLine = grid.headerLine();
        List<Integer> lines = new ArrayList<>();
        AtomicReference<List<String>> current = new AtomicReference<>(header.titles());
        AtomicInteger last = new AtomicInteger(headerLine);
        AtomicInteger rows = new AtomicInteger();
        if (!header.exported()) {
            grid.csv().scan((line, cells) -> {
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
                return lines.size() <= Grid.MOST_TABLES
                        && rows.incrementAndGet() <= Grid.MOST_ROWS + Grid.HEADER_WITHIN + Grid.MOST_TABLES;
            });
        }
        if (lines.size() > Grid.MOST_TABLES) {
            throw new BadSheet(BadSheet.Cause.TOO_MANY_SHEETS, Grid.MOST_TABLES);
        }
        return lines;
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
                return line - csv.linesBefore() < Grid.HEADER_WITHIN;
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
                    && line - csv.linesBefore() < Grid.HEADER_WITHIN;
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

    private static List<Integer> columnsWithScores(Grid grid) throws BadSheet {
        BitSet scored = new BitSet();
        grid.forEach(row -> row.filled()
                .filter(column -> !scored.get(column)
                        && Numbers.whole(row.cell(column))
                                .filter(pins -> pins > 0 && pins <= Card.PERFECT)
                                .isPresent())
                .forEach(scored::set));
        return grid.header().numbered().stream().filter(scored::get).toList();
    }
}
