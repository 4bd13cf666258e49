package pipsandpins.league;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A season worked out from its facts, so that a corrected week puts all later ones right. A week is worked out when it is first asked for. */
public final class Results {
    private final Season season;
    private final int firstWeek;
    private final Averages averages;
    private final Map<Integer, List<TeamSheet>> sheets;
    private final Map<Integer, List<Match>> weeks = new ConcurrentHashMap<>();

    /** A match that counted differently, or not at all, before the season's facts changed. */
    public record Rescored(int week, Match before, Match after) {}

    public Results(Season season) {
        this(season, EarlierWeeks.NONE);
    }

    /** For a season whose sheets of those weeks have come without their lines. Nothing can be asked about those weeks. */
    public Results(Season season, EarlierWeeks earlier) {
        this.season = season;
        firstWeek = earlier.last() + 1;
        averages = new Averages(season, earlier);
        sheets = season.sheets().stream().collect(Collectors.groupingBy(TeamSheet::week));
    }

    public Season season() {
        return season;
    }

    public Averages averages() {
        return averages;
    }

    /** None for a week outside the season. */
    public List<Match> matches(int week) {
        if (week < 1 || week > season.terms().weeks()) {
            return List.of();
        }
        // Not computeIfAbsent, since a position round asks for the weeks before it.
        List<Match> matches = weeks.get(week);
        if (matches == null) {
            matches = workOut(week);
            weeks.put(week, matches);
        }
        return matches;
    }

    /** The team must play that week. */
    public Match match(int team, int week) {
        return find(team, week).orElseThrow();
    }

    /** The standings after this week. */
    public List<Standing> table(int week) {
        return Standing.table(season.teams().size(), upTo(week).toList());
    }

    /** Whether a week's pairings may still change, as a position round's do until it has a sheet or all earlier ones are in. */
    public boolean provisional(int week) {
        return week > 0
                && week == season.terms().position()
                && !sheets.containsKey(week)
                && !upTo(week - 1).allMatch(Match::counts);
    }

    /** The matches from this week on whose points are not what they were, in order. */
    public List<Rescored> rescoredSince(Results earlier, int from) {
        return IntStream.rangeClosed(from, Math.max(season.latestWeek(), earlier.season.latestWeek()))
                .boxed()
                .flatMap(week -> matches(week).stream()
                        .flatMap(now -> now.teams().stream()
                                .flatMap(team -> earlier.find(team, week).stream())
                                .filter(then -> !outcome(then).equals(outcome(now)))
                                .limit(1)
                                .map(then -> new Rescored(week, then, now))))
                .toList();
    }

    private static Map<Integer, HalfPoints> outcome(Match match) {
        return match.counts()
                ? match.teams().stream().collect(Collectors.toMap(team -> team, match::points))
                : Map.of();
    }

    Stream<Match> upTo(int week) {
        return IntStream.rangeClosed(1, Math.min(week, season.terms().weeks()))
                .boxed()
                .flatMap(each -> matches(each).stream());
    }

    private Optional<Match> find(int team, int week) {
        return matches(week).stream()
                .filter(match -> match.teams().contains(team))
                .findFirst();
    }

    private List<Match> workOut(int week) {
        Objects.checkFromToIndex(firstWeek, week, season.terms().weeks());
        List<Integer> playing = season.playing(week);
        return pairings(week, playing).stream()
                .map(teams -> teams.stream().filter(playing::contains).toList())
                .filter(teams -> !teams.isEmpty())
                .map(teams -> new Match(
                        teams,
                        sheets.getOrDefault(week, List.of()).stream()
                                .filter(sheet -> teams.contains(sheet.team()))
                                .collect(Collectors.toUnmodifiableMap(
                                        TeamSheet::team, sheet -> Side.of(season, averages, sheet))),
                        season.terms().points()))
                .toList();
    }

    private List<List<Integer>> pairings(int week, List<Integer> playing) {
        if (week != season.terms().position()) {
            return Pairings.roundRobin(season, week);
        }
        return season.positionPairings().isEmpty()
                ? Pairings.byPosition(table(week - 1).stream()
                        .map(Standing::team)
                        .filter(playing::contains)
                        .toList())
                : season.positionPairings();
    }
}
