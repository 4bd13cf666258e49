package pipsandpins.ladder.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.daily.bot.DailyContests;
import pipsandpins.daily.bot.DailyPlay;
import pipsandpins.feature.Days;
import pipsandpins.feature.Period;
import pipsandpins.ladder.Ladder;
import pipsandpins.store.Change;
import pipsandpins.store.Sql;
import pipsandpins.store.Store;
import pipsandpins.table.bot.records.TableContests;
import pipsandpins.text.Words;
import pipsandpins.yatzy.Box;

public class LadderChatTest extends ChatTest {
    /** A standard game of Dice100, which its first player wins in one turn. Gives the last board. */
    private String win(String winner, String... others) {
        chat.onlyDice(IntStream.generate(() -> 6).limit(20).toArray()).say(winner, "/new");
        Stream.of(others).forEach(other -> chat.say(other, "/join"));
        chat.onlyDice(6, 6, 6, 6, 1).say(winner, "/roll");
        for (int index = 0; index < others.length; index++) {
            chat.onlyDice(6 - index, 6, 6, 6, 6).expect(others[index] + ": /roll\n" + others[index] + ": /hold");
        }
        chat.onlyDice(IntStream.generate(() -> 6).limit(20).toArray());
        return Stream.generate(() -> answer(winner, "/roll"))
                .limit(4)
                .reduce((earlier, later) -> later)
                .orElseThrow();
    }

    private Map<String, String> ladder(String period) {
        return Pattern.compile("(?m)^\\d+ (\\w+) +([\\d½]+)")
                .matcher(answer("Zed", "/top ladder " + period))
                .results()
                .collect(Collectors.toMap(row -> row.group(1), row -> row.group(2)));
    }

    @Test
    void aGamesLastBoardShowsWhatItDid() {
        assertThat(win("Ann", "Bo", "Cy")).contains("🪜 Ladder: Ann +2 = 2 · Bo +1 = 1");
        assertThat(win("Bo", "Ann")).contains("🪜 Ladder: Bo +1 = 2");
        assertThat(ladder("")).isEqualTo(Map.of("Ann", "2", "Bo", "2", "Cy", "0"));
    }

    @Test
    void theSixthWinOfADayOverOnePersonBringsNothingAndTheDailyRoundCountsTowardsThat() {
        new DailyPlay(chat).won("Ann", "Bo");
        IntStream.range(0, 4).forEach(game -> win("Ann", "Bo"));
        assertThat(win("Ann", "Bo")).contains("No ladder points: one person yields 5 a day");
        chat.clock.pass(Duration.ofDays(1));
        assertThat(win("Ann", "Bo")).contains("Ann +1 = 6");
    }

    @Test
    void aFinishedDailyRoundTellsWhatItDid() {
        new DailyPlay(chat).won("Ann");
        assertThat(Chat.shown(new DailyPlay(chat).round("Bo", 999))).contains("Ladder: Ann +1 = 1");
    }

    @Test
    void anUnfinishedDailyRoundCountsOnceItsDayIsOver() {
        new DailyPlay(chat).won("Ann");
        chat.expect("Bo: /daily\nBo taps [Roll]");
        assertThat(ladder("")).isEmpty();
        chat.clock.pass(Duration.ofDays(1));
        assertThat(ladder("")).isEqualTo(Map.of("Ann", "1", "Bo", "0"));
    }

    @Test
    void leaversComeLastAndTheKickedTheIdleAndComputersAreLeftOut() {
        chat.onlyDice(6, 6, 6, 6, 1, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 1)
                .expect("""
            Ann: /new
            Bo: /join
            Cy: /join
            Di: /join
            Ed: /join
            Ann: /roll
            Bo: /roll
            Bo: /hold
            Cy: /roll
            Cy: /hold
            Di: /roll
            Ed: /leave
            Bo: /leave
            Admin: /kick Cy""");
        chat.onlyDice(IntStream.generate(() -> 6).limit(20).toArray())
                .expect("Ann: /roll\nAnn: /roll\nAnn: /roll\nAnn: /roll");
        assertThat(ladder("")).isEqualTo(Map.of("Ann", "2", "Di", "1", "Bo", "0"));
    }

    @Test
    void aForfeitAndAGameWithOtherDiceOrGoalDoNotCount() {
        chat.dice(6, 6, 6, 6, 6).expect("Ann: /new\nBo: /join\nAnn: /roll\nAnn: /leave");
        chat.dice(1, 6, 6).expect("Ann: /new pig goal=10\nBo: /join\nAnn: /roll\nBo: /roll");
        assertThat(answer("Bo", "/roll")).contains("Bo wins").doesNotContain("🪜");
        assertThat(ladder("")).isEmpty();
    }

    @Test
    void snydCountsByPlace() {
        chat.dice(IntStream.generate(() -> 6).limit(80).toArray()).expect("Ann: /new snyd\nBo: /join\nAnn: /roll");
        IntStream.range(0, 4).forEach(round -> chat.expect("Ann: /bid " + (10 - round) + " 2\nBo: /lift"));
        assertThat(ladder("")).isEqualTo(Map.of("Bo", "1", "Ann", "0"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anUnfinishedSheetCountsUnlessTheGameWasEndedEarly(boolean early) {
        chat.expect("Ann: /new yatzy together\nBo: /join\nBo: /roll");
        Stream.of(Box.values()).forEach(box -> chat.expect("Ann: /roll\nAnn: /score " + Words.key(box)));
        if (early) {
            chat.pass(Duration.ofMinutes(20));
            chat.say("Ann", "/reset");
        }
        chat.pass(Duration.ofDays(1));
        assertThat(ladder("")).isEqualTo(early ? Map.of() : Map.of("Ann", "1", "Bo", "0"));
    }

    @Test
    void aMonthEndsInTheServersZoneWithAChampionAndATitle() {
        chat.say("Admin", "/settings timezone Stockholm");
        win("Ann", "Bo");
        chat.clock.pass(Duration.between(chat.clock.instant(), Instant.parse("2026-03-31T22:30:00Z")));
        win("Bo", "Cy");
        chat.say("Cy", "/bowl 201");

        assertThat(answer("Cy", "/leaderboard"))
                .isEqualTo("""
            🏆 Leaderboards
            🪜 Ladder · this month
                 points
            1 Bo      1
            2 Cy      0 ‹
            👑 Champion of March: Ann, with 1
            Leaders · all time
            Dice100 · wins: %s 1
            Bowling · high game: Cy 201
            [Ladder] [Dice100] [Bowling]""".formatted(Chat.id("Ann").compareTo(Chat.id("Bo")) < 0 ? "Ann, Bo" : "Bo, Ann"));
        assertThat(answer("Ann", "/stats")).contains("Ladder: 1 title, last in March 2026");
        assertThat(answer("Bo", "/stats")).doesNotContain("title");
        assertThat(ladder("lastmonth")).isEqualTo(Map.of("Ann", "1", "Bo", "0"));
        assertThat(ladder("all")).isEqualTo(Map.of("Ann", "1", "Bo", "1", "Cy", "0"));
    }

    @Test
    void aMonthThatHasEndedStandsLessTheNamesOfTheErased() {
        win("Ann", "Cy", "Di");
        win("Ann", "Cy");
        win("Bo", "Ann");
        win("Bo", "Di");
        chat.clock.pass(Duration.ofDays(30));
        chat.in("another club", "general")
                .expect("Cy: /forget\nCy taps [Confirm]")
                .in("club", "general");
        assertThat(ladder("lastmonth")).isEqualTo(Map.of("Ann", "3", "Bo", "2", "Someone", "1", "Di", "0"));

        chat.expect("Ann: /forget\nAnn taps [Confirm]\nAdmin: /settings timezone Asia/Tokyo");
        assertThat(answer("Bo", "/top")).contains("Champion of March: Someone, with 3");
        assertThat(answer("Bo", "/stats")).doesNotContain("title");
        assertThat(chat.database()
                        .<Sql, List<String>>read(
                                Store::sql,
                                sql -> sql.query("SELECT player FROM ladder_months")
                                        .mapTo(String.class)
                                        .list()))
                .hasSize(4)
                .doesNotContain(Chat.id("Ann"), Chat.id("Cy"));
    }

    @Test
    void headToHeadGoesByTheLaddersOrder() {
        win("Ann", "Bo", "Cy");
        assertThat(answer("Bo", "/stats Cy")).containsPattern("Bo 1\\W+0 Cy");
    }

    @Test
    void aForfeitCountsOnceItIsTooLateToJoin() {
        chat.onlyDice(6, 6, 6, 6, 6, 2, 2, 2, 2, 2)
                .expect("Ann: /new\nBo: /join\nAnn: /roll\nAnn: /hold\nBo: /roll\nBo: /hold");
        assertThat(answer("Bo", "/leave")).contains("forfeit").doesNotContain("Ladder");

        for (String leaver : List.of("Bo", "Ann")) {
            chat.onlyDice(IntStream.generate(() -> 6).limit(15).toArray())
                    .expect("Ann: /new\nBo: /join\nAnn: /roll\nAnn: /roll\nAnn: /hold\nBo: /roll\nBo: /hold");
            assertThat(answer(leaver, "/leave")).contains("forfeit", "+1 = 1");
        }
    }

    @Test
    void whoeverTakesAHintIsToldFirstAndTakesNoPoints() {
        chat.onlyDice(IntStream.generate(() -> 6).limit(20).toArray())
                .expect("Ann: /new\nBo: /join\nCy: /join\n> Whoever takes a hint gets no ladder points.\nAnn: /roll");
        assertThat(Chat.shown(chat.tap("Ann", "More"))).contains("[Hint (no ladder points)]");
        assertThat(answer("Ann", "/hint")).contains("💡", "no ladder points");
        assertThat(answer("Ann", "/hint")).doesNotContain("ladder");
        chat.expect("Ann: /hold\nBo: /roll\nBo: /hold").dice(5, 5, 5, 5, 5).say("Cy", "/roll");
        chat.expect("Cy: /hold");
        chat.onlyDice(IntStream.generate(() -> 6).limit(15).toArray()).expect("Ann: /roll\nAnn: /roll");

        assertThat(answer("Ann", "/roll")).contains("🏆 Ann", "Took hints: Ann\n");
        assertThat(ladder("month")).isEqualTo(Map.of("Ann", "0", "Bo", "½", "Cy", "½"));
    }

    @Test
    void aPositionAskedAboutElsewhereIsAHintInOnesOwnGame() {
        chat.expect("Ann: /new yatzy\nBo: /join\nAnn taps [Options]\nAnn taps [Turn hints off]\nAnn: /roll");
        assertThat(Chat.shown(chat.sayPrivately("Ann", "/hint yatzy hand=13345")))
                .contains("Yatzy with hints turned off");
        chat.in("club", "next door");
        assertThat(answer("Bo", "/hint yatzy hand=13345")).contains("hints turned off");
        assertThat(answer("Zed", "/hint yatzy hand=13345")).contains("💡");

        chat.onlyDice(IntStream.generate(() -> 6).limit(20).toArray()).expect("Ann: /new\nBo: /join\nAnn: /roll");
        assertThat(Chat.shown(chat.sayPrivately("Ann", "/hint me=0 opponent=0 turn=30")))
                .contains("💡");
        chat.expect("Ann: /roll\nAnn: /roll");
        assertThat(answer("Ann", "/roll")).contains("Took hints: Ann");
    }

    /** Games, days, erasures, links and changes of zone at random. Asking in between fills the running totals. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theMonthUnderWayEqualsARecountAfterAnyErasureLinkOrChangeOfZone(int seed) {
        Random random = new Random(seed);
        List<String> people = new ArrayList<>(List.of("Ann", "Bo", "Cy", "Di"));
        ZoneId zone = ZoneId.of("UTC");
        for (int step = 0; step < 40; step++) {
            Collections.shuffle(people, random);
            switch (random.nextInt(10)) {
                case 0 -> chat.expect("%1$s: /forget\n%1$s taps [Confirm]".formatted(people.get(0)));
                case 1 ->
                    chat.expect(
                            "%1$s: /bowl 190\nAdmin: /bowl 150 for=Guest%2$d\nAdmin: /link Guest%2$d member=%1$s\nAdmin taps [Confirm]"
                                    .formatted(people.get(0), step));
                case 2 -> {
                    zone = ZoneId.of(random.nextBoolean() ? "Asia/Tokyo" : "America/Chicago");
                    chat.say("Admin", "/settings timezone " + zone);
                }
                case 3 -> new DailyPlay(chat).won(people.get(0), people.get(1), people.get(2));
                default ->
                    win(people.get(0), people.subList(1, 2 + random.nextInt(3)).toArray(String[]::new));
            }
            chat.clock.pass(Duration.ofHours(46 + random.nextInt(60)));
            LocalDate today = LocalDate.ofInstant(chat.clock.instant(), zone);
            assertThat(ladder("month")).isEqualTo(recount(zone, Period.MONTH.days(today)));
            ladder("all");
        }
    }

    private Map<String, String> recount(ZoneId zone, Days days) {
        Ladder ladder = Ladder.of(chat.database()
                .read(
                        Store::sql,
                        sql -> Contests.together(List.of(
                                        new TableContests(sql, chat.server(), zone),
                                        new DailyContests(sql, chat.server(), chat.clock.instant())))
                                .on(days)));
        return Stream.of("Ann", "Bo", "Cy", "Di")
                .filter(name -> ladder.halves().containsKey(Chat.id(name)))
                .collect(Collectors.toMap(name -> name, name -> LadderLines.points(ladder.halvesOf(Chat.id(name)))));
    }

    @Test
    void settledDaysAreNotReadAgainAndAnErasureLeavesNoIdInThem() {
        win("Ann", "Bo");
        chat.clock.pass(Duration.ofDays(5));
        ladder("all");
        ladder("all");
        chat.database()
                .write(Change.to(
                        Store::sql,
                        sql -> sql.update("UPDATE dice_results SET standing = 0")
                                .execute())::applyTo);
        assertThat(ladder("all")).containsEntry("Ann", "1");

        chat.expect("Bo: /forget\nBo taps [Confirm]");
        assertThat(chat.database()
                        .<Sql, List<String>>read(
                                Store::sql,
                                sql -> sql.query("SELECT state FROM totals")
                                        .mapTo(String.class)
                                        .list()))
                .isNotEmpty()
                .noneMatch(state -> state.contains(Chat.id("Bo")));
    }
}
