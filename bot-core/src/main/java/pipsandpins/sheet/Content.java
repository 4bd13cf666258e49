package pipsandpins.sheet;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import pipsandpins.text.Dates;
import pipsandpins.text.Names;

/** What most of a column's filled cells are. */
enum Content {
    NOTHING,
    SCORES,
    DATES,
    TEXT,
    OTHER;

    static Content of(List<List<String>> rows, int column) {
        Map<Content, Integer> counts = new EnumMap<>(Content.class);
        rows.stream()
                .filter(row -> column < row.size())
                .map(row -> Names.clean(row.get(column)))
                .filter(cell -> !Row.nothing(cell))
                .forEach(cell -> counts.merge(of(cell), 1, Integer::sum));
        // Few other things look like a date, so a column of dates has little else.
        counts.computeIfPresent(
                DATES,
                (dates, count) -> 4 * count
                                >= 3
                                        * counts.values().stream()
                                                .mapToInt(each -> each)
                                                .sum()
                        ? count
                        : null);
        return counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(NOTHING);
    }

    private static Content of(String cell) {
        if (Numbers.score(cell).isPresent()) {
            return SCORES;
        }
        return Dates.unmistakable(cell) ? DATES : cell.codePoints().anyMatch(Character::isLetter) ? TEXT : OTHER;
    }
}
