package pipsandpins.league;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.bowling.Handicap;

/**
 * What a season is played under.
 *
 * @param games in a match
 * @param blind the pins taken off an absent bowler's average
 * @param vacancy the average and score of an empty place
 * @param established the league games after which an entering average gives way
 * @param position the week that is paired by the standings; 0 for none
 * @param start the day of week 1
 * @param lineup the places in every team; 0 for as many as the longest roster has bowlers
 * @param skip league nights with no bowling
 */
public record Terms(
        String name,
        int weeks,
        int games,
        Points points,
        Handicap handicap,
        int blind,
        int vacancy,
        int established,
        int position,
        Optional<LocalDate> start,
        int lineup,
        List<LocalDate> skip) {
    public Terms {
        skip = skip.stream().distinct().sorted().toList();
    }

    public Terms(
            String name,
            int weeks,
            int games,
            Points points,
            Handicap handicap,
            int blind,
            int vacancy,
            int established,
            int position,
            Optional<LocalDate> start) {
        this(name, weeks, games, points, handicap, blind, vacancy, established, position, start, 0, List.of());
    }

    /** For each game won, and for the higher total. */
    public record Points(int game, int total) {
        @Override
        public String toString() {
            return game + "+" + total;
        }
    }

    public static Terms usual(String name) {
        return new Terms(name, 10, 3, new Points(1, 1), Handicap.STANDARD, 10, 120, 6, 0, Optional.empty());
    }

    public Terms forNextSeason(String newName) {
        return new Terms(
                newName,
                weeks,
                games,
                points,
                handicap,
                blind,
                vacancy,
                established,
                position,
                Optional.empty(),
                lineup,
                List.of());
    }

    public Terms withLineup(int places) {
        return new Terms(
                name, weeks, games, points, handicap, blind, vacancy, established, position, start, places, skip);
    }

    public Terms withLength(int otherWeeks, int otherGames) {
        return new Terms(
                name,
                otherWeeks,
                otherGames,
                points,
                handicap,
                blind,
                vacancy,
                established,
                position,
                start,
                lineup,
                skip);
    }

    public Optional<LocalDate> day(int week) {
        return start.flatMap(first -> Stream.iterate(first, day -> day.plusWeeks(1))
                .filter(day -> !skip.contains(day))
                .skip(Math.max(0, week - 1))
                .findFirst());
    }

    /** Whether nobody gets a handicap. */
    public boolean scratch() {
        return handicap.forAverage(0) == 0;
    }
}
