package pipsandpins.league;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Who meets whom. A pair of one team is a bye, and a team that is in no pair waits to be told its opponent. */
final class Pairings {
    private Pairings() {}

    static List<List<Integer>> of(Results results, int week) {
        Season season = results.season();
        Optional<List<List<Integer>>> stored = season.schedule().pairs(week);
        if (stored.isPresent()) {
            return ofThosePlaying(season, week, stored.get());
        }
        if (season.terms().byStandings(week)) {
            return results.upTo(week - 1).allMatch(Match::paired) ? byStandings(results, week) : List.of();
        }
        return season.schedule().own() ? List.of() : roundRobin(season, week);
    }

    /** The new pairs first. Others stay, and a team that has lost its opponent to them has a bye. */
    static List<List<Integer>> amended(List<List<Integer>> old, List<List<Integer>> pairs) {
        List<Integer> named = pairs.stream().flatMap(List::stream).toList();
        return Stream.concat(
                        pairs.stream(),
                        old.stream()
                                .map(pair -> pair.stream()
                                        .filter(team -> !named.contains(team))
                                        .toList()))
                .filter(pair -> !pair.isEmpty())
                .toList();
    }

    /** Everyone meets everyone: the first place stays put, and the rest of the list turns one step a round. */
    private static List<List<Integer>> roundRobin(Season season, int week) {
        List<Integer> list =
                new ArrayList<>(IntStream.range(0, season.places()).boxed().toList());
        if (!list.isEmpty()) {
            // A position round takes no round of the ordinary schedule away.
            Collections.rotate(
                    list.subList(1, list.size()), season.ordinaryWeeks().indexOf(week));
        }
        return inPlaces(
                season,
                week,
                IntStream.range(0, list.size() / 2)
                        .mapToObj(i -> Stream.of(list.get(i), list.get(list.size() - 1 - i))));
    }

    /** A team that has joined since takes over a withdrawn team's matches, or the bye's. */
    private static List<List<Integer>> ofThosePlaying(Season season, int week, List<List<Integer>> stored) {
        List<List<Integer>> pairs = new ArrayList<>(inPlaces(
                season,
                week,
                stored.stream()
                        .map(pair ->
                                pair.stream().map(team -> season.tenure(team).place()))));
        List<Integer> left = season.playing(week).stream()
                .filter(team -> pairs.stream().noneMatch(pair -> pair.contains(team)))
                .toList();
        if (left.size() == 1 && !pairs.isEmpty() && !season.terms().rollOff(week)) {
            IntStream.range(0, pairs.size())
                    .filter(i -> pairs.get(i).size() == 1)
                    .findFirst()
                    .ifPresentOrElse(
                            bye -> pairs.set(bye, List.of(pairs.get(bye).get(0), left.get(0))), () -> pairs.add(left));
        }
        return pairs;
    }

    private static List<List<Integer>> inPlaces(Season season, int week, Stream<Stream<Integer>> pairsOfPlaces) {
        Map<Integer, List<Integer>> byPlace = season.playing(week).stream()
                .collect(Collectors.groupingBy(team -> season.tenure(team).place()));
        return pairsOfPlaces
                .map(places -> places.flatMap(place -> byPlace.getOrDefault(place, List.of()).stream())
                        .toList())
                .filter(pair -> !pair.isEmpty())
                .toList();
    }

    /** First against second, third against fourth; or in a roll-off the winners of the halves, if they are two. */
    private static List<List<Integer>> byStandings(Results results, int week) {
        Season season = results.season();
        if (season.terms().rollOff(week)) {
            return results.halfWinners().size() == 2 ? List.of(results.halfWinners()) : List.of();
        }
        List<Integer> order = results.table(week - 1).stream()
                .map(Standing::team)
                .filter(season.playing(week)::contains)
                .toList();
        return IntStream.iterate(0, i -> i < order.size(), i -> i + 2)
                .mapToObj(i -> order.subList(i, Math.min(order.size(), i + 2)))
                .toList();
    }
}
