package pipsandpins.league.bot.files;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.league.Match;
import pipsandpins.league.Results;
import pipsandpins.league.Season;
import pipsandpins.league.TeamSheet;
import pipsandpins.league.bot.season.Lineup;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.league.bot.season.TeamNames;
import pipsandpins.people.Roster;
import pipsandpins.sheet.LeagueFile;
import pipsandpins.sheet.TeamRow;
import pipsandpins.sheet.bot.KeepsTeams;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** What a spreadsheet's rows make of the season: all of them as sheets, or a refusal. */
public final class SeasonImport {

    private final OpenSeason league;
    private final ExportedSetup setup;
    private final Map<String, String> ids = new HashMap<>();
    private final List<TeamSheet> changed = new ArrayList<>();

    /** Those who are off their team's roster, where the sheet does not say whom they bowled for. */
    private final Set<String> placed = new LinkedHashSet<>();

    private Season season;
    private boolean exported;
    private boolean lanesLeftOut;

    private SeasonImport(OpenSeason league, List<TeamRow> all) {
        setup = new ExportedSetup(all, this::id);
        this.league = league;
        season = league.season();
    }

    public static SeasonImport of(Call call, LeagueFile file) {
        List<TeamRow> all = file.rows();
        int number = ExportedSetup.seasonOf(all).orElseGet(() -> Math.max(1, OpenSeason.latestNumber(call)));
        SeasonImport read =
                new SeasonImport(OpenSeason.find(call, number).orElseGet(() -> OpenSeason.blank(call, number)), all);
        List<TeamRow> rows = all.stream().filter(row -> row.setup().isEmpty()).toList();
        read.exported = rows.size() < all.size();
        Map<List<Object>, List<TeamRow>> sheets = rows.stream()
                .sorted(Comparator.comparingInt(TeamRow::week))
                .collect(Collectors.groupingBy(
                        row -> List.of(Names.key(row.team()), row.week()), LinkedHashMap::new, Collectors.toList()));
        // A spreadsheet has empty rows for the weeks to come. Only our own export means a forfeit by them.
        sheets.values().removeIf(sheet -> !read.exported && sheet.stream().noneMatch(TeamRow::bowled));
        List<TeamRow> firstRows =
                sheets.values().stream().map(sheet -> sheet.get(0)).toList();
        if (read.exported && !read.season.begun()) {
            read.season = read.setup.season(firstRows);
        } else if (!sheets.isEmpty() || !file.members().isEmpty()) {
            read.prepare(new LeagueFile(rows, file.members(), file.fixtures()), firstRows);
        }
        sheets.values().forEach(read::add);
        read.season = read.changed.isEmpty() ? read.season : read.season.withSheets(read.changed);
        read.refuseBowlingOnBothSides();
        return read;
    }

    static boolean vacant(String place) {
        return place.equals(SeasonExport.VACANT) || Words.lists("league.typed.vacant", place);
    }

    /** Empty if the season has all of the rows already. */
    public Optional<KeepsTeams.Plan> plan() {
        return season.equals(league.season())
                ? Optional.empty()
                : Optional.of(new SeasonPlan(
                        league,
                        season,
                        changed,
                        new ImportPreview(league, season, changed, List.copyOf(placed), lanesLeftOut)));
    }

    /** Takes the teams, averages and pairs. A league that nobody has set up takes its length from the file too. */
    private void prepare(LeagueFile file, List<TeamRow> sheets) {
        int latestWeek = sheets.stream().mapToInt(TeamRow::week).max().orElse(0);
        int scheduled = file.fixtures().stream()
                .mapToInt(LeagueFile.Fixture::week)
                .max()
                .orElse(0);
        int games = file.rows().stream()
                .flatMapToInt(row -> IntStream.rangeClosed(1, row.scores().size())
                        .filter(game -> row.scores().get(game - 1) > 0))
                .max()
                .orElse(season.terms().games());
        if (!league.stored().saved()) {
            int weeks = scheduled > latestWeek
                    ? scheduled
                    : Math.max(latestWeek, season.terms().weeks());
            season = season.with(season.terms()
                    .withLength(Math.min(OpenSeason.MOST_WEEKS, weeks), Math.min(OpenSeason.MOST_GAMES, games)));
        }
        if (games > season.terms().games() || (games < season.terms().games() && !exported)) {
            throw new Refusal("sheets.games", games, season.terms().games());
        }
        boolean newTeams = season.teams().isEmpty();
        season = TeamsFromRows.withLineupOf(
                newTeams ? TeamsFromRows.into(season, file, this::id) : season, file.rows(), newTeams);
        Map<String, Integer> entering = new HashMap<>();
        // A sheet may have each week's average under that heading, and then the first is the entering one.
        file.members()
                .forEach(member ->
                        member.average().ifPresent(average -> entering.putIfAbsent(id(member.bowler()), average)));
        boolean firstSheets = !season.begun() && season.teams().size() > 2 && !sheets.isEmpty();
        PairsFromFile pairs = new PairsFromFile(season.withEntering(entering), file.fixtures());
        season = pairs.taken(latestWeek, firstSheets);
        lanesLeftOut = pairs.lanesLeftOut();
    }

    private void add(List<TeamRow> rows) {
        TeamRow first = rows.get(0);
        TeamNames names = new TeamNames(season);
        int team = names.find(first.team()).orElseThrow(() -> names.unknown(first.team()));
        int week = first.week();
        if (season.teams().size() < 2) {
            throw new Refusal("match.one-team");
        }
        if (week < 1 || week > season.terms().lastWeek()) {
            throw new Refusal("league.no-week", week, season.terms().weeks());
        }
        if (!season.tenure(team).plays(week)) {
            throw new Refusal("match.not-playing", names.shown(team), week);
        }
        Optional<TeamSheet> stored = league.season().sheet(team, week);
        Optional<LocalDate> day = first.day()
                .or(() ->
                        exported ? Optional.empty() : league.dayOfSheet(season.terms(), team, week, Optional.empty()));
        try {
            TeamSheet whole = sheet(team, week, day, rows);
            TeamSheet sheet = setup.awaited(first).isEmpty() ? whole : whole.awaiting(setup.awaited(first));
            if (stored.filter(old -> sameScores(old, sheet)).isEmpty()) {
                changed.add(sheet);
            }
        } catch (Refusal refusal) {
            throw new Refusal("sheets.sheet", names.shown(team), week, refusal.text(league.words));
        }
    }

    /** A spreadsheet may not say whom a substitute bowled for, and then it is no reason to change what is stored. Its order counts only in duels. */
    private boolean sameScores(TeamSheet stored, TeamSheet read) {
        Function<TeamSheet, List<List<Object>>> scores = sheet -> sheet.lines().stream()
                .<List<Object>>map(line -> List.of(line.bowler(), line.scores(), exported ? line.place() : 0))
                .toList();
        return stored.awaited().equals(read.awaited())
                && (season.terms().points().duels()
                        ? scores.apply(stored).equals(scores.apply(read))
                        : Set.copyOf(scores.apply(stored)).equals(Set.copyOf(scores.apply(read))));
    }

    /** Our own export may hold such a match from before this was refused. */
    private void refuseBowlingOnBothSides() {
        Results results = new Results(season);
        for (TeamSheet sheet : exported ? List.<TeamSheet>of() : changed) {
            Match match = results.match(sheet.team(), sheet.week()).orElseThrow();
            if (!match.onBothSides().isEmpty()) {
                throw new Refusal(
                        "match.both-sides",
                        league.people.names(match.onBothSides()),
                        new TeamNames(season).shown(sheet.team()),
                        sheet.week());
            }
        }
    }

    private TeamSheet sheet(int team, int week, Optional<LocalDate> day, List<TeamRow> rows) {
        Lineup lineup = league.lineup(season, team, week);
        List<String> roster = season.teams().get(team).roster(week);
        List<Lineup.Entry> entries = rows.stream()
                .filter(row -> !row.bowler().isEmpty())
                .map(this::entry)
                .filter(entry -> !entry.absent() || roster.contains(entry.bowler()))
                .toList();
        Predicate<Lineup.Entry> hasPlace =
                entry -> entry.place().equals(Lineup.VACANT) || roster.contains(entry.place());
        if (entries.stream().allMatch(hasPlace) && (exported || lineup.fits(entries))) {
            return lineup.sheet(entries, day);
        }
        Map<String, List<Integer>> scores = new LinkedHashMap<>();
        for (Lineup.Entry entry : entries) {
            if (!entry.absent() && scores.put(entry.bowler(), entry.scores()) != null) {
                throw new Refusal("match.twice", league.people.name(entry.bowler()));
            }
        }
        List<Lineup.Entry> found = lineup.placing(
                scores,
                bowler -> entries.stream()
                        .filter(entry -> entry.bowler().equals(bowler))
                        .filter(hasPlace)
                        .map(Lineup.Entry::place)
                        .findFirst());
        if (found.size() < scores.size()) {
            throw new Refusal(
                    "match.too-many",
                    scores.size(),
                    season.size(),
                    ImportPreview.listed(scores.keySet().stream().map(league.people::fullName)));
        }
        found.stream()
                .filter(entry -> !entry.own() && !entries.contains(entry))
                .map(Lineup.Entry::bowler)
                .forEach(placed::add);
        return lineup.sheet(found, day);
    }

    private Lineup.Entry entry(TeamRow row) {
        List<Integer> scores = IntStream.range(0, season.terms().games())
                .mapToObj(game -> game < row.scores().size() ? row.scores().get(game) : 0)
                .toList();
        return new Lineup.Entry(
                id(row.bowler()),
                row.place().isEmpty() ? id(row.bowler()) : vacant(row.place()) ? Lineup.VACANT : id(row.place()),
                scores);
    }

    private String id(String name) {
        return ids.computeIfAbsent(
                name,
                first -> SeasonExport.NAMELESS.matcher(name).matches()
                        ? Roster.forgottenId()
                        : league.people.named(name));
    }
}
