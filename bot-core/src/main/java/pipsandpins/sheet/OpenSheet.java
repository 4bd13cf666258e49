package pipsandpins.sheet;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.apiguardian.api.API;

/** A sheet that has been found readable. Its results are handed out one by one, and none is kept. */
@API(status = INTERNAL)
public final class OpenSheet {
    public static final int MOST_GAMES = 500_000;

    private final Grid grid;
    private final Map<String, LocalDate> dates;

    private OpenSheet(Grid grid, Map<String, LocalDate> dates) {
        this.grid = grid;
        this.dates = dates;
    }

    /** Takes any of the layouts in docs/bowling.md. Give the order of its dates if that was unclear. */
    public static OpenSheet of(String text, Optional<DateOrder> order) throws BadSheet {
        Grid grid = Grid.of(text);
        Map<String, Integer> dateCells = new LinkedHashMap<>();
        AtomicInteger games = new AtomicInteger();
        grid.forEach(row -> {
            if (games.addAndGet(row.games()) > MOST_GAMES) {
                throw new BadSheet(BadSheet.Cause.TOO_MANY_GAMES, MOST_GAMES);
            }
            if (!row.tooWide()) {
                dateCells.putIfAbsent(row.cell(Column.DATE), row.line());
            }
        });
        return new OpenSheet(grid, Dates.settle(dateCells, order));
    }

    /** The headings that names and scores are read from. */
    public List<String> sources() {
        return grid.header().sources();
    }

    /** Whether it is our own standings.csv, whose totals cover all that a server had. */
    public boolean standings() {
        return grid.header().ourStandings();
    }

    public void read(Consumer<Sheet.Entry> entries, Consumer<Skip> skips) {
        try {
            grid.forEach(new RowReader(dates, entries, skips)::read);
        } catch (BadSheet e) {
            throw new IllegalStateException("The same text was readable when it was opened", e);
        }
    }
}
