package pipsandpins.league;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import pipsandpins.bowling.Handicap;

class ResultsTest {
    private static Terms terms(int weeks, int position) {
        return new Terms(
                "",
                weeks,
                2,
                new Points(2, 1, 0, 0, false),
                Handicap.STANDARD,
                15,
                120,
                4,
                position,
                Optional.empty(),
                0,
                List.of(),
                0,
                0);
    }

    /** Teams of three, called a0, a1, a2, b0 and so on, who all enter with 150 and so a handicap of 45. */
    private static Season season(int teams, Terms terms) {
        Season season = Season.of(terms);
        for (int team = 0; team < teams; team++) {
            List<String> bowlers = List.of(bowler(team, 0), bowler(team, 1), bowler(team, 2));
            season = season.withTeam(
                    team, "T" + team, bowlers, bowlers.stream().collect(Collectors.toMap(id -> id, id -> 150)));
        }
        return season;
    }

    private static String bowler(int team, int place) {
        return (char) ('a' + team) + "" + place;
    }

    /** Two scores for each of the first places. */
    private static TeamSheet sheet(int team, int week, int... scores) {
        return new TeamSheet(
                team,
                week,
                LocalDate.EPOCH,
                IntStream.range(0, scores.length / 2)
                        .mapToObj(place -> new TeamSheet.Line(
                                bowler(team, place), place, List.of(scores[2 * place], scores[2 * place + 1])))
                        .toList());
    }

    private static List<String> table(Season season) {
        return new Results(season)
                .table(season.terms().weeks()).stream()
                        .map(row -> row.place() + " T" + row.team() + " " + row.points() + " " + row.scratch() + " "
                                + row.withHandicap())
                        .toList();
    }

    private static String pairings(Season season, int week) {
        return new Results(season)
                .matches(week).stream()
                        .map(match -> match.teams().stream()
                                .map(team -> "" + (team + 1))
                                .collect(joining("v")))
                        .collect(joining(" "));
    }

    @Test
    void theScheduleTurnsAndAPositionRoundCostsItNoRound() {
        Season four =
                season(4, terms(5, 2)).with(sheet(1, 1, 200, 200, 200, 200)).with(sheet(2, 1, 100, 100, 100, 100));
        assertThat(IntStream.rangeClosed(1, 5).mapToObj(week -> pairings(four, week)))
                .containsExactly("1v4 2v3", "2v3 1v4", "1v3 4v2", "1v2 3v4", "1v4 2v3");
        assertThat(IntStream.rangeClosed(1, 3).mapToObj(week -> pairings(season(5, terms(3, 3)), week)))
                .containsExactly("1 2v5 3v4", "1v5 4 2v3", "1v2 3v4 5");
        assertThat(List.of(
                        new Results(four).provisional(2),
                        new Results(four).provisional(3),
                        new Results(four.with(sheet(0, 1)).with(sheet(3, 1))).provisional(2)))
                .containsExactly(true, false, false);
    }

    @Test
    void aMatchWaitsForBothSheets() {
        assertThat(table(season(2, terms(1, 0)).with(sheet(1, 1, 200, 200, 200, 200, 200, 200))))
                .containsExactly("1 T0 0 0 0", "1 T1 0 0 0");
    }

    @Test
    void withNobodyToBeatATeamMustReachItsTarget() {
        Season bye = season(1, terms(1, 0));
        assertThat(table(bye.with(sheet(0, 1, 140, 140, 140, 140, 140, 139)))).containsExactly("1 T0 2 839 1109");
        assertThat(table(bye.with(sheet(0, 1, 141, 140, 140, 140, 140, 139)))).containsExactly("1 T0 3 840 1110");
        assertThat(table(season(2, terms(1, 0)).with(sheet(0, 1)).with(sheet(1, 1, 100, 140, 140, 140, 140, 140))))
                .containsExactly("1 T1 2 800 1070", "2 T0 0 0 0");
    }

    @Test
    void tooFewBowlersForfeitThatGameOnly() {
        Season season =
                season(2, terms(1, 0)).with(sheet(0, 1, 300, 300, 300, 0)).with(sheet(1, 1, 100, 100, 100, 100));
        assertThat(table(season)).containsExactly("1 T0 2 735 870", "2 T1 1 670 940");
    }

    @Test
    void aVacancyCountsTowardALegalLineupButAnAbsenteeNever() {
        Season season = season(1, terms(1, 0))
                .withTeam(1, "T1", List.of("b0", "b1"), Map.of())
                .with(sheet(1, 1, 100, 110));
        Side.Game game = new Results(season)
                .match(1, 1)
                .orElseThrow()
                .side(1)
                .orElseThrow()
                .games()
                .get(0);
        assertThat(game.places())
                .containsExactly(
                        new Side.Place(Side.Kind.BOWLED, "b0", 105, 100, 85),
                        new Side.Place(Side.Kind.UNRATED, "b1", 120, 120, 72),
                        new Side.Place(Side.Kind.VACANT, "", 120, 120, 72));
        assertThat(game.legal()).isTrue();
        assertThat(Side.Game.of(game.places().subList(0, 2), Points.USUAL).legal())
                .isFalse();
        assertThat(Side.Game.of(game.places().subList(2, 3), Points.USUAL).legal())
                .isFalse();
    }

    @Test
    void teamsLevelOnPointsAndPinsAreSeparatedByTheirOwnMatch() {
        Season season = season(
                4,
                new Terms(
                        "",
                        3,
                        2,
                        new Points(1, 0, 0, 0, false),
                        new Handicap(0, 0, 0),
                        0,
                        0,
                        99,
                        0,
                        Optional.empty(),
                        0,
                        List.of(),
                        0,
                        0));
        int[][] scores = {{200, 200, 100}, {200, 90, 210}, {110, 80, 100}, {100, 100, 110}};

        for (int team = 0; team < 4; team++) {
            for (int week = 1; week <= 3; week++) {
                int pins = scores[team][week - 1];
                season = season.with(sheet(team, week, pins, pins, pins, pins, pins, pins));
            }
        }
        assertThat(table(season))
                .containsExactly("1 T1 4 3000 3000", "2 T0 4 3000 3000", "3 T3 4 1860 1860", "4 T2 0 1740 1740");
    }

    @Test
    void anEnteringAverageHoldsUntilEnoughGamesAndANewRosterFromTheNextWeek() {
        Season season = season(2, terms(4, 0)).with(sheet(0, 1, 100, 100)).with(sheet(0, 2, 101, 102));
        Averages averages = new Results(season).averages();
        assertThat(IntStream.rangeClosed(1, 3)
                        .mapToObj(week -> averages.before("a0", week).orElseThrow()))
                .containsExactly(150, 150, 100);

        Team team = season.withTeam(0, "T0", List.of("z"), Map.of()).teams().get(0);
        assertThat(List.of(team.roster(2), team.roster(3))).containsExactly(List.of("a0", "a1", "a2"), List.of("z"));
    }

    @Property(seed = "1", tries = 60)
    void theOrderOfSendingMakesNoDifferenceAndNoMatchGivesMoreThanItsStakes(@ForAll long seed) {
        Random random = new Random(seed);
        Season empty = season(2 + random.nextInt(5), terms(5, random.nextInt(6)));
        List<TeamSheet> sheets = new ArrayList<>();
        for (int team = 0; team < empty.teams().size(); team++) {
            for (int week = 1; week <= 5; week++) {
                sheets.add(sheet(
                        team,
                        week,
                        random.ints(6, -40, 301).map(pins -> Math.max(0, pins)).toArray()));
            }
        }
        sheets.sort(Comparator.comparingInt(TeamSheet::week));
        Season inOrder = empty;
        for (TeamSheet sheet : sheets) {
            inOrder = inOrder.with(sheet);
        }
        Collections.shuffle(sheets, random);
        // The position round's first sheet fixes who meets whom, so only the weeks before it must come before it.
        sheets.sort(Comparator.comparing(sheet -> sheet.week() >= empty.terms().position()));
        Season corrected = empty;
        for (TeamSheet sheet : sheets) {
            corrected = corrected.with(sheet(sheet.team(), sheet.week(), 1, 2)).with(sheet);
        }

        assertThat(table(corrected)).isEqualTo(table(inOrder));
        for (int week = 1; week <= 5; week++) {
            List<Match> matches = new Results(inOrder).matches(week);
            assertThat(matches.stream().flatMap(match -> match.teams().stream()))
                    .doesNotHaveDuplicates()
                    .hasSize(empty.teams().size());
            assertThat(matches)
                    .allMatch(match -> match.teams().stream()
                                    .mapToInt(team -> match.points(team).halves())
                                    .sum()
                            <= 10);
        }
    }
}
