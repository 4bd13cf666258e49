package pipsandpins.sheet;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Nights;
import pipsandpins.bowling.Score;
import pipsandpins.text.Names;

/** Turns one sheet's rows into results and skips. */
final class RowReader {
    private static final Set<String> YES =
            Set.of("y", "yes", "true", "1", "x", "a", "absent", "blind", "j", "ja", "sant", "sand");
    private static final Set<String> NO = Set.of("n", "no", "false", "0", "nej", "falskt", "falsk");

    private static final Set<String> NO_LEAGUE = Set.of(
            "none",
            "nonleague",
            "noleague",
            "open",
            "openplay",
            "casual",
            "friendly",
            "other",
            "ingen",
            "övrig",
            "övrigt",
            "andet");

    private static final int MOST_SUMMED = 200;

    private final Set<String> bowlers = new HashSet<>();
    private final SheetFile file;
    private final String tab;
    private final Header header;
    private final Map<String, LocalDate> dates;
    private final Consumer<SheetEntry> entries;
    private final Consumer<Skip> skips;
    private final Map<String, Integer> rowsByName;

    /** The games of the last few rows, for telling a sum of them. */
    private final List<int[]> above = new ArrayList<>();

    private String nameAbove = "";

    /** Who bowled, and when. */
    private record Occasion(String name, @Nullable LocalDate day, String night, Format format) {}

    /** The count of each bowler's rows goes on from the file's earlier sheets. */
    RowReader(
            SheetFile file,
            Grid grid,
            Map<String, LocalDate> dates,
            Map<String, Integer> rowsByName,
            Consumer<SheetEntry> entries,
            Consumer<Skip> skips) {
        this.file = file;
        tab = grid.tab().name();
        header = grid.header();
        this.dates = dates;
        this.rowsByName = rowsByName;
        this.entries = entries;
        this.skips = skips;
    }

    void read(Row row) {
        String written = name(row);
        String name = Bowlers.ditto(written) ? nameAbove : written;
        String date = row.cell(Column.DATE);
        String absent = absence(row);
        boolean derived = derived(row, name);
        nameAbove = name;
        if (row.tooWide()) {
            skip(row, Skip.Reason.TOO_WIDE, "");
        } else if (name.isEmpty()
                || (!header.exported() && header.names().stream().map(row::cell).anyMatch(Bowlers::error))) {
            skip(row, Skip.Reason.NO_NAME, name);
        } else if (header.namesBowlers() && !header.ours() && Bowlers.nobody(name) && !header.ourStandings()) {
            skip(row, Skip.Reason.SUM_ROW, name);
        } else if (row.namesSeveral()) {
            skip(row, Skip.Reason.SEVERAL_BOWLERS, "");
        } else if (derived) {
            skip(row, Skip.Reason.SUM_ROW, name);
        } else if (!header.namesBowlers() && Bowlers.nobody(firstCell(row))) {
            skip(row, Skip.Reason.SUM_ROW, firstCell(row));
        } else if (YES.contains(absent)) {
            skip(row, Skip.Reason.ABSENT, "");
        } else if (!absent.isEmpty()) {
            skip(row, Skip.Reason.UNCLEAR_ABSENCE, absent);
        } else if (!Row.nothing(date) && !dates.containsKey(date)) {
            skip(row, Skip.Reason.BAD_DATE, date);
        } else {
            readScores(row, new Occasion(name, dates.get(date), night(row, name), format(row)));
        }
    }

    /** Whether the row follows from rows above it, as their sum does. Very wide rows are not checked. */
    private boolean derived(Row row, String name) {
        if (header.names().isEmpty()
                || header.numbered().size() < 2
                || header.numbered().size() > MOST_SUMMED) {
            return false;
        }
        int[] games = header.numbered().stream()
                .mapToInt(column -> Derived.value(row.cell(column)))
                .toArray();
        // Someone who has had a row of their own is a bowler, whatever others this one adds up from.
        boolean derived = bowlers.contains(name)
                ? name.equals(nameAbove) && addsHandicap(row, games)
                : Derived.from(above, games) || (Bowlers.best(name) && Derived.highest(above, games));
        if (!derived) {
            bowlers.add(name);
        }
        if (above.size() == Derived.LONGEST_RUN) {
            above.remove(0);
        }
        above.add(games);
        return derived;
    }

    private boolean addsHandicap(Row row, int[] games) {
        return Derived.withHandicap(
                        IntStream.of(above.get(above.size() - 1)).boxed().toList(),
                        IntStream.of(games).boxed().toList())
                && row.cells().stream().anyMatch(Bowlers::handicap);
    }

    /**
     * The row's bowler. Where bowlers are columns, the row's first cell stands in, so that a "Total" row is recognised.
     */
    private String name(Row row) {
        if (header.names().isEmpty()) {
            return header.namesBowlers() ? firstCell(row) : file.bowler();
        }
        String name = CsvFile.unguard(
                header.names().stream().map(row::cell).collect(joining(" ")).strip());
        return header.ours() ? name : Bowlers.withoutRole(name);
    }

    private static String firstCell(Row row) {
        return IntStream.range(0, row.cells().size())
                .mapToObj(row::cell)
                .filter(cell -> !cell.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** Empty for someone who bowled. A number above 1 under "Blind" is the score that they would have got. */
    static String absence(Row row) {
        if (markedAbsent(row)
                || (!row.header().exported()
                        && row.header().names().stream().map(row::cell).anyMatch(Bowlers::absentee))) {
            return "absent";
        }
        String blind = row.cell(Column.BLIND);
        return Stream.of(row.cell(Column.ABSENT), Numbers.whole(blind).orElse(0) > 1 ? "" : blind)
                .filter(cell -> !Row.nothing(cell))
                .map(Numbers::label)
                .filter(cell -> !NO.contains(cell))
                .findFirst()
                .orElse("");
    }

    /** Whether any cell says "absent" of the whole row. In a game's own cell beside bowled ones, it is about that game alone. */
    private static boolean markedAbsent(Row row) {
        Header header = row.header();
        if (header.exported()
                || header.layout() == Header.Layout.OCCASIONS
                || header.layout() == Header.Layout.BOWLERS
                || row.cells().stream().noneMatch(Bowlers::absent)) {
            return false;
        }
        List<String> games = header.numbered().stream().map(row::cell).toList();
        return games.stream().noneMatch(Bowlers::absent) || games.stream().noneMatch(Numbers::likeAScore);
    }

    static boolean yes(String cell) {
        return YES.contains(Numbers.label(cell));
    }

    private void readScores(Row row, Occasion occasion) {
        if (row.totals()) {
            readTotals(row, occasion);
        } else if (row.oneGame()) {
            readGame(row, occasion, row.cell(Column.SCORE), Balls.in(row, occasion.format()));
        } else if (row.filled().findAny().isEmpty()) {
            skip(row, Skip.Reason.NOT_BOWLED, "");
        } else {
            row.filled()
                    .forEach(column ->
                            readGame(row, under(header.titles().get(column), row, occasion), row.cell(column), ""));
        }
    }

    /** A column's heading may say the week, the date or the bowler. */
    private Occasion under(String heading, Row row, Occasion occasion) {
        return switch (header.layout()) {
            case OCCASIONS ->
                Headings.week(heading)
                        ? new Occasion(
                                occasion.name(),
                                null,
                                Nights.week("" + Headings.numberIn(heading), season(row)),
                                occasion.format())
                        : new Occasion(occasion.name(), dates.get(Names.clean(heading)), "", occasion.format());
            case BOWLERS ->
                new Occasion(
                        Bowlers.withoutRole(Names.clean(heading)), occasion.day(), occasion.night(), occasion.format());
            default -> occasion;
        };
    }

    private void readGame(Row row, Occasion occasion, String cell, String balls) {
        Optional<Integer> total = Numbers.score(cell);
        Optional<Card> card = Balls.card(balls, occasion.format());
        // A 0 is a game not bowled, except in our own export, where it comes with its twenty misses.
        if (total.isEmpty()) {
            skip(row, Skip.Reason.BAD_SCORE, cell);
        } else if (total.get() == 0 && !(header.ours() && card.isPresent())) {
            skip(row, Skip.Reason.NOT_BOWLED, "");
        } else if (!balls.isEmpty() && !card.map(Card::total).equals(total)) {
            skip(row, Skip.Reason.BALLS_DISAGREE, cell);
        } else {
            add(
                    row,
                    Bowled.game(
                            occasion.name(),
                            occasion.day(),
                            occasion.night(),
                            occasion.format(),
                            new Score(total.get(), card)));
        }
    }

    private void readTotals(Row row, Occasion occasion) {
        int games = Numbers.count(row.cell(Column.GAMES), Grid.MOST_ROWS * 20);
        int pins = Numbers.count(row.cell(Column.PINS), games * Card.PERFECT);
        int high = Numbers.count(row.cell(Column.HIGH), Card.PERFECT);
        // A "set" may be four or more games, which is no three-game series but no reason to doubt the row.
        int series = Math.max(0, Numbers.count(row.cell(Column.HIGH_SERIES), 3 * (high > 0 ? high : Card.PERFECT)));
        if (games == 0) {
            skip(row, Skip.Reason.NOT_BOWLED, "");
        } else if (games < 0
                || pins <= 0
                || high < 0
                || (!header.ours() && (high > pins || (high > 0 && high * games < pins)))) {
            skip(row, Skip.Reason.BAD_TOTALS, "");
        } else {
            add(
                    row,
                    new Bowled(
                            occasion.name(),
                            occasion.day(),
                            occasion.night(),
                            Format.TRADITIONAL,
                            true,
                            games,
                            pins,
                            high,
                            series,
                            "",
                            false));
        }
    }

    private String night(Row row, String name) {
        if (header.ours()) {
            return CsvFile.unguard(row.cell(Column.NIGHT));
        }
        if (dates.containsKey(row.cell(Column.DATE))) {
            return "";
        }
        String week = Numbers.label(row.cell(Column.WEEK));
        if (!Row.nothing(week)) {
            return Nights.week(week, season(row));
        }
        return header.layout() == Header.Layout.NIGHT
                ? Nights.row(rowsByName.merge(Names.key(name), 1, Integer::sum), season(row))
                : Nights.season(season(row));
    }

    private static String season(Row row) {
        return Row.nothing(row.cell(Column.SEASON)) ? "" : Numbers.label(row.cell(Column.SEASON));
    }

    private Format format(Row row) {
        // In other people's sheets this column may as well say "Singles".
        return header.has(Column.FORMAT)
                ? Format.named(Column.plain(row.cell(Column.FORMAT))).orElse(Format.TRADITIONAL)
                : Format.TRADITIONAL;
    }

    private void add(Row row, Bowled bowled) {
        boolean carried = row.carried(bowled.day() == null ? Column.WEEK : Column.DATE)
                && header.layout() != Header.Layout.OCCASIONS;
        entries.accept(new SheetEntry(
                row.line(),
                header.namesBowlers() ? row.cell(Column.KEY) : file.key(),
                bowled.inLeague(Nights.isMatch(bowled.night()) || inLeague(row)),
                tab,
                carried));
    }

    /** A League column may say yes or no, or hold a league's name. With only a Practice column, all the rest is league. */
    private boolean inLeague(Row row) {
        String league = Numbers.label(row.cell(Column.LEAGUE));
        // In our own standings, that column names the league whose handicap is shown.
        return !header.ourStandings()
                && !yes(row.cell(Column.PRACTICE))
                && !Column.PRACTICE.headings().contains(Numbers.label(row.cell(Column.PRACTICE)))
                && (header.has(Column.LEAGUE)
                        ? !Row.nothing(league)
                                && !NO.contains(league)
                                && !Column.PRACTICE.headings().contains(league)
                                && !NO_LEAGUE.contains(Column.plain(league))
                        : header.has(Column.PRACTICE));
    }

    private void skip(Row row, Skip.Reason reason, String value) {
        skips.accept(new Skip(row.line(), reason, value, tab));
    }
}
