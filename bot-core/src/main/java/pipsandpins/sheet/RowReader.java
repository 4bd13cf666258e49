package pipsandpins.sheet;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Nights;
import pipsandpins.bowling.Notation;
import pipsandpins.bowling.Reading;
import pipsandpins.bowling.Score;
import pipsandpins.sheet.Skip.Reason;
import pipsandpins.text.Names;

/** Turns rows into results and skips. */
final class RowReader {

    private static final Set<String> YES =
            Set.of("y", "yes", "true", "1", "x", "a", "absent", "j", "ja", "sant", "sand");
    private static final Set<String> NO = Set.of("n", "no", "false", "0", "nej", "falskt", "falsk");
    private static final Set<String> SUMS = Set.of(
            "total",
            "totals",
            "grandtotal",
            "teamtotal",
            "sum",
            "average",
            "summa",
            "totalt",
            "snitt",
            "ialt",
            "handicap",
            "hcp",
            "snit");
    private static final Pattern WHOLE = Pattern.compile("['+]?(\\d{1,8})(?:[.,]0*)?");
    private static final Pattern THOUSANDS = Pattern.compile("(\\d{1,3}([ .,'’])\\d{3}(?:\\2\\d{3})?)(?:[.,]0+)?");

    private final Map<String, LocalDate> dates;
    private final Consumer<Sheet.Entry> entries;
    private final Consumer<Skip> skips;
    private final Map<String, Integer> rowsByName = new HashMap<>();

    /** What all results in a row share. */
    private record Occasion(String name, @Nullable LocalDate day, String night, Format format) {}

    RowReader(Map<String, LocalDate> dates, Consumer<Sheet.Entry> entries, Consumer<Skip> skips) {
        this.dates = dates;
        this.entries = entries;
        this.skips = skips;
    }

    void read(Row row) {
        String name = Export.unguard(row.cell(Column.NAME));
        String date = row.cell(Column.DATE);
        String absent = Names.key(row.cell(Column.ABSENT)).replaceFirst("[.,]0+$", "");
        if (row.tooWide()) {
            skip(row, Reason.TOO_WIDE, "");
        } else if (name.isEmpty()) {
            skip(row, Reason.NO_NAME, "");
        } else if (!row.header().ours() && !row.header().ourStandings() && SUMS.contains(Header.plain(name))) {
            skip(row, Reason.SUM_ROW, name);
        } else if (YES.contains(absent)) {
            skip(row, Reason.ABSENT, "");
        } else if (!Row.nothing(absent) && !NO.contains(absent)) {
            skip(row, Reason.UNCLEAR_ABSENCE, absent);
        } else if (!Row.nothing(date) && !dates.containsKey(date)) {
            skip(row, Reason.BAD_DATE, date);
        } else {
            readScores(row, new Occasion(name, dates.get(date), night(row, name), format(row)));
        }
    }

    private void readScores(Row row, Occasion occasion) {
        Header header = row.header();
        if (header.ours() && row.cell(Column.SCORE).isEmpty()) {
            readTotals(row, occasion);
        } else if (header.has(Column.SCORE) && !sumOfGames(row)) {
            readGame(row, occasion, row.cell(Column.SCORE), balls(row));
        } else if (header.games().isEmpty()) {
            readTotals(row, occasion);
        } else {
            List<String> scores = header.games().stream()
                    .map(row::cell)
                    .filter(cell -> !cell.isEmpty())
                    .toList();
            (scores.isEmpty() ? List.of("") : scores).forEach(score -> readGame(row, occasion, score, ""));
        }
    }

    private static boolean sumOfGames(Row row) {
        List<Integer> games = row.header().games().stream()
                .flatMap(column -> whole(row.cell(column)).stream())
                .toList();
        return games.size() > 1
                && whole(row.cell(Column.SCORE)).equals(games.stream().reduce(Integer::sum));
    }

    private void readGame(Row row, Occasion occasion, String cell, String balls) {
        Optional<Integer> total =
                Row.nothing(cell) ? Optional.of(0) : whole(cell).filter(number -> number <= Card.PERFECT);
        Optional<Card> card = !balls.isEmpty()
                        && Notation.continuing(Card.empty(occasion.format()), balls) instanceof Reading.Games read
                ? read.last().card().filter(Card::finished)
                : Optional.empty();
        // A 0 is a game not bowled, except in our own export, where it comes with its twenty misses.
        if (total.isEmpty()) {
            skip(row, Reason.BAD_SCORE, cell);
        } else if (total.get() == 0 && !(row.header().ours() && card.isPresent())) {
            skip(row, Reason.NOT_BOWLED, "");
        } else if (!balls.isEmpty() && !card.map(Card::total).equals(total)) {
            skip(row, Reason.BALLS_DISAGREE, cell);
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
        int games = count(row.cell(Column.GAMES), Grid.MOST_ROWS * 20);
        int pins = count(row.cell(Column.PINS), games * Card.PERFECT);
        int high = count(row.cell(Column.HIGH), Card.PERFECT);
        // A "set" may be four or more games, which is no three-game series but no reason to doubt the row.
        int series = Math.max(0, count(row.cell(Column.HIGH_SERIES), 3 * (high > 0 ? high : Card.PERFECT)));
        if (games == 0) {
            skip(row, Reason.NOT_BOWLED, "");
        } else if (games < 0 || pins <= 0 || high < 0 || high > pins || (high > 0 && high * games < pins)) {
            skip(row, Reason.BAD_TOTALS, "");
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
                            ""));
        }
    }

    private static String balls(Row row) {
        if (row.header().ours()) {
            return Export.unguard(row.cell(Column.FRAMES));
        }
        return row.header().balls().stream()
                .map(row::cell)
                .filter(cell -> cell.equals("-") || !Row.nothing(cell))
                .map(RowReader::label)
                .collect(joining(" "))
                .replaceFirst("^[- ]+$", "");
    }

    private String night(Row row, String name) {
        if (row.header().ours()) {
            return Export.unguard(row.cell(Column.NIGHT));
        }
        if (dates.containsKey(row.cell(Column.DATE))) {
            return "";
        }
        String season = Row.nothing(row.cell(Column.SEASON)) ? "" : label(row.cell(Column.SEASON));
        String week = label(row.cell(Column.WEEK));
        if (!Row.nothing(week)) {
            return Nights.week(week, season);
        }
        if (!row.header().games().isEmpty()) {
            return Nights.row(rowsByName.merge(Names.key(name), 1, Integer::sum), season);
        }
        return Nights.season(season);
    }

    private static Format format(Row row) {
        // In other people's sheets this column may as well say "Singles".
        return Format.named(Header.plain(row.cell(Column.FORMAT))).orElse(Format.TRADITIONAL);
    }

    /** The same for 3 and 3.0, and for any letter case. */
    private static String label(String cell) {
        return whole(cell).map(String::valueOf).orElseGet(() -> Names.key(cell));
    }

    private static Optional<Integer> whole(String cell) {
        Matcher number = WHOLE.matcher(cell);
        return number.matches() ? Optional.of(Integer.valueOf(number.group(1))) : Optional.empty();
    }

    /** A whole number up to {@code most}, which decides whether 6.000 is six thousand. 0 if empty, -1 if unreadable. */
    private static int count(String cell, int most) {
        Matcher grouped = THOUSANDS.matcher(cell);
        Optional<Integer> thousands = grouped.matches()
                ? Optional.of(Integer.valueOf(grouped.group(1).replaceAll("\\D", "")))
                : Optional.empty();
        return Row.nothing(cell)
                ? 0
                : thousands
                        .filter(number -> number <= most)
                        .or(() -> whole(cell))
                        .filter(number -> number <= most)
                        .orElse(-1);
    }

    private void add(Row row, Bowled bowled) {
        entries.accept(new Sheet.Entry(row.line(), row.cell(Column.KEY), bowled));
    }

    private void skip(Row row, Reason reason, String value) {
        skips.accept(new Skip(row.line(), reason, value));
    }
}
