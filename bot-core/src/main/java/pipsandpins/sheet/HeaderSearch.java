package pipsandpins.sheet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import pipsandpins.bowling.Card;

/** Finds where the tables of a sheet begin. */
final class HeaderSearch {
    private record Candidate(int line, Headings headings) {}

    private HeaderSearch() {}

    /** With {@code bowlerGiven}, it needs no names. */
    static Grid firstTable(SheetFile.Tab tab, Csv csv, ChosenColumns chosen, boolean bowlerGiven) throws BadSheet {
        List<Candidate> top = candidates(csv, chosen);
        BiFunction<Stream<Candidate>, Function<Headings, Optional<Header>>, Stream<Grid>> read =
                (rows, reading) -> rows.flatMap(row ->
                        reading.apply(row.headings).map(header -> new Grid(tab, csv, row.line, header)).stream());
        // A title with a date in it could pass for a header, so one that has a name's heading comes first.
        Optional<Grid> named = read.apply(
                        Stream.concat(top.stream().filter(row -> row.headings.named()), top.stream()),
                        headings -> headings.withScores().filter(Header::namesBowlers))
                .findFirst();
        if (named.isPresent()) {
            Header header = named.get().header();
            return named.get()
                    .with(bowlerGiven && header.namesTeams() ? header.with(List.of(), header.numbered()) : header);
        }
        for (Grid grid : read.apply(top.stream(), Headings::ofBowlers).toList()) {
            List<Integer> bowlers = columnsWithScores(grid);
            if (!bowlers.isEmpty()) {
                return grid.with(grid.header().with(List.of(), bowlers));
            }
        }
        top.sort(Comparator.comparingInt(candidate -> -candidate.headings.likeness()));
        return read.apply(top.stream(), Headings::withScores)
                .filter(grid -> bowlerGiven)
                .findFirst()
                .orElseThrow(() -> (top.isEmpty() ? new Headings(List.of()) : top.get(0).headings).refusal());
    }

    /** The same sheet by the columns that an admin chose. */
    static Grid asChosen(SheetFile.Tab tab, ChosenColumns chosen, boolean bowlerGiven) throws BadSheet {
        Outline outline = Outline.of(tab).orElseThrow(() -> new Headings(List.of()).refusal());
        requireColumns(chosen, outline.titles());
        Headings headings = new Headings(outline.titles(), outline.rows(), chosen);
        return new Grid(
                tab,
                tab.csv(),
                outline.headerLine(),
                headings.withScores()
                        .filter(found -> bowlerGiven || found.namesBowlers())
                        .orElseThrow(headings::refusal));
    }

    static void requireColumns(ChosenColumns chosen, List<String> titles) throws BadSheet {
        int last = chosen.columns().stream().max(Integer::compare).orElse(0);
        if (last >= titles.size()) {
            throw new BadSheet(BadSheet.Cause.NO_SUCH_COLUMN, Letters.of(last), Letters.of(titles.size() - 1));
        }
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

    /** The rows near the top, each by itself or as the second row of a header. */
    private static List<Candidate> candidates(Csv csv, ChosenColumns chosen) throws BadSheet {
        List<Csv.Line> top = csv.top();
        List<Candidate> candidates = new ArrayList<>();
        for (int at = 0;
                at < top.size() && (at == 0 || top.get(at).number() - csv.linesBefore() <= Grid.HEADER_WITHIN);
                at++) {
            List<String> cells = top.get(at).cells();
            Optional<List<String>> joined =
                    at == 0 ? Optional.empty() : Bands.joined(top.get(at - 1).cells(), cells);
            if (joined.isPresent()) {
                candidates.remove(candidates.size() - 1);
            }
            List<List<String>> below =
                    top.stream().skip(at + 1L).map(Csv.Line::cells).toList();
            candidates.add(new Candidate(
                    top.get(at).number(), new Headings(joined.orElseGet(() -> Bands.spread(cells)), below, chosen)));
        }
        return candidates;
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
