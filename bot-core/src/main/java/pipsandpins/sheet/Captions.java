package pipsandpins.sheet;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pipsandpins.text.Dates;
import pipsandpins.text.Names;

/** The dates that a sheet gives outside its columns: in its name, in a title, or in a row between two nights. */
final class Captions {
    /** It looks ahead, so that "Tuesday 15" does not use up the start of "15 September". */
    private static final Pattern DATE = Pattern.compile("(?<![\\p{L}\\d./-])(?=(\\d{1,4}[-./]\\d\\d?[-./]\\d{2,4}"
            + "|\\d\\d?\\.? \\p{L}{3,9}\\.?(?: \\d{4})?|\\p{L}{3,9}\\.? \\d\\d?(?:,? \\d{4})?)(?![\\p{L}\\d]))");

    private static final int LONGEST = 200;

    /** Unless a row has more, a bowler with more games than this under a sheet's only date has bowled on other days too. */
    private static final int GAMES_A_NIGHT = 4;

    private Captions() {}

    /** Gives a sheet's captions to those of its tables whose columns say nothing of when. */
    static void date(SheetFile.Tab tab, List<Grid> tables) throws BadSheet {
        if (tables.stream().anyMatch(grid -> needed(grid.header()))) {
            NavigableMap<Integer, String> captions = in(tab);
            for (int table = 0; table < tables.size(); table++) {
                tables.set(table, dating(tables.get(table), captions));
            }
        }
    }

    /** By line, where 0 is the sheet's name. Each holds until the next. */
    private static NavigableMap<Integer, String> in(SheetFile.Tab tab) throws BadSheet {
        NavigableMap<Integer, String> dates = new TreeMap<>();
        dateIn(tab.name()).ifPresent(date -> dates.put(0, date));
        tab.csv().scan((line, cells) -> {
            if (cells.stream().noneMatch(Numbers::likeAScore)) {
                cells.stream()
                        .filter(cell ->
                                !cell.isBlank() && !Column.DATE.headings().contains(Column.plain(cell)))
                        .findFirst()
                        .flatMap(Captions::dateIn)
                        .ifPresent(date -> dates.put(line, date));
            }
            return line <= Grid.MOST_LINES && dates.size() <= Grid.MOST_ROWS;
        });
        return dates;
    }

    private static boolean needed(Header header) {
        return !header.has(Column.DATE)
                && !header.has(Column.WEEK)
                && !header.exported()
                && header.layout() != Header.Layout.TOTALS
                && header.layout() != Header.Layout.OCCASIONS;
    }

    /** The table with those dates, unless they leave games undated, or one stands over many nights as the day of printing does. */
    private static Grid dating(Grid grid, NavigableMap<Integer, String> captions) throws BadSheet {
        if (captions.isEmpty() || !needed(grid.header())) {
            return grid;
        }

        Grid dated = grid.under(captions);
        Map<List<String>, Integer> games = new HashMap<>();
        dated.forEach(row -> {
            if (row.cells().stream().anyMatch(Numbers::likeAScore)) {
                List<String> night = Stream.concat(
                                Stream.of(row.cell(Column.DATE)),
                                row.header().names().stream().map(row::cell))
                        .toList();
                games.merge(night, grid.header().layout() == Header.Layout.BOWLERS ? 1 : row.games(), Integer::sum);
            }
        });
        Set<String> days = games.keySet().stream().map(night -> night.get(0)).collect(toSet());
        int most = Math.max(GAMES_A_NIGHT, grid.header().numbered().size());
        return !days.contains("") && (days.size() > 1 || games.values().stream().allMatch(count -> count <= most))
                ? dated
                : grid;
    }

    /** Empty unless it has just one. */
    private static Optional<String> dateIn(String text) {
        List<String> dates = text.length() > LONGEST
                ? List.of()
                : DATE.matcher(Names.clean(text))
                        .results()
                        .map(found -> found.group(1))
                        .filter(Dates::unmistakable)
                        .toList();
        return dates.size() == 1 ? Optional.of(dates.get(0)) : Optional.empty();
    }
}
