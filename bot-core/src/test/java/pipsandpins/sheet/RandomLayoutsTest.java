package pipsandpins.sheet;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** Known games, written in a random layout and format, are read rightly or asked about. */
class RandomLayoutsTest {
    private static final List<String> NAMES =
            List.of("Ann Berg", "Åsa", "O'Neil", "Max", "Tam & Co", "森川", "May", "Best, Bo");
    private static final List<String> DATE_FORMS = List.of(
            "typed", "d.M.yyyy", "EEE d/M/yyyy", "M/d/yy h:mm a 'EST'", "d-MMM", "EEEE, MMMM d, yyyy", "milliseconds");

    private enum Layout {
        A_ROW_A_GAME,
        A_ROW_A_NIGHT,
        A_COLUMN_A_NIGHT,
        A_COLUMN_A_BOWLER
    }

    private record Game(String name, LocalDate day, int pins) {}

    /** A column with its heading, and its cell for each row's games. */
    private record Field(Object heading, Function<List<Game>, Object> cell) {}

    private Random random;

    @Property(seed = "1", tries = 600)
    void eachIsReadRightlyOrAskedAbout(@ForAll long seed) throws IOException {
        random = new Random(seed);
        Layout layout = any(List.of(Layout.values()));
        Formats format = any(List.of(Formats.values()));
        List<Game> games = games(layout == Layout.A_COLUMN_A_NIGHT ? 1 : 2 + random.nextInt(3));
        List<List<Object>> rows = rows(layout, games);
        List<List<Object>> notes = List.of(List.of("Fees"), List.of("Shoes", 20));
        byte[] file = format.of(format.hasSheets() && random.nextBoolean() ? List.of(notes, rows) : List.of(rows));

        List<Game> read = new ArrayList<>();
        try {
            OpenSheet.of(SheetFile.restored(SheetFile.of(file).stored()), Sheet.NO_HINTS)
                    .read(
                            entry -> read.add(new Game(
                                    entry.bowled().player(),
                                    entry.bowled().day(),
                                    entry.bowled().pins())),
                            skip -> {});
            assertThat(read).as("%s in %s", rows, format).containsExactlyInAnyOrderElementsOf(games);
        } catch (BadSheet asked) {
            assertThat(asked.aboutColumns() || !asked.readings().isEmpty())
                    .as("%s: %s in %s", asked, rows, format)
                    .isTrue();
        }
        Statistics.label("files")
                .collect(read.isEmpty() ? "asked about" : "read")
                .coverage(files -> files.check("read").percentage(share -> share > 70));
    }

    private List<Game> games(int aNight) {
        List<String> names = new ArrayList<>(NAMES);
        Collections.shuffle(names, random);
        List<String> bowlers = names.subList(0, 2 + random.nextInt(5));
        LocalDate last = Sheet.TODAY.day().minusDays(random.nextInt(200));
        return Stream.iterate(last, day -> day.minusWeeks(1))
                .limit(2 + random.nextInt(4))
                .flatMap(day -> bowlers.stream()
                        .flatMap(name -> random.ints(aNight, 60, 301).mapToObj(pins -> new Game(name, day, pins))))
                .toList();
    }

    private List<List<Object>> rows(Layout layout, List<Game> games) {
        Function<LocalDate, Object> dates = dateForm();
        Field name = new Field(
                any(List.of("Name", "BOWLER", "Spelare", "Home player", "", "Name", "Who")), row -> row.get(0).name);
        Field date = new Field(
                any(List.of("Date", "Datum", "Timestamp", "Match date", "")), row -> dates.apply(row.get(0).day));
        List<List<Game>> nights = grouped(games, game -> List.of(game.name, game.day));
        String numbered = any(List.of("Game %d", "G%d", "Serie %d", "%d"));
        return switch (layout) {
            case A_ROW_A_GAME ->
                table(
                        games.stream().map(List::of).toList(),
                        List.of(name, date),
                        List.of(new Field(any(List.of("Score", "Resultat", "Scratch")), row -> row.get(0).pins)),
                        true);
            case A_ROW_A_NIGHT ->
                table(
                        nights,
                        List.of(name, date),
                        IntStream.range(0, nights.get(0).size())
                                .mapToObj(game -> new Field(numbered.formatted(game + 1), row -> row.get(game).pins))
                                .toList(),
                        true);
            case A_COLUMN_A_NIGHT ->
                table(
                        grouped(games, Game::name),
                        List.of(name),
                        games.stream()
                                .map(Game::day)
                                .distinct()
                                .map(day -> new Field(
                                        dates.apply(day),
                                        row -> row.stream()
                                                .filter(game -> game.day.equals(day))
                                                .findFirst()
                                                .orElseThrow()
                                                .pins))
                                .toList(),
                        true);
            case A_COLUMN_A_BOWLER ->
                table(
                        rounds(nights),
                        List.of(date),
                        games.stream()
                                .map(Game::name)
                                .distinct()
                                .map(who -> new Field(
                                        who,
                                        row -> row.stream()
                                                .filter(game -> game.name.equals(who))
                                                .mapToInt(Game::pins)
                                                .findFirst()
                                                .orElse(0)))
                                .toList(),
                        false);
        };
    }

    /** With a title, a margin and other columns, or without. */
    private List<List<Object>> table(
            List<List<Game>> rows, List<Field> describing, List<Field> scores, boolean summed) {
        List<Field> fields = new ArrayList<>(describing);
        Stream.of(new Field("Lane", row -> 7), new Field("Hcp", row -> 31), new Field("Notes", row -> "ok"))
                .filter(field -> random.nextInt(3) == 0)
                .forEach(fields::add);
        Collections.shuffle(fields, random);
        fields.addAll(scores);
        Stream.of(
                        new Field("Games", List::size),
                        new Field(
                                "Pinfall",
                                row -> row.stream().mapToInt(Game::pins).sum()),
                        new Field(
                                "Avg", row -> row.stream().mapToInt(Game::pins).sum() / row.size()))
                .filter(field -> summed && random.nextInt(3) == 0)
                .forEach(fields::add);
        if (random.nextInt(4) == 0) {
            fields.add(0, new Field("", row -> ""));
        }
        List<List<Object>> table = new ArrayList<>(
                random.nextBoolean() ? List.of() : List.of(List.of("Thursday League", Sheet.TODAY.day()), List.of("")));
        table.add(fields.stream().map(Field::heading).toList());
        rows.forEach(row ->
                table.add(fields.stream().map(field -> field.cell.apply(row)).toList()));
        return table;
    }

    private Function<LocalDate, Object> dateForm() {
        String form = any(DATE_FORMS);
        return switch (form) {
            case "typed" -> day -> day;
            case "milliseconds" ->
                day -> ""
                        + day.atTime(0, 30)
                                .atZone(Sheet.TODAY.zone())
                                .toInstant()
                                .toEpochMilli();
            default -> day -> DateTimeFormatter.ofPattern(form, Locale.US).format(day.atTime(19, 30));
        };
    }

    /** Everyone's first game of a night, then their second, and so on. */
    private static List<List<Game>> rounds(List<List<Game>> nights) {
        return IntStream.range(0, nights.get(0).size())
                .boxed()
                .flatMap(game ->
                        grouped(nights.stream().map(night -> night.get(game)).toList(), Game::day).stream())
                .toList();
    }

    private static List<List<Game>> grouped(List<Game> games, Function<Game, Object> by) {
        return List.copyOf(games.stream()
                .collect(groupingBy(by, LinkedHashMap::new, toList()))
                .values());
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
