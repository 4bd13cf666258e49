package pipsandpins.league;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pipsandpins.bowling.Handicap;

class SeasonTest {
    private final Season planned = Season.of(new Terms(
                    "",
                    2,
                    2,
                    Points.USUAL,
                    Handicap.STANDARD,
                    10,
                    120,
                    6,
                    0,
                    Optional.of(LocalDate.EPOCH),
                    0,
                    List.of(),
                    0,
                    0))
            .withTeam(0, "A", List.of("ann", "bo"), Map.of("ann", 150))
            .withTeam(1, "B", List.of("cy"), Map.of());

    private static TeamSheet sheet(int team, int week, String bowler) {
        return new TeamSheet(team, week, LocalDate.EPOCH, List.of(new TeamSheet.Line(bowler, 0, List.of(100, 0))));
    }

    @Test
    void itBeginsWithOneSheetAndEndsWithEveryTeamsLast() {
        Season begun = planned.with(sheet(0, 2, "ann")).with(sheet(1, 1, "cy"));
        assertThat(Stream.of(planned, begun, begun.with(sheet(1, 2, "cy")))
                        .map(season ->
                                season.begun() + " " + new Results(season).finished() + " " + season.latestWeek()))
                .containsExactly("false false 0", "true false 2", "true true 2");
        assertThat(List.of(begun.nextWeek(0), begun.nextWeek(1))).containsExactly(3, 2);
        assertThat(begun.sheet(1, 1)).contains(sheet(1, 1, "cy"));
        assertThat(List.of(begun.sheet(0, 1), begun.sheet(1, 2))).containsOnly(Optional.empty());
        assertThat(begun.terms().day(2)).contains(LocalDate.EPOCH.plusDays(7));
        assertThat(begun.terms().forNextSeason("Spring"))
                .returns("Spring", Terms::name)
                .returns(2, Terms::weeks)
                .returns(Optional.empty(), Terms::start);
    }

    @Test
    void aWithdrawnTeamTakesItsBowlersAndItsSize() {
        assertThat(planned.teamOf("cy")).contains(1);
        Season rest = planned.withoutTeam(0);
        assertThat(List.of(rest.teamOf("cy"), rest.teamOf("ann"))).containsExactly(Optional.of(0), Optional.empty());
        assertThat(List.of(planned.size(), rest.size())).containsExactly(2, 1);
    }

    @Test
    void twoAreToldApartByTheRostersOrByOneSheet() {
        Season season = planned.with(sheet(0, 1, "zed"));
        assertThat(List.of(
                        season.tellsApart("ann", "cy"),
                        season.tellsApart("zed", "bo"),
                        season.tellsApart("zed", "cy"),
                        season.tellsApart("cy", "zed")))
                .containsExactly(true, true, false, false);
    }

    @Test
    void aBowlerUnderAnotherIdKeepsPlaceScoresAndAverage() {
        Season season = planned.with(sheet(0, 1, "ann")).replacing("ann", "7");
        assertThat(season.teams().get(0).roster()).containsExactly("7", "bo");
        assertThat(season.sheets()).containsExactly(sheet(0, 1, "7"));
        assertThat(season.entering()).isEqualTo(Map.of("7", 150));
    }

    @Test
    void aSubstituteIsListedFromTheirFirstGame() {
        Averages averages = new Results(planned.with(sheet(0, 2, "zed"))).averages();
        assertThat(averages.bowlers(1)).containsExactly("ann", "bo", "cy");
        assertThat(averages.bowlers(2)).containsExactly("ann", "bo", "cy", "zed");
        assertThat(averages.upTo("zed", 2)).isEqualTo(new Averages.Sum(1, 100));
    }

    @Test
    void linesClashInOnePlaceAndGameAndAnEmptyOneIsDropped() {
        TeamSheet.Line first = new TeamSheet.Line("ann", 0, List.of(1, 0));
        assertThat(Stream.of(
                                new TeamSheet.Line("zed", 0, List.of(1, 1)),
                                new TeamSheet.Line("zed", 0, List.of(0, 1)),
                                new TeamSheet.Line("zed", 1, List.of(1, 1)))
                        .map(first::clashesWith))
                .containsExactly(true, false, false);
        assertThat(new TeamSheet(0, 1, LocalDate.EPOCH, List.of(first, new TeamSheet.Line("bo", 1, List.of(0, 0))))
                        .lines())
                .containsExactly(first);
    }

    @Test
    void aLineKeepsNoListOfItsCallers() {
        List<Integer> scores = new ArrayList<>(List.of(150, 160));
        TeamSheet.Line line = new TeamSheet.Line("ann", 0, scores);

        scores.clear();

        assertThat(line.pins()).isEqualTo(310);
    }
}
