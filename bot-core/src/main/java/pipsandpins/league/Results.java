package pipsandpins.league;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A season worked out from its facts, so that a corrected week puts all later ones right. A week is worked out when it is first asked for. */
public final class Results {
    private final Season season;
    private final int firstWeek;
    private final Averages averages;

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
    }

    public Season season() {
        return season;
    }

    public Averages averages() {
        return averages;
    }

    /** None for a week outside the season. */
    public List<Match> matches(int week) {
        if (week < 1 || week > season.terms().lastWeek()) {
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

    /** Empty if the team does not bowl that week. */
    public Optional<Match> match(int team, int week) {
        return matches(week).stream()
                .filter(match -> match.teams().contains(team))
                .findFirst();
    }

    /** Who meets whom that week, as far as it is known. */
    public List<List<Integer>> pairs(int week) {
        return matches(week).stream().filter(Match::paired).map(Match::teams).toList();
    }

    /** The standings after this week, of the half that it is in. The roll-off is in no table. */
    public List<Standing> table(int week) {
        Terms terms = season.terms();
        return Standing.table(
                season.teams().size(),
                IntStream.rangeClosed(week > terms.half() ? terms.half() + 1 : 1, Math.min(week, terms.weeks()))
                        .boxed()
                        .flatMap(each -> matches(each).stream())
                        .toList());
    }

    /** Whether every match up to this week has been bowled. A bye may stay open. */
    public boolean settled(int week) {
        return season.begun() && upTo(week).noneMatch(match -> match.waits() && !match.bye());
    }

    /** Whether the last week's matches are in, and the roll-off if there is one. */
    public boolean finished() {
        int last = season.terms().weeks();
        return season.begun()
                && Stream.of(last, last + 1)
                        .flatMap(week -> matches(week).stream())
                        .noneMatch(Match::waits);
    }

    /** None until a season with halves is decided, and two if they share it. */
    public List<Integer> champions() {
        int week = season.terms().lastWeek();
        if (!season.terms().rollOff(week)) {
            return List.of();
        }
        if (matches(week).isEmpty()) {
            return settled(week) ? halfWinners() : List.of();
        }
        return matches(week).stream()
                .filter(Match::counts)
                .limit(1)
                .flatMap(rollOff -> Standing.table(season.teams().size(), List.of(rollOff)).stream()
                        .filter(row -> row.place() == 1 && row.played() == 1))
                .map(Standing::team)
                .toList();
    }

    /** Whether a roll-off was bowled by other teams than those that now have won the halves. */
    public boolean rollOffOutdated() {
        return season.terms().half() > 0
                && Optional.ofNullable(
                                season.schedule().fixed().get(season.terms().lastWeek()))
                        .filter(pairs -> pairs.stream()
                                .anyMatch(pair -> !Set.copyOf(pair).equals(Set.copyOf(halfWinners()))))
                        .isPresent();
    }

    /** As the tables stand, without a team that has withdrawn since. */
    List<Integer> halfWinners() {
        Terms terms = season.terms();
        return Stream.of(terms.half(), terms.weeks())
                .flatMap(week -> table(week).stream().limit(1))
                .map(Standing::team)
                .filter(season.playing(terms.lastWeek())::contains)
                .distinct()
                .toList();
    }

    /** Whether a week's pairs may still change, as those by the standings do until it has a sheet or all earlier ones are in. */
    public boolean provisional(int week) {
        return season.terms().byStandings(week)
                && season.schedule().pairs(week).isEmpty()
                && upTo(week - 1).anyMatch(Match::waits);
    }

    /** The matches from this week on whose points are not what they were, in order. */
    public List<Rescored> rescoredSince(Results earlier, int from) {
        return IntStream.rangeClosed(from, Math.max(season.latestWeek(), earlier.season.latestWeek()))
                .boxed()
                .flatMap(week -> matches(week).stream()
                        .flatMap(now -> now.teams().stream()
                                .flatMap(team -> earlier.match(team, week).stream())
                                .filter(then -> !outcome(then).equals(outcome(now)))
                                .sorted(Comparator.comparing(then -> !then.counts()))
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
        return IntStream.rangeClosed(1, Math.min(week, season.terms().lastWeek()))
                .boxed()
                .flatMap(each -> matches(each).stream());
    }

    private List<Match> workOut(int week) {
        Terms terms = season.terms();
        Objects.checkFromToIndex(firstWeek, week, terms.lastWeek());
        List<List<Integer>> pairs = Pairings.of(this, week);
        // The league's own pairs keep their order, and the bot's move on by a pair of lanes each week.
        int moved = season.schedule().given().containsKey(week) ? 0 : week - 1;
        Stream<Match> paired = IntStream.range(0, pairs.size())
                .mapToObj(i -> match(
                        week,
                        pairs.get(i),
                        true,
                        terms.lanes() == 0 ? 0 : terms.lanes() + 2 * ((i + moved) % pairs.size())));
        Stream<Match> unpaired = season.playing(week).stream()
                .filter(team ->
                        (!terms.rollOff(week) || season.sheet(team, week).isPresent())
                                && pairs.stream().noneMatch(pair -> pair.contains(team)))
                .map(team -> match(week, List.of(team), false, 0));
        return Stream.concat(paired, unpaired).toList();
    }

    private Match match(int week, List<Integer> teams, boolean paired, int lane) {
        return new Match(
                teams,
                teams.stream()
                        .flatMap(team -> season.sheet(team, week).stream())
                        .collect(Collectors.toUnmodifiableMap(
                                TeamSheet::team, sheet -> Side.of(season, averages, sheet))),
                season.terms().points(),
                paired,
                lane);
    }
}
