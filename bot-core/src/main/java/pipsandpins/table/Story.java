package pipsandpins.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** How a game went, turn by turn. Turns that its history does not hold count as a head start. */
public record Story(Table table) {
    /** A deficit is worth a mention from this share of the winning total. */
    private static final double COMEBACK = 0.25;

    private static final double CLOSE = 0.05;

    public record Moment(Kind kind, int seat, int points) {}

    public enum Kind {
        COMEBACK,
        CLOSE_FINISH,
        BIG_TURN
    }

    /** A seat's total at the start, and after each of its turns. */
    public List<Integer> totals(int seat) {
        List<Integer> totals = new ArrayList<>(List.of(headStart(seat)));
        strides(seat).forEach(points -> totals.add(totals.get(totals.size() - 1) + Math.max(0, points)));
        return totals;
    }

    /** The furthest that a seat was behind after a turn of its own. */
    public int worstDeficit(int seat) {
        int[] totals =
                IntStream.range(0, table.seats().size()).map(this::headStart).toArray();
        int worst = 0;
        for (History.Stride stride : race()) {
            totals[stride.seat()] += Math.max(0, stride.points());
            if (stride.seat() == seat) {
                worst = Math.max(worst, IntStream.of(totals).max().orElseThrow() - totals[seat]);
            }
        }
        return worst;
    }

    /** The most that a seat lost in one turn. */
    public int worstBust(int seat) {
        return Math.max(0, -strides(seat).min().orElse(0));
    }

    /**
     * The highlight of a finished game: a comeback, or else a close finish, or else the biggest turn. Busts are left
     * out, so that nobody is shamed.
     */
    public Optional<Moment> bigMoment() {
        Scoreboard scores = table.play().scores();
        int winner = table.winners().get(0);
        if (worstDeficit(winner) > 0 && worstDeficit(winner) >= COMEBACK * scores.best()) {
            return Optional.of(new Moment(Kind.COMEBACK, winner, worstDeficit(winner)));
        }
        return scores.playing().stream()
                .map(seat -> new Moment(
                        Kind.CLOSE_FINISH, seat, scores.best() - scores.totals().get(seat)))
                .filter(close -> close.points() > 0 && close.points() <= CLOSE * scores.best())
                .min(Comparator.comparingInt(Moment::points))
                .or(() -> scores.playing().stream()
                        .map(seat -> new Moment(
                                Kind.BIG_TURN, seat, table.seats().get(seat).bestTurn()))
                        .filter(turn -> turn.points() > 0)
                        .max(Comparator.comparingInt(Moment::points)));
    }

    private IntStream strides(int seat) {
        return race().stream().filter(stride -> stride.seat() == seat).mapToInt(History.Stride::points);
    }

    private int headStart(int seat) {
        return table.play().scores().totals().get(seat)
                - strides(seat).filter(points -> points > 0).sum();
    }

    /** All finished turns in order. Where everyone played at once, they are interleaved round by round. */
    private List<History.Stride> race() {
        if (table.together().isEmpty()) {
            return table.history().race();
        }
        List<OwnGame> ownGames = table.together().get().ownGames();
        List<History.Stride> race = new ArrayList<>();
        for (int turn = 0;
                turn < table.seats().stream().mapToInt(Seat::turns).max().orElse(0);
                turn++) {
            for (int seat = 0; seat < ownGames.size(); seat++) {
                if (turn < ownGames.get(seat).turns().size()) {
                    race.add(new History.Stride(
                            seat, ownGames.get(seat).turns().get(turn).banked()));
                }
            }
        }
        return race;
    }
}
