package pipsandpins.league;

import java.time.LocalDate;
import java.util.Optional;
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
        Optional<LocalDate> start) {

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
                newName, weeks, games, points, handicap, blind, vacancy, established, position, Optional.empty());
    }

    public Optional<LocalDate> day(int week) {
        return start.map(first -> first.plusWeeks(week - 1L));
    }
}
