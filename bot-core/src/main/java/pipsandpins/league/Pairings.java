package pipsandpins.league;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Who meets whom. A pairing of one team is a bye. */
final class Pairings {
    private Pairings() {}

    /** Everyone meets everyone: the first team stays put, and the rest of the list turns one step a round. */
    static List<List<Integer>> roundRobin(int teams, int roundsBefore) {
        int length = teams + teams % 2;
        List<Integer> list = new ArrayList<>(IntStream.range(0, length).boxed().toList());
        if (teams > 0) {
            Collections.rotate(list.subList(1, length), roundsBefore);
        }
        return IntStream.range(0, length / 2)
                .mapToObj(i -> Stream.of(list.get(i), list.get(length - 1 - i))
                        .filter(team -> team < teams)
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
