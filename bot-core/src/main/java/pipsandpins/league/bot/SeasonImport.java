package pipsandpins.league.bot;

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
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.league.Results;
import pipsandpins.league.Season;
import pipsandpins.league.Team;
import pipsandpins.league.TeamSheet;
import pipsandpins.people.Roster;
import pipsandpins.sheet.TeamRow;
import pipsandpins.sheet.bot.KeepsTeams;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** What a spreadsheet's rows make of the season: all of them as sheets, or a refusal. */
final class SeasonImport {
    private static final int NAMES_COLUMNS = 300;

    private final OpenSeason league;
    private final Map<String, String> ids = new HashMap<>();
    private final List<TeamSheet> changed = new ArrayList<>();

    /** Those who are off their team's roster, where the sheet does not say whom they bowled for. */
    private final Set<String> placed = new LinkedHashSet<>();

    private Season season;
    private boolean exported;

    private SeasonImport(OpenSeason league) {
        this.league = league;
        season = league.season();
    }

    static SeasonImport of(Call call, List<TeamRow> all) {
        int number = ExportedSetup.seasonOf(all).orElseGet(() -> Math.max(1, OpenSeason.latestNumber(call)));
        SeasonImport read =
                new SeasonImport(OpenSeason.find(call, number).orElseGet(() -> OpenSeason.blank(call, number)));
        List<TeamRow> rows = all.stream().filter(row -> row.setup().isEmpty()).toList();
        read.exported = rows.size() < all.size();
        Map<List<Object>, List<TeamRow>> sheets = rows.stream()
                .sorted(Comparator.comparingInt(TeamRow::week))
                .collect(Collectors.groupingBy(
                        row -> List.of(Names.key(row.team()), row.week()), LinkedHashMap::new, Collectors.toList()));
        // A spreadsheet has empty rows for the weeks to come. Only our own export means a forfeit by them.
        sheets.values().removeIf(sheet -> !read.exported && sheet.stream().noneMatch(TeamRow::bowled));
        if (read.exported && !read.season.begun()) {
            read.season = new ExportedSetup(all, read::id)
                    .season(sheets.values().stream().map(sheet -> sheet.get(0)).toList());
        } else if (!sheets.isEmpty()) {
            read.prepare(
                    rows,
                    sheets.values().stream()
                            .mapToInt(sheet -> sheet.get(0).week())
                            .max()
                            .orElseThrow());
        }
        sheets.values().forEach(read::add);
        read.season = read.changed.isEmpty() ? read.season : read.season.withSheets(read.changed);
        return read;
    }

    static boolean vacant(String place) {
        return place.equals(SeasonExport.VACANT) || Words.lists("league.typed.vacant", place);
    }

    /** Empty if the season has all of the rows already. */
    Optional<KeepsTeams.Plan> plan() {
        return season.equals(league.season())
                ? Optional.empty()
                : Optional.of(new SeasonPlan(league, season, changed, this::preview, this::entered));
    }

    private List<Block> preview() {
        Words words = league.words;
        long replaced = changed.stream()
                .filter(sheet ->
                        league.season().sheet(sheet.team(), sheet.week()).isPresent())
                .count();
        boolean newTeams = !season.teams().equals(league.season().teams());
        Block what = Block.paragraph(
                words.text(
                        "sheets.preview",
                        changed.size(),
                        Names.quote(season.terms().name())),
                newTeams
                        ? words.text(
                                "sheets.teams",
                                season.size(),
                                listed(season.teams().stream().map(Team::name)))
                        : Text.EMPTY,
                newTeams && !league.season().teams().isEmpty() ? words.text("sheets.replaces-teams") : Text.EMPTY,
                ended().map(before -> words.text(
                                "sheets.ends",
                                league.number(),
                                Names.quote(before.terms().name())))
                        .orElse(Text.EMPTY),
                replaced == 0 ? Text.EMPTY : words.text("sheets.replaces", replaced),
                placed.isEmpty()
                        ? Text.EMPTY
                        : words.text(
                                "sheets.substitutes", listed(placed.stream().map(league.people::fullName))));
        Block caution = Block.smallPrint(newTeams && !exported ? words.text("sheets.order") : Text.EMPTY);
        return Stream.concat(Stream.of(what, caution), rescoring().blocks("rescored.would").stream())
                .toList();
    }

    private Reply entered() {
        return rescoring()
                .toldIn(LeagueCommand.show(
                        league.showing(season), league.words.text("sheets.entered", changed.size())));
    }

    /** The running season, if this is a later one. */
    private Optional<OpenSeason> ended() {
        return OpenSeason.latestNumber(league.call) < league.number()
                ? OpenSeason.latest(league.call)
                : Optional.empty();
    }

    private Rescoring rescoring() {
        return new Rescoring(
                league,
                league.season().begun()
                        ? new Results(season)
                                .rescoredSince(league.results(), 1).stream()
                                        .filter(match -> match.before().counts())
                                        .toList()
                        : List.of());
    }

    /** A league that nobody has set up takes its length from the rows. */
    private void prepare(List<TeamRow> rows, int weeks) {
        int games = rows.stream()
                .flatMapToInt(row -> IntStream.rangeClosed(1, row.scores().size())
                        .filter(game -> row.scores().get(game - 1) > 0))
                .max()
                .orElse(0);
        if (!league.stored().saved()) {
            season = season.with(season.terms()
                    .withLength(
                            Math.min(
                                    OpenSeason.MOST_WEEKS,
                                    Math.max(weeks, season.terms().weeks())),
                            Math.min(OpenSeason.MOST_GAMES, games)));
        }
        if (games > season.terms().games() || (games < season.terms().games() && !exported)) {
            throw new Refusal("sheets.games", games, season.terms().games());
        }
        if (season.teams().isEmpty()) {
            season = TeamsFromRows.into(season, rows, this::id);
        }
    }

    private void add(List<TeamRow> rows) {
        TeamRow first = rows.get(0);
        TeamNames names = new TeamNames(season);
        int team = names.find(first.team()).orElseThrow(() -> names.unknown(first.team()));
        int week = first.week();
        if (season.teams().size() < 2) {
            throw new Refusal("match.one-team");
        }
        if (week < 1 || week > season.terms().weeks()) {
            throw new Refusal("league.no-week", week, season.terms().weeks());
        }
        if (!season.tenure(team).plays(week)) {
            throw new Refusal("match.not-playing", names.shown(team), week);
        }
        Optional<TeamSheet> stored = league.season().sheet(team, week);
        LocalDate day = first.day().orElseGet(() -> league.dayOfSheet(season.terms(), team, week));
        try {
            TeamSheet sheet = sheet(team, week, day, rows);
            if (stored.filter(old -> sameScores(old, sheet)).isEmpty()) {
                changed.add(sheet);
            }
        } catch (Refusal refusal) {
            throw new Refusal("sheets.sheet", names.shown(team), week, refusal.text(league.words));
        }
    }

    /** A spreadsheet may not say whom a substitute bowled for, and then it is no reason to change what is stored. */
    private boolean sameScores(TeamSheet stored, TeamSheet read) {
        Function<TeamSheet, Set<List<Object>>> scores = sheet -> sheet.lines().stream()
                .map(line -> List.of(line.bowler(), line.scores(), exported ? line.place() : 0))
                .collect(Collectors.toSet());
        return scores.apply(stored).equals(scores.apply(read));
    }

    private TeamSheet sheet(int team, int week, LocalDate day, List<TeamRow> rows) {
        Lineup lineup = new Lineup(league, season, team, week);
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
                    listed(scores.keySet().stream().map(league.people::fullName)));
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

    private static String listed(Stream<String> names) {
        return Names.shorten(names.collect(Collectors.joining(", ")), NAMES_COLUMNS);
    }
}
