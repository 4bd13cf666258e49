package pipsandpins.league;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All the facts of one season. Bowlers are ids, and teams are known by their index.
 *
 * @param entering the averages that bowlers brought with them
 * @param size the places in every team: the lineup, or else the longest roster when the first sheet came
 */
public record Season(
        Terms terms,
        List<Team> teams,
        Map<String, Integer> entering,
        List<TeamSheet> sheets,
        int size,
        Schedule schedule) {
    private static final Comparator<TeamSheet> BY_WEEK =
            Comparator.comparingInt(TeamSheet::week).thenComparingInt(TeamSheet::team);

    public Season {
        if (sheets.isEmpty()) {
            List<Team> all = teams;
            List<Integer> staying = IntStream.range(0, all.size())
                    .filter(team -> !all.get(team).withdrawn())
                    .boxed()
                    .toList();
            teams = staying.stream()
                    .map(all::get)
                    .map(team -> Team.of(team.name(), team.roster()))
                    .toList();
            schedule = schedule.keeping(staying);
            size = teams.stream().mapToInt(team -> team.roster().size()).max().orElse(0);
        }
        teams = List.copyOf(teams);
        entering = Map.copyOf(entering);
        sheets = sheets.stream().sorted(BY_WEEK).toList();
        size = terms.lineup() > 0 ? terms.lineup() : size;
        schedule = schedule.fixedOnlyIn(sheets.stream().map(TeamSheet::week).collect(Collectors.toSet()));
    }

    public static Season of(Terms terms) {
        return new Season(terms, List.of(), Map.of(), List.of(), 0, Schedule.NONE);
    }

    /** Whether the teams' places in the schedule and the games in a match are fixed. */
    public boolean begun() {
        return !sheets.isEmpty();
    }

    /** The highest week with a sheet, or 0. */
    public int latestWeek() {
        return sheets.isEmpty() ? 0 : sheets.get(sheets.size() - 1).week();
    }

    /** The week after a team's highest stored one. */
    public int nextWeek(int team) {
        return 1
                + sheets.stream()
                        .filter(sheet -> sheet.team() == team)
                        .mapToInt(TeamSheet::week)
                        .max()
                        .orElse(0);
    }

    public Optional<TeamSheet> sheet(int team, int week) {
        TeamSheet wanted = new TeamSheet(team, week, LocalDate.EPOCH, List.of());
        int at = Collections.binarySearch(sheets, wanted, BY_WEEK);
        return at < 0 ? Optional.empty() : Optional.of(sheets.get(at));
    }

    public Tenure tenure(int team) {
        return teams.get(team).tenure().orElseGet(() -> Tenure.whole(team));
    }

    /** Whether the season has a sheet's team, week and places, and as many games. */
    public boolean fits(TeamSheet sheet) {
        return sheet.team() < teams.size()
                && sheet.week() <= terms.lastWeek()
                && sheet.lines().stream()
                        .allMatch(line -> line.place() < size && line.scores().size() == terms.games());
    }

    /** Whether a sheet for this week may need the standings, and so all earlier results: to pair a round, or to name a champion. */
    public boolean needsStandings(int week) {
        return terms.byStandings(week)
                || terms.rollOff(week + 1)
                || terms.rollOff(latestWeek())
                || IntStream.rangeClosed(1, Math.max(week, latestWeek()))
                        .anyMatch(each ->
                                terms.byStandings(each) && schedule.pairs(each).isEmpty());
    }

    /** Those that are not paired by the standings. */
    public List<Integer> ordinaryWeeks() {
        List<Integer> positionRounds = terms.positionRounds();
        return IntStream.rangeClosed(1, terms.weeks())
                .boxed()
                .filter(week -> !positionRounds.contains(week))
                .toList();
    }

    /** The lengths of the rosters, the commonest first and of two such the longer. Several mean that the lineup must be asked for. */
    public List<Integer> possibleLineups() {
        List<Integer> lengths = teams.stream().map(team -> team.roster().size()).toList();
        return begun() || terms.lineup() > 0
                ? List.of(size)
                : lengths.stream()
                        .distinct()
                        .sorted(Comparator.comparing((Integer length) -> -Collections.frequency(lengths, length))
                                .thenComparing(Comparator.reverseOrder()))
                        .toList();
    }

    /** The teams that have a match or a bye that week. */
    public List<Integer> playing(int week) {
        return numbers().filter(team -> tenure(team).plays(week)).toList();
    }

    /** Who holds a sheet's places, in order. Any further places are vacant. */
    public List<String> holders(TeamSheet sheet) {
        List<String> members =
                sheet.lineup().isEmpty() ? teams.get(sheet.team()).roster(sheet.week()) : sheet.lineup();
        return members.subList(0, Math.min(size, members.size()));
    }

    /** By the latest rosters. */
    public Optional<Integer> teamOf(String bowler) {
        return numbers()
                .filter(team -> teams.get(team).roster().contains(bowler))
                .findFirst();
    }

    /** Everyone who has been on a roster. */
    public List<String> members() {
        return teams.stream()
                .flatMap(team -> team.rosters().values().stream())
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    /** The place in the schedule that a new team could take over: the bye's, or else a withdrawn team's. */
    public Optional<Integer> freePlace() {
        return Stream.concat(
                        Stream.of(places() - 1), IntStream.range(0, places()).boxed())
                .filter(this::free)
                .findFirst();
    }

    /** Whether a withdrawn team's place is still there for it. */
    public boolean mayReturn(int team) {
        return free(tenure(team).place());
    }

    public Season with(Terms next) {
        return new Season(next, teams, entering, sheets, size, schedule);
    }

    /**
     * Adds a team if the index is the next, or else gives it this roster from its next week on. In season, a new or a
     * withdrawn team needs a {@link #freePlace}, and plays in the weeks that have no sheet yet.
     */
    public Season withTeam(int team, String name, List<String> bowlers, Map<String, Integer> averages) {
        boolean isNew = team == teams.size();
        Team next = isNew ? Team.of(name, bowlers) : teams.get(team).from(nextWeek(team), bowlers);
        if (begun() && (isNew || next.withdrawn())) {
            next = next.with(joining(next.tenure()));
        }
        return with(team, next).withEntering(averages);
    }

    /** With this team in the place of that number, or after the others. */
    public Season with(int number, Team team) {
        List<Team> next = new ArrayList<>(teams);
        if (number == teams.size()) {
            next.add(team);
        } else {
            next.set(number, team);
        }
        return new Season(terms, next, entering, sheets, size, schedule);
    }

    /** With these entering averages, beside those that it has. */
    public Season withEntering(Map<String, Integer> averages) {
        Map<String, Integer> all = new HashMap<>(entering);
        all.putAll(averages);
        return new Season(terms, teams, all, sheets, size, schedule);
    }

    public Season withoutEntering(Set<String> bowlers) {
        Map<String, Integer> rest = new HashMap<>(entering);
        rest.keySet().removeAll(bowlers);
        return new Season(terms, teams, rest, sheets, size, schedule);
    }

    /** Only before the season has {@link #begun}. */
    public Season withoutTeam(int team) {
        List<Integer> staying = numbers().filter(other -> other != team).toList();
        return new Season(
                terms, staying.stream().map(teams::get).toList(), entering, sheets, size, schedule.keeping(staying));
    }

    /** Withdraws a team. Its results stand, and from the week after its latest sheet its opponents have a bye. */
    public Season withdrawing(int team) {
        Tenure ended = new Tenure(tenure(team).place(), tenure(team).missed(), OptionalInt.of(nextWeek(team) - 1));
        return withPairingsFixed()
                .with(team, teams.get(team).from(nextWeek(team), List.of()).with(ended));
    }

    public Season with(TeamSheet sheet) {
        return withSheets(List.of(sheet));
    }

    /** Each in the place of any that its team has for its week. */
    public Season withSheets(List<TeamSheet> more) {
        Map<TeamWeek, TeamSheet> all = new LinkedHashMap<>();
        Stream.concat(sheets.stream(), more.stream()).forEach(sheet -> all.put(sheet.teamWeek(), sheet));
        return new Season(terms, teams, entering, List.copyOf(all.values()), size, withPairingsFixed().schedule)
                .withPairingsFixed();
    }

    public Season withoutSheet(int team, int week) {
        return new Season(terms, teams, entering, otherSheets(team, week).toList(), size, withPairingsFixed().schedule);
    }

    /** Where a round by the standings has a sheet but no stored pairs, with those that the standings give now. */
    public Season withPairingsFixed() {
        Season next = this;
        for (int week : bowledWeeks()) {
            if (terms.byStandings(week) && schedule.pairs(week).isEmpty()) {
                List<List<Integer>> pairs = new Results(next).pairs(week);
                next = pairs.isEmpty() ? next : next.with(next.schedule.fixing(week, pairs));
            }
        }
        return next;
    }

    /** With the league's own pairs for these weeks. Those of week 1 make the whole schedule its own, but for what has been bowled. */
    public Season withPairs(Map<Integer, List<List<Integer>>> byWeek) {
        Results now = new Results(this);
        Schedule next = schedule;
        boolean turning = byWeek.containsKey(1) && !schedule.own();
        for (int week : turning ? bowledWeeks() : List.<Integer>of()) {
            next = next.fixing(week, now.pairs(week));
        }
        for (Map.Entry<Integer, List<List<Integer>>> given : byWeek.entrySet()) {
            int week = given.getKey();
            boolean afresh = terms.rollOff(week)
                    || (turning && week > 1 && next.pairs(week).isEmpty());
            next = next.giving(week, Pairings.amended(afresh ? List.of() : now.pairs(week), given.getValue()));
        }
        return with(next);
    }

    /** The pairs of the first round, in which everyone meets everyone, for each later week that has none. Empty until that round is whole. */
    public Map<Integer, List<List<Integer>>> firstRoundRepeated() {
        List<Integer> weeks = ordinaryWeeks();
        int round = places() - 1;
        Map<Integer, List<List<Integer>>> repeated = new TreeMap<>();
        if (schedule.own()
                && !schedule.undecided()
                && weeks.stream()
                        .limit(round)
                        .allMatch(week -> schedule.pairs(week).isPresent())) {
            IntStream.range(round, weeks.size())
                    .filter(i -> schedule.pairs(weeks.get(i)).isEmpty())
                    .forEach(i -> repeated.put(
                            weeks.get(i), schedule.pairs(weeks.get(i % round)).orElseThrow()));
        }
        return repeated;
    }

    public Season with(Schedule next) {
        return new Season(terms, teams, entering, sheets, size, next);
    }

    /** Whether these must be two people: both are on the rosters, or in one team in one week. */
    public boolean tellsApart(String one, String other) {
        return (teamOf(one).isPresent() && teamOf(other).isPresent())
                || sheets.stream()
                        .anyMatch(sheet -> Stream.concat(
                                        teams.get(sheet.team()).roster(sheet.week()).stream(),
                                        sheet.lines().stream().map(TeamSheet.Line::bowler))
                                .toList()
                                .containsAll(List.of(one, other)));
    }

    /** The same season with one bowler under another id. */
    public Season replacing(String old, String id) {
        UnaryOperator<String> ids = bowler -> bowler.equals(old) ? id : bowler;
        Map<String, Integer> averages = new HashMap<>(entering);
        Optional.ofNullable(averages.remove(old)).ifPresent(average -> averages.putIfAbsent(id, average));
        return new Season(
                terms,
                teams.stream().map(team -> team.with(ids)).toList(),
                averages,
                sheets.stream().map(sheet -> sheet.with(ids)).toList(),
                size,
                schedule);
    }

    /** The number of places in the round robin, rounded up to an even one. A spare place is the bye. */
    int places() {
        int taken = 1 + numbers().mapToInt(team -> tenure(team).place()).max().orElse(-1);
        return taken + taken % 2;
    }

    private boolean free(int place) {
        return place >= 0
                && numbers()
                        .noneMatch(team -> tenure(team).place() == place
                                && !teams.get(team).withdrawn());
    }

    /**
     * The tenure of a team that joins in season. One that returns keeps its earlier weeks, and so needs its old place.
     */
    private Tenure joining(Optional<Tenure> earlier) {
        int place = earlier.map(Tenure::place)
                .or(this::freePlace)
                .filter(this::free)
                .orElseThrow(() -> new IllegalStateException("No free place in the schedule"));
        Set<Integer> missed = sheets.stream().map(TeamSheet::week).collect(Collectors.toCollection(HashSet::new));
        IntStream.rangeClosed(1, latestWeek())
                .filter(week ->
                        playing(week).stream().anyMatch(team -> tenure(team).place() == place))
                .forEach(missed::add);
        earlier.ifPresent(own -> missed.removeIf(own::plays));
        return new Tenure(place, missed, OptionalInt.empty());
    }

    private Stream<Integer> numbers() {
        return IntStream.range(0, teams.size()).boxed();
    }

    private List<Integer> bowledWeeks() {
        return sheets.stream().map(TeamSheet::week).distinct().toList();
    }

    private Stream<TeamSheet> otherSheets(int team, int week) {
        return sheets.stream().filter(sheet -> sheet.team() != team || sheet.week() != week);
    }
}
