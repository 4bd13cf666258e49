package pipsandpins.sheet;

import java.time.LocalDate;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pipsandpins.text.DateOrder;

/** A file that has been found readable. Its results are handed out one by one, and none is kept. */
public final class OpenSheet {
    public static final int MOST_GAMES = 500_000;

    /** All that checking a file finds out. It holds no name and no score. */
    public record Checked(Map<String, LocalDate> dates) {}

    private final SheetFile file;
    private final FoundTables tables;
    private final List<Grid> all;

    /** The tables whose games go straight into the statistics: all but our own export's league sheets. */
    private final List<Grid> grids;

    private final Map<String, LocalDate> dates;

    private final Map<String, BadSheet> left;
    private final List<String> ignored;

    private OpenSheet(
            SheetFile file,
            FoundTables tables,
            Map<String, LocalDate> dates,
            List<String> ignored,
            Predicate<Header> plain) {
        this.tables = tables;
        this.file = file;
        this.ignored = ignored;
        all = tables.grids;
        left = tables.left;
        grids = all.stream()
                .filter(grid -> !grid.header().ourSheets() && plain.test(grid.header()))
                .toList();
        this.dates = dates;
    }

    /** Takes any of the layouts in docs/spreadsheets.md. Give the order of its dates if that was unclear. */
    public static OpenSheet of(SheetFile file, ChosenColumns chosen, Optional<DateOrder> order) throws BadSheet {
        FoundTables tables = FoundTables.of(file, chosen);
        Set<String> ignored = new LinkedHashSet<>();
        Map<String, Integer> dateCells = new LinkedHashMap<>();
        AtomicInteger rows = new AtomicInteger();
        AtomicInteger games = new AtomicInteger();
        for (Grid grid : tables.grids) {
            BitSet unread = new BitSet();
            grid.forEach(row -> {
                row.markUnread(unread);
                if (rows.incrementAndGet() > Grid.MOST_ROWS) {
                    throw new BadSheet(BadSheet.Cause.TOO_MANY_ROWS, Grid.MOST_ROWS);
                }
                if (games.addAndGet(row.games()) > MOST_GAMES) {
                    throw new BadSheet(BadSheet.Cause.TOO_MANY_GAMES, MOST_GAMES);
                }
                if (!row.tooWide()) {
                    dateCells.putIfAbsent(row.cell(Column.DATE), row.line());
                }
            });
            unread.stream().mapToObj(grid.header()::title).forEach(ignored::add);
        }
        return new OpenSheet(file, tables, SheetDates.settle(dateCells, order), List.copyOf(ignored), header -> true);
    }

    /** Opens a file again without the pass that checks it. */
    public static OpenSheet again(SheetFile file, ChosenColumns chosen, Checked before) throws BadSheet {
        return new OpenSheet(file, FoundTables.of(file, chosen), before.dates(), List.of(), header -> true);
    }

    public Checked checked() {
        return new Checked(dates);
    }

    /** The headings that names and scores are read from. */
    public List<String> sources() {
        return grids.stream()
                .flatMap(grid -> grid.header().sources().stream())
                .distinct()
                .toList();
    }

    /** The headings of the columns with numbers that are not read. */
    public List<String> ignored() {
        return ignored;
    }

    /** The sheets, and the tables lower down in them, that have no scores or were not asked for. */
    public List<String> unread() {
        return Stream.concat(
                        file.tabs().stream()
                                .map(SheetFile.Tab::name)
                                .filter(name -> all.stream()
                                        .noneMatch(grid -> grid.tab().name().equals(name))),
                        left.keySet().stream())
                .filter(name -> !ofALeague()
                        || tables.side.stream()
                                .noneMatch(grid -> grid.tab().name().equals(name)))
                .filter(Predicate.not(faults()::containsKey))
                .map(name -> name.isEmpty() ? "1–" : name)
                .distinct()
                .toList();
    }

    /** The sheets and tables that have scores but cannot be read without guessing, by name. */
    public Map<String, BadSheet> faults() {
        Map<String, BadSheet> faults = new LinkedHashMap<>(left);
        faults.values().removeIf(problem -> problem.why() == BadSheet.Cause.NO_HEADER);
        return faults;
    }

    /** Whether a line's number needs its sheet's name. */
    public boolean several() {
        return grids.stream().map(grid -> grid.tab().name()).distinct().count() > 1;
    }

    /** Whether it is our own standings.csv, whose totals cover all that a server had. */
    public boolean standings() {
        return !grids.isEmpty() && grids.stream().allMatch(grid -> grid.header().ourStandings());
    }

    /** Whether it is our own export of games. */
    boolean ourGames() {
        return grids.stream().anyMatch(grid -> grid.header().ours());
    }

    /** Whether it is our own export of a league, whose other games belong with it. */
    public boolean ourLeague() {
        return all.stream().anyMatch(grid -> grid.header().ourSheets());
    }

    /** Empty unless a table has a team, a week and a bowler in each row. */
    public LeagueFile league() throws BadSheet {
        LeagueFile league = LeagueFile.blank();
        for (Grid grid : ofALeague() ? tables.side : List.<Grid>of()) {
            SideTables.read(grid, league);
        }
        for (Grid grid : all) {
            if (TeamRowReader.fits(grid.header())) {
                TeamRowReader.read(grid, dates, league);
            }
        }
        return league;
    }

    /** What is left for the statistics when a league has taken its part. A table of teams is the league's too. */
    public OpenSheet besideTheLeague() {
        return new OpenSheet(
                file, tables, dates, List.of(), header -> !TeamRowReader.fits(header) && !header.namesTeams());
    }

    public void read(Consumer<SheetEntry> entries, Consumer<Skip> skips) {
        Map<String, Integer> rowsByName = new HashMap<>();
        TotalsFilter totals = new TotalsFilter(entries);
        try {
            for (Grid grid : grids) {
                grid.forEach(new RowReader(
                        file, grid, dates, rowsByName, grids.size() > 1 ? totals::add : entries, skips)::read);
            }
            totals.finish(skips);
        } catch (BadSheet e) {
            throw new IllegalStateException("The same text was readable when it was opened", e);
        }
    }

    private boolean ofALeague() {
        return all.stream().anyMatch(grid -> TeamRowReader.fits(grid.header()));
    }
}
