package pipsandpins.league.bot;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Reply;

/** A club's own pairs, lanes, halves and points. */
public class OwnScheduleTest extends ChatTest {
    private static final List<String> TEAMS = List.of("Owls", "Foxes", "Team 3", "Moles, Ltd");
    private static final List<String> BOWLERS = List.of("Ann", "Bo", "Cy", "Di");

    private void fourSingles(String options) {
        chat.expect("Admin: /league Autumn games=1 points=1+0 percent=0 " + options);
        IntStream.range(0, 4)
                .forEach(team -> chat.expect("Admin: /team %s: %s".formatted(TEAMS.get(team), BOWLERS.get(team))));
    }

    private Reply week(int week, int... pins) {
        return IntStream.range(0, pins.length)
                .filter(team -> pins[team] > 0)
                .mapToObj(team -> chat.say("Admin", "/match %d %s %d".formatted(week, BOWLERS.get(team), pins[team])))
                .toList()
                .stream()
                .reduce((first, last) -> last)
                .orElseThrow();
    }

    private String pairs(int week) {
        return answer("Ann", "/schedule " + week)
                .lines()
                .skip(2)
                .takeWhile(line -> !line.startsWith("[") && !line.isBlank())
                .map(line -> line.replaceAll(" +", " "))
                .collect(joining("; "));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1-2 3-4; 4-2 1-3",
                "Owls v Foxes, Team 3 v Moles, Ltd; moles, ltd vs. foxes, Owls - Team 3",
                "Week 1: 1 - 2\t3 - 4\n\nWeek 2: 4v2 1v3",
                "1 2026-03-03 1–2 3–4\n2 10/3 4–2 1–3",
                "Vecka 2\n4 mot 2, 1 mot 3\nVecka 1\n1-2 3-4"
            })
    void pairsAreReadAsTheyAreTypedOrPasted(String text) {
        fourSingles("lanes=11");
        assertThat(answer("Admin", "/schedule pairs=" + text)).doesNotContain("(private)");
        chat.restart();
        assertThat(List.of(pairs(1), pairs(2)))
                .containsExactly(
                        "11-12 Owls – Foxes; 13-14 Team 3 – Moles, Ltd",
                        "11-12 Moles, Ltd – Foxes; 13-14 Owls – Team 3");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "pairs=1-2 2-3 > Foxes has two opponents in week 1",
                "pairs=1-2 3-9 > no team called 9",
                "pairs=1 2 3 4 > cannot read the pairs",
                "pairs=Owls v Bats > cannot read the pairs at “v bats”",
                "week=10 pairs=1-2; 1-3 > no week 11"
            })
    void wrongPairsAreRefusedWhole(String options, String reason) {
        fourSingles("");
        String before = answer("Ann", "/schedule");
        assertThat(answer("Admin", "/schedule " + options))
                .startsWith("(private)")
                .contains(reason);
        assertThat(answer("Ann", "/schedule pairs=1-2 3-4")).contains("Only an admin");
        assertThat(answer("Ann", "/schedule")).isEqualTo(before);
    }

    @Test
    void anOwnScheduleWaitsForAWeeksPairsAndCanRepeatItsFirstRound() {
        fourSingles("weeks=7");
        chat.say("Admin", "/schedule pairs=1-2 3-4; 4-2 1-3; 3-2 4-1");
        Reply sheet = week(4, 200, 100, 150, 160);
        assertThat(Chat.shown(sheet)).contains("Who meets whom in week 4?").doesNotContain("🏆 Moles");
        assertThat(chat.standingsFile("league.csv")).contains("1,Owls,0,0,0");

        assertThat(Chat.shown(chat.tap("Ann", sheet, "Confirm"))).contains("Only an admin");
        chat.tap("Admin", sheet, "Confirm");
        assertThat(List.of(pairs(4), pairs(7)))
                .containsExactly("Owls 1–0 Foxes; Team 3 0–1 Moles, Ltd", "Owls – Foxes; Team 3 – Moles, Ltd");
    }

    @Test
    void oneWeeksPairsLeaveTheOthersAndAskBeforeChangingAResult() {
        fourSingles("");
        week(2, 200, 100, 150, 160);
        String third = pairs(3);
        Reply question = chat.say("Admin", "/schedule week=2 pairs=1-2 3-4");
        assertThat(Chat.shown(question)).contains("Owls – Team 3: 1–0 → Owls – Foxes: 1–0");
        assertThat(pairs(2)).startsWith("Owls 1–0 Team 3");

        chat.tap("Admin", question, "Confirm");
        assertThat(List.of(pairs(2), pairs(3))).containsExactly("Owls 1–0 Foxes; Team 3 0–1 Moles, Ltd", third);
        chat.tap("Admin", "Undo");
        assertThat(pairs(2)).startsWith("Owls 1–0 Team 3");

        chat.say("Admin", "/schedule week=1 pairs=1-2");
        assertThat(pairs(1)).contains("Moles, Ltd … bye", "Team 3 … bye");
        assertThat(pairs(2)).startsWith("Owls 1–0 Team 3");
        assertThat(answer("Ann", "/schedule 3")).contains("Who meets whom");
    }

    @Test
    void pairsFollowTheirTeamsWhenOneGoesAndAnotherComes() {
        fourSingles("");
        chat.say("Admin", "/schedule pairs=1-2 3-4; 4-2 1-3");
        chat.say("Admin", "/team Owls bowlers=none");
        assertThat(pairs(1)).isEqualTo("Foxes – bye; Team 3 – Moles, Ltd");

        week(1, 0, 100, 150, 160);
        chat.say("Admin", "/team Late: Gus");
        assertThat(pairs(2)).isEqualTo("Moles, Ltd – Foxes; Team 3 – Late");
    }

    @Test
    void theBotsPairsMoveOnByAPairOfLanes() {
        fourSingles("lanes=5");
        assertThat(pairs(1)).startsWith("5-6 Owls");
        assertThat(pairs(2)).contains("7-8 Owls");
        assertThat(answer("Admin", "/match 2 Ann 150")).contains("Lanes 7-8");
    }

    @ParameterizedTest
    @CsvSource({"201, 200, 'Champion: Owls'", "200, 201, 'Champion: Foxes'", "200, 200, 'Champions: Owls, Foxes'"})
    void theWinnersOfTheHalvesRollOff(int owls, int foxes, String champion) {
        fourSingles("weeks=2 half=1");
        week(1, 200, 100, 110, 120);
        assertThat(Chat.shown(week(2, 100, 200, 110, 120))).contains("The roll-off in week 3: Owls – Foxes");
        assertThat(answer("Admin", "/match 3 Cy 150")).contains("Team 3 is not in it");
        assertThat(answer("Admin", "/league Spring")).contains("still the season");
        String table = chat.standingsFile("league.csv");

        assertThat(Chat.shown(week(3, owls, foxes))).contains(champion);
        assertThat(answer("Ann", "/standings"))
                .contains("Final standings · second half", "first half was won by Owls", champion);
        assertThat(chat.standingsFile("league.csv")).isEqualTo(table);
        assertThat(chat.standingsFile("bowlers.csv")).contains("Ann,Owls,3,");
        assertThat(answer("Admin", "/league half=0")).contains("The roll-off has scores");
    }

    @Test
    void aTeamThatWinsBothHalvesIsChampion() {
        fourSingles("weeks=2 half=1");
        week(1, 200, 100, 110, 120);
        assertThat(Chat.shown(week(2, 200, 100, 110, 120))).contains("Champion: Owls");
    }

    @Test
    void aCorrectionThatChangesAHalfsWinnerUnsettlesTheTitle() {
        fourSingles("weeks=2 half=1");
        week(1, 200, 100, 110, 120);
        week(2, 100, 200, 110, 120);
        week(3, 201, 200);
        assertThat(answer("Admin", "/match Owls 1 Ann 50")).contains("A half has another winner");
        assertThat(answer("Ann", "/standings")).doesNotContain("Champion");

        chat.say("Admin", "/schedule week=3 pairs=1-2");
        assertThat(answer("Ann", "/standings")).contains("Champion: Owls");
    }

    @Test
    void theReplyShowsWhoWonEachDuel() {
        chat.expect("""
                Admin: /league games=2 points=2+2+1+1 percent=0
                Admin: /team Owls: Ann 150, Bo 150
                Admin: /team Foxes: Cy 150, Di 150
                Admin: /match Owls Bo 150 160; Ann 100 170
                Admin: /match Foxes Cy 150 100; Di 140 -
                > 🏆 Foxes 3.5 – 8.5 Owls
                >       1 2 Σ
                > Cy    = · · Bo
                > Di    ✓ · · Ann
                > Foxes ✓ · · Owls
                """);
    }

    @Test
    void aSwedishMatchIsFourPairsWhoseTiesGiveNothing() {
        chat.expect("""
                Admin: /league points=swedish
                > 8 bowl for each team.
                Admin: /team A: Aa, Ab, Ac, Ad, Ae, Af, Ag, Ah
                Admin: /team B: Ba, Bb, Bc, Bd, Be, Bf, Bg, Bh
                Admin: /league lineup=6
                > (private) A Swedish match has four pairs or four singles. Give lineup=8 or lineup=4
                """);
        Function<String, String> lines = team -> "abcdefg"
                .chars()
                .mapToObj(c -> team + (char) c + " 150 150 150 150; ")
                .collect(joining());
        chat.say("Admin", "/match A " + lines.apply("A") + "Ah 151 150 150 -");
        assertThat(answer("Admin", "/match B " + lines.apply("B"))).contains("waits for Bh");

        assertThat(answer("Admin", "/match Bh 150 150 150 150"))
                .contains("B 2 – 2 A")
                .containsPattern("Ba\\+Bb += = = ✓")
                .containsPattern("Bg\\+Bh +· = = =");
        assertThat(chat.standingsFile("league.csv")).contains("1,B,1,4800", "2,A,1,4651");
    }

    @Test
    void aBareCommandSetsALeagueUpByButtons() {
        assertThat(answer("Ann", "/league")).contains("An admin starts one");
        Reply first = chat.say("Admin", "/league");
        chat.expect("""
                Admin taps [duels]
                Admin taps [3 a team]
                Admin taps [14 weeks]
                > 14 weeks of 3 games. Points: 2 a game and 2 for the total.
                > 3 bowl for each team.
                > Next, add each team, as in /team Strikers bowlers=Ann 150, Bo 155, Cy
                """);
        assertThat(Chat.shown(chat.tap("Admin", first, "Scratch"))).startsWith("(private)");
        chat.say("Admin", "/team Owls: Ann");
        assertThat(answer("Admin", "/team Foxes: Bo")).contains("/schedule pairs=");
    }
}
