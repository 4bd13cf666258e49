package pipsandpins.league.bot.files;

import static java.util.stream.Collectors.groupingBy;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.engine.Refusal;
import pipsandpins.league.Season;
import pipsandpins.league.Terms;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.league.bot.season.PairsReader;
import pipsandpins.sheet.LeagueFile;
import pipsandpins.text.Names;

/** Gives a season the pairs, lanes and dates that a spreadsheet has. */
final class PairsFromFile {
    /** Teams that meet, or as many of them as are known. */
    private record Pair(List<Integer> teams, String lanes) {
        int lane() {
            return lanes.matches("\\d{1,3}") ? Integer.parseInt(lanes) : Integer.MAX_VALUE;
        }
    }

    private final Season season;
    private final PairsReader reader;

    /** Whether some pair's lanes are not those that its place in the week gives. */
    private boolean scattered;

    private final List<LeagueFile.Fixture> fixtures;

    PairsFromFile(Season season, List<LeagueFile.Fixture> fixtures) {
        this.season = season;
        this.fixtures = fixtures.stream().distinct().toList();
        reader = new PairsReader(season);
    }

    /** With {@code firstSheets} for several matches, nothing is left to the bot's own pairs unless someone says so. */
    Season taken(int latestWeek, boolean firstSheets) {
        Map<Integer, List<List<Integer>>> byWeek = new TreeMap<>();
        fixtures.stream()
                .filter(fixture -> !PairsReader.isPositionRound(fixture.team()))
                .collect(groupingBy(LeagueFile.Fixture::week))
                .forEach((week, some) -> {
                    if (week < 1 || week > season.terms().lastWeek()) {
                        throw new Refusal("league.no-week", week, season.terms().weeks());
                    }
                    byWeek.put(week, pairs(week, some));
                });
        byWeek.values().removeIf(List::isEmpty);
        Season dated = season.with(terms(latestWeek));
        Season own = firstSheets && !season.schedule().own()
                ? dated.with(dated.schedule().giving(1, List.of()))
                : dated;
        return byWeek.isEmpty() ? own : own.withPairs(byWeek);
    }

    /** In the order of their lanes. Where just two teams are left over, they met each other. */
    private List<List<Integer>> pairs(int week, List<LeagueFile.Fixture> ofWeek) {
        List<Pair> told = new ArrayList<>();
        Map<String, Set<Integer>> onLanes = new LinkedHashMap<>();
        for (LeagueFile.Fixture fixture : ofWeek) {
            List<List<Integer>> read = fixture.opponent().isEmpty()
                    ? reader.pairs(fixture.team())
                    : List.of(Stream.of(fixture.team(), fixture.opponent())
                            .flatMap(name -> reader.team(name).stream())
                            .toList());
            for (List<Integer> teams : read) {
                if (teams.size() == 1 && fixture.opponent().isEmpty()) {
                    onLanes.computeIfAbsent(fixture.lanes(), first -> new LinkedHashSet<>())
                            .addAll(teams);
                } else {
                    told.add(new Pair(teams, fixture.lanes()));
                }
            }
        }
        onLanes.remove("");
        onLanes.forEach((lanes, teams) -> {
            if (teams.size() > 2) {
                throw new Refusal("sheets.lanes", week, Names.quote(lanes), teams.size());
            }
            told.addAll(teams.size() == 2 ? List.of(new Pair(List.copyOf(teams), lanes)) : List.of());
        });
        Map<Set<Integer>, List<Integer>> distinct = new LinkedHashMap<>();
        told.stream()
                .sorted(Comparator.comparingInt(Pair::lane))
                .filter(pair -> !pair.teams.isEmpty())
                .forEach(pair -> distinct.putIfAbsent(Set.copyOf(pair.teams), pair.teams));
        List<List<Integer>> pairs = new ArrayList<>(reader.checked(week, List.copyOf(distinct.values())));
        List<Integer> left = season.playing(week).stream()
                .filter(team -> pairs.stream().noneMatch(pair -> pair.contains(team)))
                .toList();
        if (left.size() == 2 && !season.terms().rollOff(week)) {
            pairs.add(freeLanes(told, pairs.size()), left);
        }
        scattered |= told.stream()
                .anyMatch(pair -> !pair.lanes.isEmpty()
                        && IntStream.range(0, pairs.size())
                                .anyMatch(i ->
                                        pair.teams.containsAll(pairs.get(i)) && pair.lane() != firstLane() + 2 * i));
        return pairs;
    }

    boolean lanesLeftOut() {
        return scattered;
    }

    /** The index of the first pair of lanes that none of these has, or else the last. */
    private int freeLanes(List<Pair> told, int last) {
        return IntStream.range(0, last)
                .filter(i -> firstLane() > 0 && told.stream().noneMatch(pair -> pair.lane() == firstLane() + 2 * i))
                .findFirst()
                .orElse(last);
    }

    private int firstLane() {
        return season.terms().lanes() > 0
                ? season.terms().lanes()
                : fixtures.stream()
                        .mapToInt(fixture -> new Pair(List.of(), fixture.lanes()).lane())
                        .filter(lane -> lane >= 1 && lane <= OpenSeason.MOST_LANES)
                        .min()
                        .orElse(0);
    }

    /** What the league has said itself stays. Dates are taken only from a schedule that reaches past the weeks bowled, a week apart. */
    private Terms terms(int latestWeek) {
        Terms terms = season.terms();
        int position = terms.position() > 0 || season.begun()
                ? terms.position()
                : fixtures.stream()
                        .filter(fixture -> PairsReader.isPositionRound(fixture.team()))
                        .mapToInt(LeagueFile.Fixture::week)
                        .filter(week -> week <= terms.weeks())
                        .min()
                        .orElse(0);
        NavigableMap<Integer, LocalDate> days = new TreeMap<>();
        fixtures.forEach(fixture -> fixture.day().ifPresent(day -> days.putIfAbsent(fixture.week(), day)));
        Terms undated =
                terms.withSchedule(position, terms.start(), terms.skip(), scattered ? terms.lanes() : firstLane());
        if (terms.start().isPresent() || !days.containsKey(1) || days.lastKey() <= latestWeek) {
            return undated;
        }
        LocalDate start = days.firstEntry().getValue();
        List<LocalDate> skipped = Stream.iterate(
                        start, day -> day.isBefore(days.lastEntry().getValue()), day -> day.plusWeeks(1))
                .filter(day -> !days.containsValue(day))
                .limit(OpenSeason.MOST_WEEKS)
                .toList();
        Terms dated = undated.withSchedule(position, Optional.of(start), skipped, undated.lanes());
        return days.entrySet().stream().allMatch(day -> dated.day(day.getKey()).equals(Optional.of(day.getValue())))
                ? dated
                : undated;
    }
}
