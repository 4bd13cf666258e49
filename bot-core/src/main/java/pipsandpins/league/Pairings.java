package pipsandpins.league;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Who meets whom. A pairing of one team is a bye. */
final class Pairings {
    private Pairings() {}

    /** Everyone meets everyone: the first place stays put, and the rest of the list turns one step a round. */
    static List<List<Integer>> roundRobin(Season season, int week) {
        int position = season.terms().position();
        // A position round takes no round of the ordinary schedule away.
        int roundsBefore = position > 0 && week > position ? week - 2 : week - 1;
        List<Integer> list =
                new ArrayList<>(IntStream.range(0, season.places()).boxed().toList());
        if (!list.isEmpty()) {
            Collections.rotate(list.subList(1, list.size()), roundsBefore);
        }
        Map<Integer, List<Integer>> byPlace = season.playing(week).stream()
                .collect(Collectors.groupingBy(team -> season.tenure(team).place()));
        return IntStream.range(0, list.size() / 2)
                .mapToObj(i -> Stream.of(list.get(i), list.get(list.size() - 1 - i))
                        .flatMap(place -> byPlace.getOrDefault(place, List.of()).stream())
                        .toList())
                .toList();
    }

    /** First against second, third against fourth. */
    static List<List<Integer>> byPosition(List<Integer> order) {
        return IntStream.iterate(0, i -> i < order.size(), i -> i + 2)
                .mapToObj(i -> order.subList(i, Math.min(order.size(), i + 2)))
                .toList();
    }
}
