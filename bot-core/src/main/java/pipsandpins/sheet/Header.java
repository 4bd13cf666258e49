package pipsandpins.sheet;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.text.Names;

/**
 * Which column is which.
 *
 * @param games the columns of a night's games, in order
 * @param balls the columns of single balls, in order
 */
record Header(Map<Column, Integer> columns, List<Integer> games, List<Integer> balls, List<String> titles) {
    private static final Pattern GAME = Pattern.compile("(?:game|gm|g|serie|spil)(\\d{1,2})(?:scratch|score)?");
    private static final Pattern BALL = Pattern.compile("f(\\d{1,2})t(\\d)");

    /** Empty unless this row names a bowler's column and some way to scores. */
    static Optional<Header> in(List<String> cells) throws BadSheet {
        List<String> headings = cells.stream().map(Header::plain).toList();
        Map<Column, Integer> columns = new EnumMap<>(Column.class);
        for (Column column : Column.values()) {
            column.headings().stream()
                    .filter(headings::contains)
                    .findFirst()
                    .ifPresent(heading -> columns.put(column, headings.indexOf(heading)));
        }
        List<Integer> games = numbered(headings, GAME);
        // Beside a night's games, "Total score" or "Poäng" is their sum or the league's points.
        if (!games.isEmpty() && !headings.contains("score")) {
            columns.remove(Column.SCORE);
        }
        Header header = new Header(columns, games, numbered(headings, BALL), cells);
        if (!header.has(Column.NAME) || !(header.has(Column.SCORE) || !header.games.isEmpty() || header.hasTotals())) {
            return Optional.empty();
        }
        for (int used : header.used()) {
            if (Collections.frequency(headings, headings.get(used)) > 1) {
                throw new BadSheet(BadSheet.Cause.DOUBLE_COLUMN, cells.get(used));
            }
        }
        return Optional.of(header);
    }

    static String plain(String heading) {
        return Names.key(heading).replaceAll("[^\\p{L}\\d]", "");
    }

    boolean has(Column column) {
        return columns.containsKey(column);
    }

    boolean hasTotals() {
        return has(Column.GAMES) && has(Column.PINS);
    }

    boolean ours() {
        return has(Column.FRAMES) && has(Column.NIGHT) && hasTotals();
    }

    boolean ourStandings() {
        return titles.stream().map(Names::key).toList().equals(Export.STANDINGS);
    }

    /** The headings that names and scores are read from. */
    List<String> sources() {
        return used().stream().map(titles::get).toList();
    }

    private List<Integer> used() {
        List<Column> scores = has(Column.SCORE) || !games.isEmpty()
                ? List.of(Column.NAME, Column.SCORE)
                : List.of(Column.NAME, Column.GAMES, Column.PINS);
        return Stream.concat(
                        scores.stream().filter(this::has).map(columns::get),
                        has(Column.SCORE) ? Stream.empty() : games.stream())
                .toList();
    }

    private static List<Integer> numbered(List<String> headings, Pattern pattern) {
        return IntStream.range(0, headings.size())
                .boxed()
                .filter(i -> pattern.matcher(headings.get(i)).matches())
                .sorted(Comparator.comparingInt(
                        i -> Integer.parseInt(headings.get(i).replaceAll("\\D", ""))))
                .toList();
    }
}
