package pipsandpins.table;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How one person did in one finished game.
 *
 * @param winners how many shared the win
 * @param rounds set only for a game played alone under standard rules
 * @param bestTurn set only under standard rules
 * @param score the final total; set only if the player played the game to its end
 */
public record Result(
        String player,
        Company company,
        int players,
        int winners,
        boolean won,
        boolean forfeit,
        @Nullable Integer rounds,
        @Nullable Integer bestTurn,
        double luck,
        @Nullable Integer score) {

    /** A game is against people if at least two people took part. */
    public enum Company {
        ALONE,
        COMPUTER,
        PEOPLE
    }

    /** One result for each person who took part; none unless the game was played and has a winner. */
    public static List<Result> of(Table table, boolean standard) {
        List<Integer> winners = table.winners();
        if (winners.isEmpty() || !table.started()) {
            return List.of();
        }
        List<Integer> took = IntStream.range(0, table.seats().size())
                .filter(table::tookPart)
                .boxed()
                .toList();
        List<Integer> people =
                took.stream().filter(seat -> table.seats().get(seat).person()).toList();
        Company company = company(took.size(), people.size());
        return people.stream()
                .filter(seat -> !table.forgotten(seat))
                .map(number -> {
                    Seat seat = table.seats().get(number);
                    return new Result(
                            seat.id(),
                            company,
                            took.size(),
                            winners.size(),
                            winners.contains(number),
                            table.status() == Table.Status.FORFEITED,
                            standard
                                            && company == Company.ALONE
                                            && table.status() == Table.Status.FINISHED
                                            && winners.contains(number)
                                    ? Integer.valueOf(seat.turns())
                                    : null,
                            standard ? Integer.valueOf(seat.bestTurn()) : null,
                            seat.luck(),
                            finalScore(table, number));
                })
                .toList();
    }

    private static @Nullable Integer finalScore(Table table, int seat) {
        Scoreboard scores = table.play().scores();
        boolean unfinished = table.together().isPresent() && !table.play().done(seat);
        return table.status() == Table.Status.FINISHED && !scores.out().contains(seat) && !unfinished
                ? scores.totals().get(seat)
                : null;
    }

    private static Company company(int players, int people) {
        if (players == 1) {
            return Company.ALONE;
        }
        return people == 1 ? Company.COMPUTER : Company.PEOPLE;
    }
}
