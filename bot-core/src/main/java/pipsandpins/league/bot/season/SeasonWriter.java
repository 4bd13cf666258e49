package pipsandpins.league.bot.season;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.chat.Server;
import pipsandpins.league.Season;
import pipsandpins.league.TeamSheet;
import pipsandpins.league.TeamWeek;
import pipsandpins.league.Tenure;
import pipsandpins.league.Terms;
import pipsandpins.store.Sql;
import pipsandpins.store.Store;

/** Writes a season's rows. */
public record SeasonWriter(Sql sql) {
    public static final Function<Store, SeasonWriter> PART = Sql.part(SeasonWriter::new);

    /** All but the sheets. */
    static List<Object> setupOf(Season season) {
        return List.of(season.terms(), season.teams(), season.entering(), season.size(), season.schedule());
    }

    /** Writes all but the sheets, in the place of whatever the entry had. */
    public void writeSetup(Server server, String entry, int number, Season season) {
        Stream.concat(Stream.of("league_seasons"), SeasonBook.SETUP.stream())
                .forEach(table -> delete(server, table, entry));
        Terms terms = season.terms();
        insert(
                server,
                "league_seasons",
                "season name weeks games game_points total_points percent basis cap blind vacancy established position_round start skip lineup size duel_points series_points swedish lanes half",
                Stream.of(List.of(
                        entry,
                        number,
                        terms.name(),
                        terms.weeks(),
                        terms.games(),
                        terms.points().game(),
                        terms.points().total(),
                        terms.handicap().percent(),
                        terms.handicap().basis(),
                        terms.handicap().cap(),
                        terms.blind(),
                        terms.vacancy(),
                        terms.established(),
                        terms.position(),
                        spaced(terms.start().stream().toList()),
                        spaced(terms.skip()),
                        terms.lineup(),
                        season.size(),
                        terms.points().duel(),
                        terms.points().duelSeries(),
                        terms.points().swedish() ? 1 : 0,
                        terms.lanes(),
                        terms.half())));
        insert(
                server,
                "league_teams",
                "name place missed last_week",
                season.teams().stream()
                        .map(team -> List.of(
                                entry,
                                team.name(),
                                team.tenure().map(Tenure::place).orElse(SeasonReader.NONE),
                                spaced(team.tenure().map(Tenure::missed).orElse(Set.of())),
                                team.tenure()
                                        .map(tenure -> tenure.last().orElse(SeasonReader.NONE))
                                        .orElse(SeasonReader.NONE))));
        List<List<Object>> rosters = new ArrayList<>();
        IntStream.range(0, season.teams().size())
                .forEach(team -> season.teams()
                        .get(team)
                        .rosters()
                        .forEach((week, roster) -> (roster.isEmpty() ? List.of("") : roster)
                                .forEach(bowler -> rosters.add(List.of(entry, team, week, bowler)))));
        insert(server, "league_rosters", "team week bowler", rosters.stream());
        insert(
                server,
                "league_averages",
                "bowler average",
                season.entering().entrySet().stream()
                        .map(average -> List.of(entry, average.getKey(), average.getValue())));
        insert(
                server,
                "league_pairings",
                "week teams given",
                Stream.concat(
                        pairs(entry, season.schedule().given(), 1),
                        pairs(entry, season.schedule().fixed(), 0)));
    }

    public void addSheets(Server server, int number, List<TeamSheet> sheets, Function<TeamWeek, String> entryOf) {
        insert(
                server,
                "league_sheets",
                "season team week day",
                sheets.stream()
                        .map(sheet -> List.of(
                                entryOf.apply(sheet.teamWeek()),
                                number,
                                sheet.team(),
                                sheet.week(),
                                spaced(sheet.day().stream().toList()))));
        insert(
                server,
                "league_lines",
                "bowler place scores games pins",
                sheets.stream().flatMap(sheet -> lines(sheet, entryOf.apply(sheet.teamWeek()))));
    }

    void deleteSheet(Server server, String entry) {
        SeasonBook.SHEETS.forEach(table -> delete(server, table, entry));
    }

    public void redateSheet(Server server, String entry, LocalDate day) {
        sql.update(server, "UPDATE league_sheets SET day = :day WHERE server = :server AND entry = :entry")
                .bind("day", day)
                .bind("entry", entry)
                .execute();
    }

    private static Stream<List<Object>> pairs(String entry, Map<Integer, List<List<Integer>>> byWeek, int given) {
        return byWeek.entrySet().stream()
                .flatMap(week -> (week.getValue().isEmpty() ? Stream.of(List.of()) : week.getValue().stream())
                        .map(teams -> List.of(entry, week.getKey(), spaced(teams), given)));
    }

    private static Stream<List<Object>> lines(TeamSheet sheet, String entry) {
        Stream<List<Object>> bowled = sheet.lines().stream()
                .map(line ->
                        List.of(entry, line.bowler(), line.place(), spaced(line.scores()), line.games(), line.pins()));
        Stream<List<Object>> holders = IntStream.range(0, sheet.lineup().size())
                .mapToObj(place -> List.of(entry, sheet.lineup().get(place), place, "", 0, 0));
        Stream<List<Object>> awaited =
                sheet.awaited().stream().map(member -> List.of(entry, member, SeasonReader.NONE, "", 0, 0));
        return Stream.of(bowled, holders, awaited).flatMap(rows -> rows);
    }

    /** Each row starts with its entry, and then has these columns. */
    private void insert(Server server, String table, String columns, Stream<List<Object>> rows) {
        sql.insert(
                table,
                List.of(("entry " + columns + " server").split(" ", -1)),
                rows.map(row -> Stream.concat(row.stream(), Stream.of(server.key()))
                                .toList())
                        .toList());
    }

    private void delete(Server server, String table, String entry) {
        sql.update(server, "DELETE FROM " + table + " WHERE server = :server AND entry = :entry")
                .bind("entry", entry)
                .execute();
    }

    private static String spaced(Collection<?> values) {
        return values.stream().map(String::valueOf).collect(joining(" "));
    }
}
