package pipsandpins.bowling;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.ArrayDeque;
import java.util.Deque;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** Adds up one bowler's traditional games, which must come in the order bowled. */
public final class Tally {
    private static final int SERIES = 3;
    private final Handicap handicap;
    private final int minimumGames;
    private final Deque<Integer> lastOfNight = new ArrayDeque<>();
    private @Nullable Bowled previous;
    private Sum ever = Sum.NONE;
    private Sum beforeTonight = Sum.NONE;
    private Sum counted = Sum.NONE;
    private int high;
    private int highSeries;
    private int highTonight;
    private Best withHandicap = new Best(0, 0);

    private record Best(int score, int handicap) {}

    private record Sum(int games, long pins) {
        static final Sum NONE = new Sum(0, 0);

        Sum plus(Bowled bowled) {
            return new Sum(games + bowled.games(), pins + bowled.pins());
        }

        int average() {
            return games == 0 ? 0 : (int) (pins / games);
        }
    }

    /** A handicap rests on earlier nights once they hold {@code minimumGames}. */
    public Tally(Handicap handicap, int minimumGames) {
        this.handicap = handicap;
        this.minimumGames = minimumGames;
    }

    /** Adds a game. One outside the period matters only to later handicaps. */
    public void add(Bowled bowled, boolean inPeriod) {
        if (bowled.format() != Format.TRADITIONAL) {
            return;
        }
        if (previous == null || !previous.sameNight(bowled)) {
            startNight();
        }
        previous = bowled;
        ever = ever.plus(bowled);
        if (inPeriod) {
            counted = counted.plus(bowled);
            high = Math.max(high, bowled.high());
            highTonight = Math.max(highTonight, bowled.high());
            highSeries =
                    Math.max(highSeries, bowled.onKnownNight() ? seriesEndingWith(bowled.pins()) : bowled.series());
        }
    }

    public int games() {
        return counted.games();
    }

    public long pins() {
        return counted.pins();
    }
    /** Pins a game, with the fraction dropped. */
    public int average() {
        return counted.average();
    }

    public int high() {
        return high;
    }
    /** The best three games in a row on one night, or 0. */
    public int highSeries() {
        return highSeries;
    }

    /** The best game plus the handicap from the average before that night; a newcomer's includes the night itself. */
    public int highWithHandicap() {
        return best().score();
    }

    /** The handicap that is part of {@link #highWithHandicap}. */
    @API(status = INTERNAL)
    public int handicapOfHigh() {
        return best().handicap();
    }

    private Best best() {
        Sum basis = beforeTonight.games() >= minimumGames ? beforeTonight : ever;
        int added = handicap.forAverage(basis.average());
        return highTonight > 0 && highTonight + added > withHandicap.score()
                ? new Best(highTonight + added, added)
                : withHandicap;
    }

    private void startNight() {
        withHandicap = best();
        highTonight = 0;
        beforeTonight = ever;
        lastOfNight.clear();
    }

    private int seriesEndingWith(int pins) {
        lastOfNight.addLast(pins);
        if (lastOfNight.size() > SERIES) {
            lastOfNight.removeFirst();
        }
        return lastOfNight.size() == SERIES
                ? lastOfNight.stream().mapToInt(Integer::intValue).sum()
                : 0;
    }
}
