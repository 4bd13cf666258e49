package pipsandpins.sheet;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.bowling.Card;
import pipsandpins.text.Names;

/** A row that may be the header. docs/spreadsheets.md lists the layouts that it is tried against. */
final class Headings {
    private static final Pattern GAME = Pattern.compile("(?:game|gm|g|serie|spil|s)(\\d{1,2})(?:scratch|score)?");
    private static final Pattern WEEK = Pattern.compile("(?:week|wk|vecka|uge)(\\d{1,2})");
    private static final Pattern BALL = Pattern.compile("f(\\d{1,2})t(\\d)");
    private static final Pattern FRAME = Pattern.compile("(?:frame|ruta|rude)(\\d{1,2})");
    private static final Pattern ORDINAL = Pattern.compile("(?i)(\\d{1,2})(?:st|nd|rd|th|:?[ae]|[.,]0*)?");

    private final List<String> titles;
    private final List<String> plain;
    private final Map<Column, Integer> columns = new EnumMap<>(Column.class);

    Headings(List<String> titles) {
        this.titles = titles;
        plain = titles.stream().map(Column::plain).toList();
        for (Column column : Column.values()) {
            column.headings().stream()
                    .filter(plain::contains)
                    .findFirst()
                    .ifPresent(heading -> columns.put(column, plain.indexOf(heading)));
        }
    }

    /** Empty unless some of its columns hold scores. It may name no bowler. */
    Optional<Header> withScores() {
        Map<Column, Integer> found = new EnumMap<>(columns);
        List<Integer> games = games();
        Integer scratch = found.get(Column.SCRATCH);
        // Beside a night's games or a scratch score, "Total score" or "Poäng" is a sum or the league's points.
        if (!plain.contains("score") && (!games.isEmpty() || scratch != null)) {
            found.remove(Column.SCORE);
            if (games.isEmpty() && scratch != null) {
                found.putIfAbsent(found.containsKey(Column.GAMES) ? Column.PINS : Column.SCORE, scratch);
            }
        }
        if (!games.isEmpty() || found.containsKey(Column.SCORE)) {
            return header(games.isEmpty() ? Header.Layout.GAME : Header.Layout.NIGHT, found, games);
        }
        if (found.containsKey(Column.GAMES) && found.containsKey(Column.PINS)) {
            return header(Header.Layout.TOTALS, found, List.of());
        }
        return numbered(WEEK).isEmpty() ? Optional.empty() : header(Header.Layout.WEEKS, found, numbered(WEEK));
    }

    /** Reads the row as a header with a column for each bowler. The caller drops the columns that hold no scores. */
    Optional<Header> ofBowlers() {
        boolean occasion =
                Stream.of(Column.DATE, Column.WEEK, Column.GAME_NUMBER).anyMatch(columns::containsKey);
        // In a personal log, "Strikes" beside "Score" is no bowler. A total beside bowlers is their sum.
        boolean log = withScores().isPresent()
                && !(plain.contains("totalscore")
                        && games().isEmpty()
                        && numbered(FRAME).isEmpty());
        if (!occasion || named() || log) {
            return Optional.empty();
        }
        Map<Column, Integer> found = new EnumMap<>(columns);
        found.remove(Column.SCORE);
        List<Integer> bowlers = indexes()
                .filter(i -> !Names.clean(titles.get(i)).isEmpty()
                        && !Column.known(plain.get(i))
                        && !Bowlers.nobody(titles.get(i)))
                .toList();
        return Optional.of(new Header(Header.Layout.BOWLERS, found, List.of(), bowlers, List.of(), false, titles));
    }

    boolean named() {
        return Stream.of(Column.NAME, Column.FIRST_NAME, Column.LAST_NAME).anyMatch(columns::containsKey);
    }

    /** For a table that has no scores, and is read by its columns' meanings alone. */
    Header withoutScores() {
        return new Header(Header.Layout.NIGHT, columns, names(), List.of(), List.of(), false, titles);
    }

    static boolean week(String title) {
        return WEEK.matcher(Column.plain(title)).matches();
    }

    static boolean game(String title) {
        return GAME.matcher(Column.plain(title)).matches();
    }

    /** Whether this row, lower down than a table's header, starts another table. */
    boolean startsAfter(Header above) {
        boolean occasion = Stream.of(Column.DATE, Column.WEEK, Column.TEAM).anyMatch(columns::containsKey)
                && plain.stream().filter(title -> !title.isEmpty()).count() > 2
                && (titles.stream().noneMatch(title -> Numbers.whole(title).isPresent()) || !games().isEmpty());
        return named()
                || occasion
                || (numbered(GAME).size() > 1 && !numbered(GAME).equals(above.numbered()));
    }

    /** How much it looks like a header, for showing the likeliest row when none is one. */
    int likeness() {
        return 1000 * (columns.size() + Math.min(1, games().size()))
                + (int) Math.min(
                        999, titles.stream().filter(title -> !title.isBlank()).count());
    }

    /** Why it is no header. */
    BadSheet refusal() {
        boolean names = !names().isEmpty();
        BadSheet.Missing missing = withScores().isPresent()
                ? BadSheet.Missing.NAMES
                : names ? BadSheet.Missing.SCORES : BadSheet.Missing.BOTH;
        return new BadSheet(
                BadSheet.Cause.NO_HEADER,
                missing,
                titles.stream()
                        .map(Names::clean)
                        .filter(title -> !title.isEmpty())
                        .limit(20)
                        .collect(joining(", ")));
    }

    private Optional<Header> header(Header.Layout layout, Map<Column, Integer> found, List<Integer> numbered) {
        boolean byFrame = numbered(BALL).isEmpty();
        return Optional.of(
                new Header(layout, found, names(), numbered, numbered(byFrame ? FRAME : BALL), byFrame, titles));
    }

    private List<Integer> names() {
        return Stream.of(List.of(Column.NAME), List.of(Column.FIRST_NAME, Column.LAST_NAME), List.of(Column.TEAM))
                .map(parts -> parts.stream()
                        .filter(columns::containsKey)
                        .map(columns::get)
                        .toList())
                .filter(parts -> !parts.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private List<Integer> games() {
        List<Integer> games = numbered(GAME);
        if (!games.isEmpty()) {
            return games;
        }
        List<Integer> run = indexes()
                .filter(i -> ordinal(i) == 1 && ordinal(i + 1) == 2)
                .findFirst()
                .map(first -> Stream.iterate(first, i -> ordinal(i) == i - first + 1, i -> i + 1)
                        .toList())
                .orElse(List.of());
        // One to ten beside a score are a card's frames.
        return run.size() == Card.FRAMES && columns.containsKey(Column.SCORE) ? List.of() : run;
    }

    private int ordinal(int column) {
        Matcher number = ORDINAL.matcher(column < titles.size() ? Names.clean(titles.get(column)) : "");
        return number.matches() ? Integer.parseInt(number.group(1)) : 0;
    }

    private List<Integer> numbered(Pattern pattern) {
        return indexes()
                .filter(i -> pattern.matcher(plain.get(i)).matches())
                .sorted(Comparator.comparingInt(i -> numberIn(plain.get(i))))
                .toList();
    }

    static int numberIn(String heading) {
        return Integer.parseInt(Column.plain(heading).replaceAll("\\D", ""));
    }

    private Stream<Integer> indexes() {
        return IntStream.range(0, titles.size()).boxed();
    }
}
