package pipsandpins.sheet;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.bowling.Card;
import pipsandpins.text.Dates;
import pipsandpins.text.Names;

/**
 * A row that may be the header, with the first rows below it. A heading says what a column is, and where it says nothing, the
 * cells do. docs/bowling.md lists the layouts.
 */
final class Headings {
    private static final Pattern GAME = Pattern.compile(
            "(?:game|gm|g|serie|ser|spil|s)\\d{1,3}(?:scratch|score)?|\\d(?:st|nd|rd|th)?(?:game|serie|spil)");
    private static final Pattern WEEK = Pattern.compile("(?:week|wk|vecka|uge)(\\d{1,4})");
    private static final Pattern BALL = Pattern.compile("f(\\d{1,2})t(\\d)");
    private static final Pattern FRAME = Pattern.compile("(?:frame|ruta|rude|f)(\\d{1,2})(?:score|total)?");
    private static final Pattern ORDINAL = Pattern.compile("(?i)(\\d{1,2})(?:st|nd|rd|th|:?[ae]|[.,]0*)?");
    private static final Pattern OF_A_BOWLER =
            Pattern.compile(".*(?:bowler|player|spelare|spiller)s?(?:name|namn|navn)?");

    /** Such a column's dates are a person's, and no game's. */
    private static final Pattern OF_A_PERSON = Pattern.compile(
            "(?!.*(?:played|bowled)).*(?:birth|born|dob|född|födelse|født|fødsel|joined|since|expir|paid|until|betal).*");

    private final List<String> titles;
    private final List<String> plain;
    private final List<List<String>> below;
    private final ChosenColumns chosen;
    private final Map<Column, Integer> columns = new EnumMap<>(Column.class);
    private final Map<Integer, Content> contents = new HashMap<>();

    Headings(List<String> titles) {
        this(titles, List.of(), ChosenColumns.NOTHING);
    }

    Headings(List<String> titles, List<List<String>> below, ChosenColumns chosen) {
        this.titles = titles;
        this.below = below;
        this.chosen = chosen;
        plain = titles.stream().map(Column::plain).toList();
        for (Column column : Column.values()) {
            column.headings().stream()
                    .filter(plain::contains)
                    .map(plain::indexOf)
                    .filter(at -> !chosen.columns().contains(at))
                    .findFirst()
                    .ifPresent(at -> columns.put(column, at));
        }
    }

    /** Empty unless some of its columns hold scores. It may name no bowler. */
    Optional<Header> withScores() {
        Map<Column, Integer> found = new EnumMap<>(columns);
        if (!chosen.scores().isEmpty()) {
            found.keySet().removeAll(List.of(Column.SCORE, Column.SCRATCH, Column.FRAMES));
            boolean occasions = chosen.scores().stream().allMatch(column -> occasion(titles.get(column)));
            return occasions || chosen.scores().size() > 1
                    ? header(occasions ? Header.Layout.OCCASIONS : Header.Layout.NIGHT, found, chosen.scores())
                    : oneGame(found, chosen.scores().get(0));
        }
        List<Integer> games = games();
        Integer scratch = found.get(Column.SCRATCH);
        // Beside a night's games or a scratch score, "Total score" or "Poäng" is a sum or the league's points.
        if (!plain.contains("score") && (!games.isEmpty() || scratch != null)) {
            found.remove(Column.SCORE);
            if (games.isEmpty() && scratch != null) {
                found.putIfAbsent(found.containsKey(Column.GAMES) ? Column.PINS : Column.SCORE, scratch);
            }
        }
        if (games.isEmpty() && scoreIsPinfall(found)) {
            found.put(Column.PINS, found.remove(Column.SCORE));
        }
        if (!games.isEmpty() || found.containsKey(Column.SCORE)) {
            return header(games.isEmpty() ? Header.Layout.GAME : Header.Layout.NIGHT, found, games);
        }
        List<Integer> frames = numbered(FRAME);
        if (runningTotals(frames)) {
            return oneGame(found, frames.get(Card.FRAMES - 1));
        }
        List<Integer> occasions = occasions();
        boolean totals = found.containsKey(Column.GAMES) && found.containsKey(Column.PINS);
        // Beside totals, a week's column may as well hold its series.
        if (totals
                && (occasions.isEmpty()
                        || !occasions.stream().allMatch(column -> holds(column, Content.SCORES, Content.NOTHING)))) {
            return header(Header.Layout.TOTALS, found, List.of());
        }
        return occasions.isEmpty() ? Optional.empty() : header(Header.Layout.OCCASIONS, found, occasions);
    }

    /** Reads the row as a header with a column for each bowler. The caller drops the columns that hold no scores. */
    Optional<Header> ofBowlers() {
        boolean occasion =
                Stream.of(Column.DATE, Column.WEEK, Column.GAME_NUMBER).anyMatch(columns::containsKey)
                        || (!dates().isEmpty() && aboveScores() && indexes().noneMatch(i -> holds(i, Content.TEXT)));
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
                        && !Bowlers.nobody(titles.get(i))
                        && !Bowlers.error(titles.get(i))
                        && !dates().contains(i))
                .toList();
        return header(Header.Layout.BOWLERS, found, bowlers).map(header -> header.with(List.of(), bowlers));
    }

    /** For a table that has no scores, and is read by its columns' meanings alone. */
    Header withoutScores() {
        return header(Header.Layout.NIGHT, new EnumMap<>(columns), List.of()).orElseThrow();
    }

    boolean named() {
        return Stream.of(Column.NAME, Column.FIRST_NAME, Column.LAST_NAME).anyMatch(columns::containsKey);
    }

    /** Whether a heading is a week or a date. */
    static boolean occasion(String title) {
        return week(title) || Dates.unmistakable(title.strip());
    }

    static boolean week(String title) {
        return WEEK.matcher(Column.plain(title)).matches();
    }

    static boolean game(String title) {
        return GAME.matcher(Column.plain(title)).matches();
    }

    static boolean known(String title) {
        return Column.known(Column.plain(title)) || game(title) || week(title);
    }

    /** Whether this row, lower down than a table's header, starts another table. */
    boolean startsAfter(Header above) {
        boolean occasion = Stream.of(Column.DATE, Column.WEEK, Column.TEAM).anyMatch(columns::containsKey)
                && plain.stream().filter(title -> !title.isEmpty()).count() > 2
                && (titles.stream().noneMatch(title -> Numbers.whole(title).isPresent()) || !games().isEmpty());
        return named()
                || occasion
                || (columns.containsKey(Column.GAMES) && columns.containsKey(Column.PINS))
                || (numbered(GAME).size() > 1 && !numbered(GAME).equals(above.numbered()))
                || (above.layout() == Header.Layout.OCCASIONS
                        && titles.stream().filter(Headings::occasion).count() > 1);
    }

    /** How much it looks like a header, for showing the likeliest row when none is one. */
    int likeness() {
        return 1000 * (columns.size() + Math.min(1, games().size()))
                + (int) Math.min(
                        999, titles.stream().filter(title -> !title.isBlank()).count());
    }

    /** Why it is no header. */
    BadSheet refusal() {
        BadSheet.Missing missing = withScores().isPresent()
                ? BadSheet.Missing.NAMES
                : names().isEmpty() ? BadSheet.Missing.BOTH : BadSheet.Missing.SCORES;
        return new BadSheet(
                BadSheet.Cause.NO_HEADER,
                missing,
                titles.stream()
                        .map(Names::clean)
                        .filter(title -> !title.isEmpty())
                        .limit(20)
                        .collect(joining(", ")));
    }

    /** Beside a count of several games, a score is their sum if it is too high for one, or their average stands beside it. */
    private boolean scoreIsPinfall(Map<Column, Integer> found) {
        Integer games = found.get(Column.GAMES);
        Integer score = found.get(Column.SCORE);
        if (games == null || score == null || found.containsKey(Column.PINS)) {
            return false;
        }

        List<List<String>> rows = below.stream()
                .filter(row -> row.size() > Math.max(games, score) && Numbers.likeAScore(row.get(score)))
                .toList();
        return !rows.isEmpty()
                && rows.stream().allMatch(row -> {
                    int count = Derived.value(row.get(games).strip());
                    int pins = Derived.value(row.get(score).strip());
                    return count > 1
                            && (pins > Card.PERFECT
                                    || row.stream()
                                            .anyMatch(cell -> cell.strip()
                                                    .matches(pins / count + "(?:[.,]\\d+)?|"
                                                            + (pins + count - 1) / count)));
                });
    }

    private Optional<Header> oneGame(Map<Column, Integer> found, int score) {
        found.put(Column.SCORE, score);
        return header(Header.Layout.GAME, found, List.of());
    }

    private Optional<Header> header(Header.Layout layout, Map<Column, Integer> found, List<Integer> numbered) {
        List<Integer> dates = layout == Header.Layout.OCCASIONS ? List.of() : dates();
        found.remove(Column.DATE);
        // "Abs" over numbers counts a bowler's absences.
        found.entrySet()
                .removeIf(each -> plain.get(each.getValue()).equals("abs") && holds(each.getValue(), Content.SCORES));
        dates.stream().findFirst().ifPresent(first -> found.put(Column.DATE, first));
        Map<Integer, Integer> rivals = new TreeMap<>();
        Stream.of(dates, named() || !chosen.names().isEmpty() ? List.<Integer>of() : bowlerColumns())
                .forEach(alike -> alike.stream().skip(1).forEach(rival -> rivals.put(rival, alike.get(0))));
        boolean byFrame = numbered(BALL).isEmpty();
        List<Integer> balls = chosen.scores().isEmpty() && !runningTotals(numbered(FRAME))
                ? numbered(byFrame ? FRAME : BALL)
                : List.of();
        return Optional.of(new Header(layout, found, names(), numbered, balls, byFrame, titles, rivals));
    }

    /** By the surest sign: a name's heading, a heading that speaks of a bowler, text under no heading, or the team. */
    private List<Integer> names() {
        Function<List<Column>, List<Integer>> headed = parts ->
                parts.stream().filter(columns::containsKey).map(columns::get).toList();
        Stream<Supplier<List<Integer>>> ways = Stream.of(
                chosen::names,
                () -> headed.apply(List.of(Column.NAME)),
                () -> headed.apply(List.of(Column.FIRST_NAME, Column.LAST_NAME)),
                () -> bowlerColumns().stream().limit(1).toList(),
                () -> Optional.of(indexes()
                                .filter(i -> titles.get(i).isBlank() && holds(i, Content.TEXT) && mostlyFilled(i))
                                .limit(2)
                                .toList())
                        .filter(only -> only.size() == 1 && aboveScores())
                        .orElse(List.of()),
                () -> headed.apply(List.of(Column.TEAM)));
        return ways.map(Supplier::get)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private List<Integer> bowlerColumns() {
        return indexes()
                .filter(i -> OF_A_BOWLER.matcher(plain.get(i)).matches() && holds(i, Content.TEXT))
                .toList();
    }

    /** A date's heading first. A column with another known heading is what that says. */
    private List<Integer> dates() {
        return chosen.dates()
                .orElseGet(() -> Stream.concat(
                                Stream.ofNullable(columns.get(Column.DATE)),
                                indexes()
                                        .filter(i -> (!Column.known(plain.get(i))
                                                        || Objects.equals(columns.get(Column.WEEK), i))
                                                && !OF_A_PERSON
                                                        .matcher(plain.get(i))
                                                        .matches()
                                                && holds(i, Content.DATES)))
                        .toList());
    }

    /** Weeks in their order, or else dates that stand over scores. */
    private List<Integer> occasions() {
        List<Integer> weeks = numbered(WEEK);
        List<Integer> days = indexes()
                .filter(i -> weeks.isEmpty() && isDay(titles.get(i).strip()))
                .toList();
        return days.stream().anyMatch(i -> holds(i, Content.SCORES))
                        && indexes().filter(i -> !days.contains(i)).noneMatch(i -> Numbers.likeAScore(titles.get(i)))
                ? days
                : weeks;
    }

    private boolean isDay(String title) {
        return Dates.unmistakable(title)
                || (named()
                        && !Column.known(Column.plain(title))
                        && (Dates.lacksYear(title) || !Dates.read(title).isEmpty()));
    }

    /** Whether they are ten, and rise from each to the next in most rows that have any. */
    private boolean runningTotals(List<Integer> frames) {
        List<List<Integer>> cards = below.stream()
                .map(row -> frames.stream()
                        .filter(i -> i < row.size())
                        .flatMap(i -> Numbers.whole(row.get(i).strip()).stream())
                        .toList())
                .filter(card -> !card.isEmpty())
                .toList();
        return frames.size() == Card.FRAMES
                && 2
                                * cards.stream()
                                        .filter(card -> card.size() == Card.FRAMES
                                                && card.equals(
                                                        card.stream().sorted().toList())
                                                && card.get(0) < card.get(Card.FRAMES - 1))
                                        .count()
                        > cards.size();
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

    /** For a row whose headings prove nothing: unlike a title it stands right above scores, and unlike a row of results it has none. */
    private boolean aboveScores() {
        return below.stream().limit(1).flatMap(List::stream).anyMatch(Numbers::likeAScore)
                && indexes()
                        .noneMatch(i -> Numbers.likeAScore(titles.get(i))
                                && Derived.value(titles.get(i).strip()) <= Card.PERFECT
                                && ordinal(i - 1) == 0);
    }

    private boolean holds(int column, Content... any) {
        return List.of(any).contains(contents.computeIfAbsent(column, at -> Content.of(below, at)));
    }

    /** As names are, and notes are not. */
    private boolean mostlyFilled(int column) {
        return 2
                        * below.stream()
                                .filter(row ->
                                        column < row.size() && !row.get(column).isBlank())
                                .count()
                > below.size();
    }

    private int ordinal(int column) {
        Matcher number = ORDINAL.matcher(column >= 0 && column < titles.size() ? Names.clean(titles.get(column)) : "");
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
