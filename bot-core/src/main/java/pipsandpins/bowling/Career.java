package pipsandpins.bowling;

import java.util.List;
import java.util.stream.Stream;

/**
 * One bowler's traditional games so far, added up in the order bowled.
 *
 * @param minimumGames how many games earlier nights must hold before a handicap rests on them alone
 * @param ever every game, also those before the period that is being counted
 * @param counted the games in that period
 * @param highSeries the best three games in a row on one night, or 0
 * @param bestBeforeTonight the best game with handicap of the nights that are over
 */
public record Career(
        Handicap handicap,
        int minimumGames,
        Sum ever,
        Sum counted,
        int high,
        int highSeries,
        Best bestBeforeTonight,
        Night tonight) {
    private static final int SERIES = 3;

    public record Sum(int games, long pins) {
        public static final Sum NONE = new Sum(0, 0);

        public Sum plus(Bowled bowled) {
            return new Sum(games + bowled.games(), pins + bowled.pins());
        }

        public Sum plus(Sum other) {
            return new Sum(games + other.games, pins + other.pins);
        }

        /** Undoes {@link Career#plus}, which counts traditional games only. */
        public Sum without(Bowled bowled) {
            return bowled.format() == Format.TRADITIONAL ? minus(NONE.plus(bowled)) : this;
        }

        public Sum minus(Sum other) {
            return new Sum(games - other.games, pins - other.pins);
        }

        /** Pins a game, with the fraction dropped. */
        public int average() {
            return games == 0 ? 0 : (int) (pins / games);
        }
    }

    /** A game with its handicap, and the handicap alone. */
    public record Best(int score, int handicap) {}

    /** The latest night, with the sum of all before it and its last few games. */
    public record Night(String name, Sum before, int high, List<Integer> last) {
        Night plus(Bowled bowled) {
            List<Integer> next = Stream.concat(
                            last.stream().skip(last.size() < SERIES ? 0 : 1), Stream.of(bowled.pins()))
                    .toList();
            return new Night(name, before, Math.max(high, bowled.high()), bowled.onKnownNight() ? next : last);
        }

        int series() {
            return last.size() < SERIES
                    ? 0
                    : last.stream().mapToInt(pins -> pins).sum();
        }
    }

    /** Begins a period after these games. */
    public static Career after(Sum earlier, Handicap handicap, int minimumGames) {
        return new Career(
                handicap, minimumGames, earlier, Sum.NONE, 0, 0, new Best(0, 0), new Night("", earlier, 0, List.of()));
    }

    public Career plus(Bowled bowled) {
        if (bowled.format() != Format.TRADITIONAL) {
            return this;
        }
        boolean sameNight = isTonight(bowled);
        Night night = sameNight ? tonight : new Night(nightOf(bowled), ever, 0, List.of());
        Best best = sameNight ? bestBeforeTonight : bestWithHandicap();

        night = night.plus(bowled);
        return new Career(
                handicap,
                minimumGames,
                ever.plus(bowled),
                counted.plus(bowled),
                Math.max(high, bowled.high()),
                Math.max(highSeries, bowled.onKnownNight() ? night.series() : bowled.series()),
                best,
                night);
    }

    /** Whether a game belongs to the latest night so far. */
    public boolean isTonight(Bowled bowled) {
        return nightOf(bowled).equals(tonight.name());
    }

    private static String nightOf(Bowled bowled) {
        return bowled.day() + " " + bowled.night();
    }

    /** The games before the period. */
    public Sum earlier() {
        return ever.minus(counted);
    }

    /** The best game plus the handicap from the average before that night; a newcomer's includes the night itself. */
    public Best bestWithHandicap() {
        Sum basis = tonight.before().games() >= minimumGames ? tonight.before() : ever;
        int added = handicap.forAverage(basis.average());
        return tonight.high() > 0 && tonight.high() + added > bestBeforeTonight.score()
                ? new Best(tonight.high() + added, added)
                : bestBeforeTonight;
    }
}
