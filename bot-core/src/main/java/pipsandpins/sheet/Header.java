package pipsandpins.sheet;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.text.Names;

/**
 * Which column is which.
 *
 * @param names the columns that make a bowler's name together; none if the row has no one bowler
 * @param numbered the columns of the layout's games, weeks or bowlers, in order
 * @param balls the columns of single balls, or with {@code byFrame} of whole frames
 * @param rivals each column that could be taken for an earlier one, with that one
 */
record Header(
        Layout layout,
        Map<Column, Integer> columns,
        List<Integer> names,
        List<Integer> numbered,
        List<Integer> balls,
        boolean byFrame,
        List<String> titles,
        Map<Integer, Integer> rivals) {
    /** What one row holds. */
    enum Layout {
        GAME,
        NIGHT,
        TOTALS,
        /** A column for each week or date. */
        OCCASIONS,
        BOWLERS
    }

    boolean has(Column column) {
        return columns.containsKey(column);
    }

    /** The first with one of these plain headings, or else an index past all cells. */
    int columnCalled(Set<String> headings) {
        return IntStream.range(0, titles.size())
                .filter(column -> headings.contains(Column.plain(titles.get(column))))
                .findFirst()
                .orElse(Integer.MAX_VALUE);
    }

    /** A season may run over New Year, so its name does not give a date's year. */
    boolean seasonIsAYear() {
        Integer season = columns.get(Column.SEASON);
        return season != null && has(Column.DATE) && Set.of("year", "år").contains(Column.plain(titles.get(season)));
    }

    boolean namesBowlers() {
        return !names.isEmpty() || layout == Layout.BOWLERS;
    }

    /** Whether the only name in a row is its team's. */
    boolean namesTeams() {
        return has(Column.TEAM) && names.equals(List.of(columns.get(Column.TEAM)));
    }

    Header with(List<Integer> otherNames, List<Integer> otherNumbered) {
        return new Header(layout, columns, otherNames, otherNumbered, balls, byFrame, titles, rivals);
    }

    boolean ours() {
        return has(Column.FRAMES) && has(Column.NIGHT) && has(Column.GAMES) && has(Column.PINS);
    }

    boolean ourStandings() {
        int columns = titles.size();
        return (columns == Export.STANDINGS.size() || columns == Export.STANDINGS.size() - 1)
                && plainTitles().equals(Export.STANDINGS.subList(0, columns));
    }

    boolean ourSheets() {
        return titles.get(titles.size() - 1).equals(TeamRow.SETUP.get(1))
                && plainTitles().equals(TeamRow.headings(numbered.size()));
    }

    boolean ourMatches() {
        return plainTitles().equals(TeamRow.MATCHES);
    }

    /** Whether it heads one of the files that /export makes and /import takes back. */
    boolean exported() {
        return ours() || ourSheets() || ourStandings();
    }

    private List<String> plainTitles() {
        return titles.stream().map(Names::key).toList();
    }

    /** The headings that names and scores are read from. */
    List<String> sources() {
        return used().map(this::title).toList();
    }

    Stream<String> datesInHeadings() {
        return numbered.stream()
                .map(column -> Names.clean(titles.get(column)))
                .filter(title -> layout == Layout.OCCASIONS && !Headings.week(title));
    }

    Header scoredFrom(int column) {
        Map<Column, Integer> others = new EnumMap<>(columns);
        others.put(Column.SCORE, column);
        return new Header(layout, others, names, numbered, balls, byFrame, titles, rivals);
    }

    /** Its heading, or with none its letter. */
    String title(int column) {
        return titles.get(column).isBlank() ? Letters.of(column) : titles.get(column);
    }

    /** Whether a column says who or when, or how a game went, and so is read though it holds no score. */
    boolean describes(int column) {
        return ours()
                || names.contains(column)
                || balls.contains(column)
                || Stream.of(Column.DATE, Column.WEEK, Column.SEASON, Column.ABSENT, Column.LEAGUE, Column.PRACTICE)
                        .anyMatch(each -> Objects.equals(columns.get(each), column));
    }

    Stream<Integer> used() {
        Stream<Integer> scores = has(Column.SCORE)
                ? Stream.of(columns.get(Column.SCORE))
                : layout == Layout.TOTALS ? Stream.of(Column.GAMES, Column.PINS).map(columns::get) : numbered.stream();
        return Stream.concat(names.stream(), scores);
    }
}
