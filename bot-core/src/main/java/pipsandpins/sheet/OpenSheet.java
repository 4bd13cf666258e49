package pipsandpins.sheet;

import java.time.LocalDate;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.text.Dates;

/** A file that has been found readable. Its results are handed out one by one, and none is kept. */
public final class OpenSheet {
    public static final int MOST_GAMES = 500_000;

    /** Numbers whose average is outside these two are more likely something else than bowling scores. */
    public static final int LOWEST_AVERAGE = 40;

    public static final int HIGHEST_AVERAGE = 270;

    /** All that checking a file finds out. It holds no name and no score. */
    public record Checked(Map<String, LocalDate> dates, Set<Integer> derivedTables) {}

    private final SheetFile file;
    private final FoundTables tables;
    private final List<Grid> all;

    /** The tables whose games go straight into the statistics: all but our own export's league sheets. */
    private final List<Grid> grids;

    private final Checked checked;
    private final Set<Doubt> denied;

    private final Map<String, BadSheet> left;
    private final List<String> ignored;

    private OpenSheet(
            SheetFile file,
            FoundTables tables,
            Checked checked,
            Set<Doubt> denied,
            List<String> ignored,
            Predicate<Header> plain) {
        this.denied = denied;
        this.tables = tables;
        this.file = file;
        this.ignored = ignored;
        all = IntStream.range(0, tables.grids.size())
                .filter(number -> !checked.derivedTables().contains(number))
                .mapToObj(tables.grids::get)
                .toList();
        left = tables.left;
        grids = all.stream()
                .filter(grid -> !grid.header().ourSheets() && plain.test(grid.header()))
                .toList();
        this.checked = checked;
    }

    /** Takes any of the layouts in docs/bowling.md. */
    public static OpenSheet of(SheetFile file, Hints hints) throws BadSheet {
        FoundTables tables = FoundTables.of(file, hints.columns());
        Set<String> ignored = new LinkedHashSet<>();
        Map<String, Integer> dateCells = new LinkedHashMap<>();
        AtomicInteger rows = new AtomicInteger();
        AtomicInteger games = new AtomicInteger();
        for (Grid grid : tables.grids) {
            grid.header().datesInHeadings().forEach(day -> dateCells.putIfAbsent(day, grid.headerLine()));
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
        Map<String, LocalDate> dates = SheetDates.settle(dateCells, hints);
        Set<Integer> derived = tables.grids.size() == 1 || hints.denied().contains(Doubt.DERIVED_TABLES)
                ? Set.of()
                : DerivedTables.among(tables.grids, file, dates);
        return new OpenSheet(
                file, tables, new Checked(dates, derived), hints.denied(), List.copyOf(ignored), header -> true);
    }

    /** Opens a file again without the pass that checks it. */
    public static OpenSheet again(SheetFile file, Hints hints, Checked before) throws BadSheet {
        return new OpenSheet(
                file, FoundTables.of(file, hints.columns()), before, hints.denied(), List.of(), header -> true);
    }

    public Checked checked() {
        return checked;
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

    public boolean datesLackYears() {
        return checked.dates().keySet().stream().anyMatch(Dates::lacksYear);
    }

    /** The sheets, and the tables lower down in them, that have no scores or were not asked for. */
    public List<String> unread() {
        return Stream.concat(
                        file.tabs().stream()
                                .map(SheetFile.Tab::name)
                                .filter(name -> tables.grids.stream()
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
    public boolean ourGames() {
        return grids.stream().anyMatch(grid -> grid.header().ours());
    }

    /** Whether it is our own export of a league, whose other games belong with it. */
    public boolean ourLeague() {
        return all.stream().anyMatch(grid -> grid.header().ourSheets());
    }

    /** Empty unless a table has a team, a week and a bowler in each row. */
    public LeagueFile league() throws BadSheet {
        if (!ofALeague()
                && all.stream()
                        .anyMatch(grid -> grid.header().has(Column.TEAM)
                                && grid.header().has(Column.OPPONENT)
                                && !grid.header().has(Column.WEEK))) {
            throw new BadSheet(BadSheet.Cause.NO_WEEKS);
        }

        LeagueFile league = LeagueFile.blank();
        for (Grid grid : ofALeague() ? tables.side : List.<Grid>of()) {
            SideTables.read(grid, league);
        }
        for (Grid grid : all) {
            if (TeamRowReader.fits(grid.header())) {
                TeamRowReader.read(grid, checked.dates(), league);
            }
        }
        return league;
    }

    /** What is left for the statistics when a league has taken its part. A table of teams is the league's too. */
    public OpenSheet besideTheLeague() {
        return new OpenSheet(
                file,
                tables,
                checked,
                denied,
                List.of(),
                header -> !TeamRowReader.fits(header) && !header.namesTeams());
    }

    /** Gives what it was in doubt about, each with the names that it concerns. */
    public Map<Doubt, List<String>> read(Consumer<SheetEntry> entries, Consumer<Skip> skips) {
        Map<String, Integer> rowsByName = new HashMap<>();
        TotalsFilter totals = new TotalsFilter(denied, entries);
        try {
            for (int table = 0; table < grids.size(); table++) {
                Grid grid = grids.get(table);
                int number = table;
                grid.forEach(new RowReader(
                        file,
                        grid,
                        checked.dates(),
                        rowsByName,
                        grid.header().exported() ? entries : entry -> totals.add(number, grids.size() == 1, entry),
                        skips)::read);
            }
            Map<Doubt, List<String>> doubts = totals.finish(skips);
            if (!checked.derivedTables().isEmpty()) {
                doubts.put(
                        Doubt.DERIVED_TABLES,
                        checked.derivedTables().stream()
                                .sorted()
                                .map(number -> tables.grids.get(number).name())
                                .toList());
            }
            return doubts;
        } catch (BadSheet e) {
            throw new IllegalStateException("The same text was readable when it was opened", e);
        }
    }

    private boolean ofALeague() {
        return all.stream().anyMatch(grid -> TeamRowReader.fits(grid.header()));
    }
}
