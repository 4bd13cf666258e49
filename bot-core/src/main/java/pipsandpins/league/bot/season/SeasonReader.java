package pipsandpins.league.bot.season;

import static java.util.stream.Collectors.toMap;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.mapper.Nested;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;
import pipsandpins.bowling.Handicap;
import pipsandpins.chat.Server;
import pipsandpins.league.Averages;
import pipsandpins.league.EarlierWeeks;
import pipsandpins.league.Points;
import pipsandpins.league.Schedule;
import pipsandpins.league.Season;
import pipsandpins.league.Team;
import pipsandpins.league.TeamSheet;
import pipsandpins.league.TeamWeek;
import pipsandpins.league.Tenure;
import pipsandpins.league.Terms;
import pipsandpins.store.Conflict;
import pipsandpins.store.Entries;
import pipsandpins.store.Sql;
import pipsandpins.store.Store;

/** Builds a {@link Season} from its rows. In a query, {@code || ''} keeps the database from choosing the slower of two indexes. */
public record SeasonReader(Sql sql) {
    public static final Function<Store, SeasonReader> PART = Sql.part(SeasonReader::new);

    /** Stands for a team's place or last week where it has none of its own, and for an awaited bowler's place. */
    static final int NONE = -1;

    record TermsRow(
            String entry,
            String name,
            int weeks,
            int games,
            int gamePoints,
            int totalPoints,
            @Nested Handicap handicap,
            int blind,
            int vacancy,
            int established,
            int positionRound,
            @Nullable LocalDate start,
            String skip,
            int lineup,
            int size,
            int duelPoints,
            int seriesPoints,
            int swedish,
            int lanes,
            int half) {}

    record PairRow(int week, String teams, int given) {}

    record TeamRow(String name, int place, String missed, int lastWeek) {}

    record RosterRow(int team, int week, String bowler) {}

    record AverageRow(String bowler, int average) {}

    /** A sheet with all its lines, each as "place score score…:bowler".  The largest season has 23,040, and each row read costs time. */
    record SheetRow(
            String entry,
            int team,
            int week,
            @Nullable LocalDate day,
            @Nullable String lines) {}

    record SumRow(String bowler, int games, int pins) {}

    /** Throws {@link Unreadable} if the rows make no season. Of the weeks before the first, it reads only the sums. */
    public Optional<StoredSeason> read(Server server, int number, int firstWeek) {
        SeasonBook book = new SeasonBook(sql);
        String stamp = book.stamp(server);
        try {
            return sql.query(
                            server,
                            "SELECT * FROM league_seasons WHERE server = :server AND season = :season AND "
                                    + Entries.shownIn("league_seasons"))
                    .bind("season", number)
                    .mapTo(TermsRow.class)
                    .findFirst()
                    .map(row -> read(server, number, row, stamp, firstWeek));
        } catch (IllegalArgumentException | IndexOutOfBoundsException | DateTimeException e) {
            throw new Unreadable(number, e);
        } finally {
            // The queries are no transaction, so a change between them could have given half of each state.
            Conflict.unless(book.stamp(server).equals(stamp));
        }
    }

    static final class Unreadable extends RuntimeException {
        Unreadable(int number, RuntimeException cause) {
            // The cause's message may quote a row, which holds names.
            super("Season " + number + " cannot be read, and is left as it is: "
                    + cause.getClass().getSimpleName());
        }
    }

    private StoredSeason read(Server server, int number, TermsRow row, String stamp, int firstWeek) {
        List<SheetRow> sheets = sql.query(server, """
                        SELECT entry, team, week, day, CASE WHEN week >= :first THEN (
                            SELECT string_agg(place || ' ' || scores || ':' || bowler, :separator ORDER BY id)
                            FROM league_lines l WHERE l.server || '' = league_sheets.server AND l.entry = league_sheets.entry) END AS lines
                        FROM league_sheets WHERE server = :server AND season = :season AND\s""" + Entries.shownIn("league_sheets"))
                .bind("separator", "\n")
                .bind("first", firstWeek)
                .bind("season", number)
                .mapTo(SheetRow.class)
                .list();
        Season season = new Season(
                terms(row),
                teams(server, row.entry),
                rows(server, "league_averages", row.entry)
                        .mapTo(AverageRow.class)
                        .collectToMap(AverageRow::bowler, AverageRow::average),
                sheets.stream().map(SeasonReader::sheet).toList(),
                row.size,
                schedule(server, row.entry));
        if (row.weeks < 1 || !season.sheets().stream().allMatch(season::fits)) {
            throw new IllegalArgumentException();
        }
        return new StoredSeason(
                number,
                season,
                row.entry,
                sheets.stream().collect(toMap(sheet -> new TeamWeek(sheet.team, sheet.week), SheetRow::entry)),
                stamp,
                earlier(server, number, firstWeek));
    }

    private EarlierWeeks earlier(Server server, int number, int firstWeek) {
        return new EarlierWeeks(
                firstWeek - 1,
                sql.query(server, """
                        SELECT bowler, SUM(games) AS games, SUM(pins) AS pins FROM league_lines WHERE server = :server AND entry || '' IN (
                            SELECT entry FROM league_sheets WHERE server = :server AND season = :season AND week < :first AND %s)
                        GROUP BY bowler""".formatted(Entries.shownIn("league_sheets")))
                        .bind("season", number)
                        .bind("first", firstWeek)
                        .mapTo(SumRow.class)
                        .collectToMap(SumRow::bowler, row -> new Averages.Sum(row.games, row.pins)));
    }

    private static Terms terms(TermsRow row) {
        return new Terms(
                row.name,
                row.weeks,
                row.games,
                new Points(row.gamePoints, row.totalPoints, row.duelPoints, row.seriesPoints, row.swedish == 1),
                row.handicap,
                row.blind,
                row.vacancy,
                row.established,
                row.positionRound,
                Optional.ofNullable(row.start),
                row.lineup,
                row.skip.isEmpty()
                        ? List.of()
                        : Stream.of(row.skip.split(" ")).map(LocalDate::parse).toList(),
                row.lanes,
                row.half);
    }

    private List<Team> teams(Server server, String entry) {
        List<TeamRow> teams =
                rows(server, "league_teams", entry).mapTo(TeamRow.class).list();
        List<NavigableMap<Integer, List<String>>> rosters = Stream.<NavigableMap<Integer, List<String>>>generate(
                        TreeMap::new)
                .limit(teams.size())
                .toList();
        rows(server, "league_rosters", entry).mapTo(RosterRow.class).forEach(row -> {
            List<String> roster = rosters.get(row.team).computeIfAbsent(row.week, week -> new ArrayList<>());
            if (!row.bowler.isEmpty()) {
                roster.add(row.bowler);
            }
        });
        return IntStream.range(0, teams.size())
                .mapToObj(team -> new Team(teams.get(team).name, rosters.get(team), tenure(teams.get(team))))
                .toList();
    }

    private static Optional<Tenure> tenure(TeamRow row) {
        return row.place == NONE
                ? Optional.empty()
                : Optional.of(new Tenure(
                        row.place,
                        Set.copyOf(numbers(row.missed)),
                        row.lastWeek == NONE ? OptionalInt.empty() : OptionalInt.of(row.lastWeek)));
    }

    private Schedule schedule(Server server, String entry) {
        Map<Integer, List<List<Integer>>> given = new HashMap<>();
        Map<Integer, List<List<Integer>>> fixed = new HashMap<>();
        rows(server, "league_pairings", entry).mapTo(PairRow.class).forEach(row -> {
            List<List<Integer>> pairs =
                    (row.given == 1 ? given : fixed).computeIfAbsent(row.week, week -> new ArrayList<>());
            if (!row.teams.isEmpty()) {
                pairs.add(numbers(row.teams));
            }
        });
        return new Schedule(given, fixed);
    }

    private static TeamSheet sheet(SheetRow row) {
        List<TeamSheet.Line> lines = new ArrayList<>();
        List<String> lineup = new ArrayList<>();
        List<String> awaited = new ArrayList<>();
        for (String line : row.lines == null ? new String[0] : row.lines.split("\n")) {
            int colon = line.indexOf(':');
            List<Integer> numbers = numbers(line.substring(0, colon));
            if (numbers.size() == 1) {
                (numbers.get(0) == NONE ? awaited : lineup).add(line.substring(colon + 1));
            } else {
                lines.add(new TeamSheet.Line(
                        line.substring(colon + 1), numbers.get(0), numbers.subList(1, numbers.size())));
            }
        }
        return new TeamSheet(row.team, row.week, Optional.ofNullable(row.day), lines, lineup, awaited);
    }

    private Query rows(Server server, String table, String entry) {
        return sql.query(server, "SELECT * FROM " + table + " WHERE server = :server AND entry = :entry ORDER BY id")
                .bind("entry", entry);
    }

    /** Without splitting the text, since the largest season has a quarter of a million. */
    private static List<Integer> numbers(String spaced) {
        List<Integer> numbers = new ArrayList<>();
        for (int from = 0, to; from < spaced.length(); from = to + 1) {
            to = spaced.indexOf(' ', from) < 0 ? spaced.length() : spaced.indexOf(' ', from);
            numbers.add(Integer.parseInt(spaced, from, to, 10));
        }
        return numbers;
    }
}
