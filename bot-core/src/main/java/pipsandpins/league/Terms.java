package pipsandpins.league;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.bowling.Handicap;

/**
 * What a season is played under.
 *
 * @param weeks without the roll-off
 * @param games in a match
 * @param blind the pins taken off an absent bowler's average
 * @param vacancy the average and score of an empty place
 * @param established the league games after which an entering average gives way
 * @param position the week that is paired by the standings; 0 for none
 * @param start the day of week 1
 * @param lineup the places in every team; 0 for as many as the rosters have bowlers
 * @param skip league nights with no bowling
 * @param lanes the first lane that the league bowls on; 0 if it has not said
 * @param half the last week of the first half; 0 for a season in one piece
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
        List<LocalDate> skip,
        int lanes,
        int half) {
    public Terms {
        skip = skip.stream().distinct().sorted().toList();
    }

    public static Terms usual(String name) {
        return new Terms(
                name, 10, 3, Points.USUAL, Handicap.STANDARD, 10, 120, 6, 0, Optional.empty(), 0, List.of(), 0, 0);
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
                List.of(),
                lanes,
                half);
    }

    /** The Swedish match comes with its own games, handicap and lineup. */
    public Terms withPoints(Points other) {
        Terms next = new Terms(
                name,
                weeks,
                games,
                other,
                handicap,
                blind,
                vacancy,
                established,
                position,
                start,
                lineup,
                skip,
                lanes,
                half);
        return other.swedish() && !points.swedish()
                ? next.withLength(weeks, Points.SWEDISH_DUELS).withoutHandicap().withLineup(2 * Points.SWEDISH_DUELS)
                : next;
    }

    public Terms withoutHandicap() {
        return new Terms(
                name,
                weeks,
                games,
                points,
                new Handicap(0, handicap.basis(), handicap.cap()),
                blind,
                vacancy,
                established,
                position,
                start,
                lineup,
                skip,
                lanes,
                half);
    }

    public Terms withLineup(int places) {
        return new Terms(
                name,
                weeks,
                games,
                points,
                handicap,
                blind,
                vacancy,
                established,
                position,
                start,
                places,
                skip,
                lanes,
                half);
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
                skip,
                lanes,
                half);
    }

    public Terms withSchedule(int positionRound, Optional<LocalDate> firstDay, List<LocalDate> skipped, int firstLane) {
        return new Terms(
                name,
                weeks,
                games,
                points,
                handicap,
                blind,
                vacancy,
                established,
                positionRound,
                firstDay,
                lineup,
                skipped,
                firstLane,
                half);
    }

    public Optional<LocalDate> day(int week) {
        return start.flatMap(first -> Stream.iterate(first, day -> day.plusWeeks(1))
                .filter(day -> !skip.contains(day))
                .skip(Math.max(0, week - 1))
                .findFirst());
    }

    /** The roll-off's, if there are halves. */
    public int lastWeek() {
        return half > 0 ? weeks + 1 : weeks;
    }

    public boolean rollOff(int week) {
        return half > 0 && week == weeks + 1;
    }

    /** One in the first half comes again in the second. */
    public List<Integer> positionRounds() {
        return Stream.of(position, position <= half ? position + half : position)
                .filter(week -> position > 0 && week <= weeks)
                .distinct()
                .toList();
    }

    /** Whether the standings decide who meets whom that week. */
    public boolean byStandings(int week) {
        return rollOff(week) || positionRounds().contains(week);
    }

    /** Whether nobody gets a handicap. */
    public boolean scratch() {
        return handicap.forAverage(0) == 0;
    }

    /** Whether the lineup suits the points: the Swedish match is four pairs or four singles. */
    public boolean lineupFits() {
        return !points.swedish() || lineup == Points.SWEDISH_DUELS || lineup == 2 * Points.SWEDISH_DUELS;
    }
}
