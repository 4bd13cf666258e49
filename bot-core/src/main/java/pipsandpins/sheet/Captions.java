package pipsandpins.sheet;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import pipsandpins.text.Dates;
import pipsandpins.text.Names;

/** The dates that a sheet gives outside its columns: as its name, as a title, or in a row between two nights. */
final class Captions {
    /** All that may stand before such a date. After other words, such as "Printed" or "Next match", it is not when the games were bowled. */
    private static final Pattern LEAD = Pattern.compile(
            "(?iu)^(?:(?:week|wk|vecka|uge) ?\\d{1,4}(?= ?[-–:,(])|date|datum|dato|results|resultater|resultat)?[-–:,( ]*");

    /** A bowler with more games under one date, in more than one row, has bowled on other days too. */
    private static final int GAMES_A_NIGHT = 4;

    private record Night(String date, List<String> bowler) {}

    private Captions() {}

    /** The tables, with captions for those whose columns say nothing of when. A date that several tables give one bowler is the file's own, and dates none. */
    static List<Grid> dating(List<Grid> tables) throws BadSheet {
        List<Grid> dated = new ArrayList<>();
        Map<String, NavigableMap<Integer, String>> byTab = new HashMap<>();
        Set<Night> earlier = new HashSet<>();
        for (Grid table : tables) {
            if (undated(table.header()) && !byTab.containsKey(table.tab().name())) {
                byTab.put(table.tab().name(), in(table.tab()));
            }

            NavigableMap<Integer, String> captions =
                    byTab.getOrDefault(table.tab().name(), new TreeMap<>());
            Set<Night> nights =
                    undated(table.header()) && !captions.isEmpty() ? nights(table.under(captions)) : Set.of();
            if (nights.stream().anyMatch(earlier::contains)) {
                return tables;
            }
            earlier.addAll(nights);
            dated.add(nights.isEmpty() ? table : table.under(captions));
        }
        return dated;
    }

    private static boolean undated(Header header) {
        return !header.has(Column.DATE)
                && !header.has(Column.WEEK)
                && !header.exported()
                && header.layout() != Header.Layout.TOTALS
                && header.layout() != Header.Layout.OCCASIONS;
    }

    /** By line, where 0 is the sheet's name. Each holds until the next. */
    private static NavigableMap<Integer, String> in(SheetFile.Tab tab) throws BadSheet {
        NavigableMap<Integer, String> dates = new TreeMap<>();
        dateIn(tab.name()).ifPresent(date -> dates.put(0, date));
        if (dates.isEmpty()) {
            tab.csv().scan((line, cells) -> {
                if (cells.stream().noneMatch(Numbers::likeAScore)) {
                    dateIn(String.join(" ", cells)).ifPresent(date -> dates.put(line, date));
                }
                return dates.size() <= Grid.MOST_ROWS;
            });
        }
        return dates;
    }

    private static Optional<String> dateIn(String text) {
        return Optional.of(LEAD.matcher(Names.clean(text)).replaceFirst("").replaceFirst("\\)$", ""))
                .filter(Dates::onlyADate);
    }

    /** None if the captions leave games undated, or if one date stands over many nights. */
    private static Set<Night> nights(Grid table) throws BadSheet {
        Header header = table.header();
        Map<Night, Integer> games = new HashMap<>();
        table.forEach(row -> {
            if (row.cells().stream().anyMatch(Numbers::likeAScore)) {
                games.merge(
                        new Night(
                                row.cell(Column.DATE),
                                header.names().stream().map(row::cell).toList()),
                        header.layout() == Header.Layout.BOWLERS ? 1 : row.games(),
                        Integer::sum);
            }
        });

        Set<String> days = games.keySet().stream().map(Night::date).collect(toSet());
        int most = Math.max(GAMES_A_NIGHT, header.numbered().size());
        return !days.contains("") && (days.size() > 1 || games.values().stream().allMatch(count -> count <= most))
                ? games.keySet()
                : Set.of();
    }
}
