package pipsandpins.league.bot;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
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
record SeasonWriter(Sql sql) {
    static final Function<Store, SeasonWriter> PART = Sql.part(SeasonWriter::new);

    /** All but the sheets. */
    static List<Object> setupOf(Season season) {
        return List.of(season.terms(), season.teams(), season.entering(), season.size(), season.positionPairings());
    }

    /** Writes all but the sheets, in the place of whatever the entry had. */
    void writeSetup(Server server, String entry, int number, Season season) {
        Stream.concat(Stream.of("league_seasons"), SeasonBook.SETUP.stream())
                .forEach(table -> delete(server, table, entry));
        Terms terms = season.terms();
        insert(
                server,
                "league_seasons",
                "season name weeks games game_points total_points percent basis cap blind vacancy established position_round start skip lineup size",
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
                        season.size())));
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
                "week teams",
                season.positionPairings().stream().map(teams -> List.of(entry, terms.position(), spaced(teams))));
    }

    void addSheets(Server server, int number, List<TeamSheet> sheets, Function<TeamWeek, String> entryOf) {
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
                                sheet.day().toString())));
        insert(
                server,
                "league_lines",
                "bowler place scores games pins",
                sheets.stream().flatMap(sheet -> lines(sheet, entryOf.apply(sheet.teamWeek()))));
    }

    void deleteSheet(Server server, String entry) {
        SeasonBook.SHEETS.forEach(table -> delete(server, table, entry));
    }

    void redateSheet(Server server, String entry, LocalDate day) {
        sql.update(server, "UPDATE league_sheets SET day = :day WHERE server = :server AND entry = :entry")
                .bind("day", day)
                .bind("entry", entry)
                .execute();
    }

    private static Stream<List<Object>> lines(TeamSheet sheet, String entry) {
        return Stream.concat(
                sheet.lines().stream()
                        .map(line -> List.of(
                                entry, line.bowler(), line.place(), spaced(line.scores()), line.games(), line.pins())),
                IntStream.range(0, sheet.lineup().size())
                        .mapToObj(place -> List.of(entry, sheet.lineup().get(place), place, "", 0, 0)));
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
