package pipsandpins.sheet;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.apiguardian.api.API;

/** A file that has been found readable. Its results are handed out one by one, and none is kept. */
@API(status = INTERNAL)
public final class OpenSheet {
    public static final int MOST_GAMES = 500_000;

    /** All that checking a file finds out. It holds no name and no score. */
    public record Checked(Map<String, LocalDate> dates) {}

    private final SheetFile file;
    private final List<Grid> all;

    /** Those whose games go straight into the statistics. */
    private final List<Grid> grids;

    private final Map<String, LocalDate> dates;

    private OpenSheet(SheetFile file, List<Grid> all, Map<String, LocalDate> dates) {
        this.file = file;
        this.all = all;
        grids = all.stream().filter(grid -> !grid.header().ourSheets()).toList();
        this.dates = dates;
    }

    /** Takes any of the layouts in docs/bowling.md. Give the order of its dates if that was unclear. */
    public static OpenSheet of(SheetFile file, Optional<DateOrder> order) throws BadSheet {
        List<Grid> grids = grids(file);
        Map<String, Integer> dateCells = new LinkedHashMap<>();
        AtomicInteger rows = new AtomicInteger();
        AtomicInteger games = new AtomicInteger();
        for (Grid grid : grids) {
            grid.forEach(row -> {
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
        }
        return new OpenSheet(file, grids, Dates.settle(dateCells, order));
    }

    /** Opens a file again without the pass that checks it. */
    public static OpenSheet again(SheetFile file, Checked before) throws BadSheet {
        return new OpenSheet(file, grids(file), before.dates());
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

    /** The names of a workbook's sheets that are left out. */
    public List<String> unread() {
        return file.tabs().stream()
                .map(SheetFile.Tab::name)
                .filter(name -> all.stream().noneMatch(grid -> grid.tab().name().equals(name)))
                .toList();
    }

    /** Whether a line's number needs its sheet's name. */
    public boolean several() {
        return grids.size() > 1;
    }

    /** Whether it is our own standings.csv, whose totals cover all that a server had. */
    public boolean standings() {
        return grids.stream().allMatch(grid -> grid.header().ourStandings());
    }

    /** Whether it is our own export of a league, whose other games belong with it. */
    public boolean ourLeague() {
        return all.size() > grids.size();
    }

    /** The rows of its sheets that have a team, a week and a bowler. */
    public List<TeamRow> teamRows() throws BadSheet {
        List<TeamRow> rows = new ArrayList<>();
        for (Grid grid : all) {
            if (TeamRowReader.fits(grid.header())) {
                rows.addAll(TeamRowReader.read(grid, dates));
            }
        }
        return rows;
    }

    public void read(Consumer<Sheet.Entry> entries, Consumer<Skip> skips) {
        Map<String, Integer> rowsByName = new HashMap<>();
        TotalsFilter totals = new TotalsFilter(entries);
        try {
            for (Grid grid : grids) {
                grid.forEach(
                        new RowReader(file, grid, dates, rowsByName, several() ? totals::add : entries, skips)::read);
            }
            totals.finish(skips);
        } catch (BadSheet e) {
            throw new IllegalStateException("The same text was readable when it was opened", e);
        }
    }

    private static List<Grid> grids(SheetFile file) throws BadSheet {
        List<Grid> grids = new ArrayList<>();
        List<BadSheet> headless = new ArrayList<>();
        for (SheetFile.Tab tab : file.tabs()) {
            try {
                grids.add(Grid.of(tab, !file.bowler().isEmpty()));
            } catch (BadSheet e) {
                if (e.why() != BadSheet.Cause.NO_HEADER) {
                    throw e;
                }
                headless.add(e);
            }
        }
        if (grids.isEmpty()) {
            throw headless.stream()
                    .min(Comparator.comparing(
                            e -> (BadSheet.Missing) e.details().get(0)))
                    .orElseGet(() -> new Headings(List.of()).refusal());
        }
        grids.removeIf(grid -> grid.header().ourMatches());
        if (grids.isEmpty()) {
            throw new BadSheet(BadSheet.Cause.ONLY_MATCHES);
        }
        if (!file.bowler().isEmpty()
                && grids.stream().allMatch(grid -> grid.header().namesBowlers())) {
            throw new BadSheet(BadSheet.Cause.NAMES_ITS_BOWLERS);
        }
        // Our own workbook sums its games up on a second sheet.
        boolean ours = grids.stream().anyMatch(grid -> grid.header().ours());
        return grids.stream()
                .filter(grid -> !(ours && grid.header().ourStandings()))
                .toList();
    }
}
