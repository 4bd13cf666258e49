package pipsandpins.league.bot.files;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import pipsandpins.league.Match;
import pipsandpins.league.Season;
import pipsandpins.league.Side;
import pipsandpins.league.TeamSheet;
import pipsandpins.league.Tenure;
import pipsandpins.league.Terms;
import pipsandpins.league.bot.season.Lineup;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.people.Roster;
import pipsandpins.sheet.Export;
import pipsandpins.sheet.TeamRow;
import pipsandpins.text.Words;

/** A season as two tables: its matches, and its sheets with all else that the standings rest on. {@link ExportedSetup} reads that back. */
public final class SeasonExport {
    /** Stands for someone who has been erased. */
    static final Pattern NAMELESS = Pattern.compile("\\(erased \\d+\\)");

    static final String VACANT = "(vacant)";

    private final OpenSeason league;
    private final Season season;
    private final UnaryOperator<String> names;
    private final Map<String, String> erased = new HashMap<>();
    private final List<TeamRow> rows = new ArrayList<>();

    public SeasonExport(OpenSeason league, UnaryOperator<String> names) {
        this.league = league;
        this.names = names;
        season = league.season();
    }

    /** Each one's name starts with the prefix. */
    public List<Export.Table> tables(String prefix) {
        season.sheets().forEach(this::add);
        fact(Setup.SEASON, league.number());
        addTerms(season.terms());
        IntStream.range(0, season.teams().size()).forEach(this::addTeam);
        new TreeMap<>(season.entering())
                .forEach((bowler, average) -> fact(Setup.AVERAGE, "", TeamRow.NO_WEEK, name(bowler), average));
        addPairs(Setup.PAIRING, season.schedule().fixed());
        addPairs(Setup.OWN_PAIRING, season.schedule().given());
        season.sheets()
                .forEach(sheet -> sheet.awaited()
                        .forEach(member -> fact(Setup.AWAITED, team(sheet.team()), sheet.week(), name(member), "")));
        int games = season.terms().games();
        return List.of(
                new Export.Table(prefix + "matches", TeamRow.MATCHES, matches()),
                new Export.Table(
                        prefix + "sheets",
                        TeamRow.headings(games),
                        rows.stream().<List<?>>map(row -> row.cells(games)).toList()));
    }

    private List<List<?>> matches() {
        List<List<?>> matches = new ArrayList<>();
        for (int week = 1; week <= season.latestWeek(); week++) {
            for (Match match : league.results().matches(week)) {
                List<Object> cells = new ArrayList<>(List.of(
                        week, season.terms().day(week).<Object>map(day -> day).orElse("")));
                cells.addAll(both(match, this::team));
                cells.addAll(both(
                        match,
                        team -> match.counts()
                                ? new BigDecimal(match.points(team).toString())
                                : ""));
                cells.addAll(both(
                        match,
                        team -> match.side(team)
                                .filter(side -> !side.sheet().inParts())
                                .<Object>map(side -> side.sum(Side.Game::scratch))
                                .orElse("")));
                cells.addAll(both(
                        match,
                        team -> match.side(team)
                                .filter(side -> !side.sheet().inParts())
                                .<Object>map(side -> side.sum(Side.Game::withHandicap))
                                .orElse("")));
                matches.add(cells);
            }
        }
        return matches;
    }

    private static List<Object> both(Match match, IntFunction<Object> cell) {
        return List.of(
                cell.apply(match.teams().get(0)),
                match.teams().size() == 1 ? "" : cell.apply(match.teams().get(1)));
    }

    /** A sheet with nobody on it still needs a row. */
    private void add(TeamSheet sheet) {
        List<Lineup.Entry> entries = Lineup.entries(season, sheet);
        for (Lineup.Entry entry : entries.isEmpty() ? List.of(new Lineup.Entry("", "", List.of())) : entries) {
            rows.add(new TeamRow(
                    0,
                    team(sheet.team()),
                    sheet.week(),
                    sheet.day(),
                    name(entry.bowler()),
                    !entry.own(),
                    entry.own() ? "" : entry.place().equals(Lineup.VACANT) ? VACANT : name(entry.place()),
                    entry.scores(),
                    "",
                    ""));
        }
    }

    private void addTerms(Terms terms) {
        fact(Setup.NAME, terms.name());
        fact(Setup.WEEKS, terms.weeks());
        fact(Setup.GAMES, terms.games());
        fact(Setup.GAME_POINTS, terms.points().game());
        fact(Setup.TOTAL_POINTS, terms.points().total());
        fact(Setup.DUEL_POINTS, terms.points().duel());
        fact(Setup.DUEL_SERIES_POINTS, terms.points().duelSeries());
        fact(Setup.SWEDISH, terms.points().swedish() ? 1 : 0);
        fact(Setup.LANES, terms.lanes());
        fact(Setup.HALF, terms.half());
        fact(Setup.BASIS, terms.handicap().basis());
        fact(Setup.PERCENT, terms.handicap().percent());
        fact(Setup.CAP, terms.handicap().cap());
        fact(Setup.BLIND, terms.blind());
        fact(Setup.VACANCY, terms.vacancy());
        fact(Setup.ESTABLISHED, terms.established());
        fact(Setup.POSITION, terms.position());
        fact(Setup.LINEUP, terms.lineup());
        fact(Setup.SIZE, season.size());
        terms.start().ifPresent(day -> fact(Setup.START, day));
        terms.skip().forEach(day -> fact(Setup.SKIP, day));
    }

    /** A week that has no pairs yet has a row with no team. */
    private void addPairs(Setup about, Map<Integer, List<List<Integer>>> byWeek) {
        byWeek.forEach((week, pairs) -> (pairs.isEmpty() ? List.of(List.<Integer>of()) : pairs)
                .forEach(teams -> fact(
                        about,
                        teams.isEmpty() ? "" : team(teams.get(0)),
                        week,
                        "",
                        teams.size() < 2 ? "" : team(teams.get(1)))));
    }

    private void addTeam(int team) {
        Tenure tenure = season.tenure(team);
        fact(Setup.TEAM, team(team), TeamRow.NO_WEEK, "", tenure.place() + 1);
        season.teams()
                .get(team)
                .rosters()
                .forEach((week, roster) -> (roster.isEmpty() ? List.of("") : roster)
                        .forEach(bowler -> fact(Setup.ROSTER, team(team), week, name(bowler), "")));
        tenure.missed().stream().sorted().forEach(week -> fact(Setup.NOT_PLAYING, team(team), week, "", ""));
        tenure.last().ifPresent(week -> fact(Setup.LAST_WEEK, team(team), week, "", ""));
    }

    private void fact(Setup about, Object value) {
        fact(about, "", TeamRow.NO_WEEK, "", value);
    }

    private void fact(Setup about, String team, int week, String bowler, Object value) {
        Optional<LocalDate> day = value instanceof LocalDate date ? Optional.of(date) : Optional.empty();
        rows.add(new TeamRow(
                0,
                team,
                week,
                day,
                bowler,
                false,
                "",
                List.of(),
                Words.key(about),
                day.isPresent() ? "" : value.toString()));
    }

    private String team(int team) {
        return league.teams().full(team);
    }

    private String name(String bowler) {
        if (Roster.forgotten(bowler)) {
            erased.putIfAbsent(bowler, "(erased " + (erased.size() + 1) + ")");
            return requireNonNull(erased.get(bowler));
        }
        return bowler.isEmpty() ? "" : names.apply(bowler);
    }
}
