package pipsandpins.daily.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Block;
import pipsandpins.chat.Input;
import pipsandpins.chat.Reply;
import pipsandpins.dice.Secret;
import pipsandpins.engine.Monitor;
import pipsandpins.feature.Days;
import pipsandpins.feature.Period;

/** What the daily round does whatever its game. These play Dice100, whose scores are easy to script. */
public class DailyTest extends ChatTest {
    @BeforeEach
    void useDice100() {
        new DailyPlay(chat).useDice100();
    }

    private Reply play(String who, int holdAt) {
        return new DailyPlay(chat).round(who, holdAt);
    }

    private Secret secret() {
        return today().secret();
    }

    private DailyDay today() {
        return new DailyPlay(chat).today();
    }

    private int seed(long seed) {
        return new DailyPlay(chat).seed(seed);
    }

    @Test
    void aRoundIsPrivateAndEndsInOneSharedLineWithoutDice() {
        int par = seed(1);
        assertThat(answer("Ann", "/daily"))
                .startsWith("(private) 📅 Daily · 2026-03-04")
                .contains("Turn 1 of 10", "(✋ Hold)");
        Reply last = play("Ann", 19);
        assertThat(last.place()).isEqualTo(Reply.Simply.OWN_BOARD);
        assertThat(Chat.shown(last)).contains("Best play scored " + par).doesNotContain("holds at");
        assertThat(last.posts()).singleElement().satisfies(shared -> {
            assertThat(Chat.shown(shared))
                    .contains("⬜".repeat(10) + " Ann " + par + " · 🔥1", "[🎲 Play today's dice]");
            assertThat(shared.blocks()).noneMatch(Block.Icons.class::isInstance);
        });
        assertThat(Chat.shown(chat.tap("Ann", "Roll"))).startsWith("(private) You have played today.");
        assertThat(Chat.shown(play("Bo", 1).posts().get(0))).contains("Ann " + par, "Bo ", "🟥", "🟩");
    }

    @Test
    void whereNothingIsPrivateTheRoundIsPlayedInThePlayersOwnChat() {
        seed(1);
        Reply shared = chat.withoutPrivateMessages().say("Ann", "/daily");
        Reply board = chat.follow("Ann", chat.tap("Ann", shared, "Play"));
        assertThat(Chat.shown(board)).contains("Turn 1 of 10");
        while (Chat.shown(board).contains("Roll]")) {
            board = chat.tap("Ann", board, "Roll");
        }
        assertThat(board.posts()).singleElement().satisfies(post -> {
            assertThat(((Reply.Board) post.place()).channel().server()).isEqualTo(chat.server());
            assertThat(Chat.shown(post)).contains("Ann 0", "[🎲 Play today's dice]");
        });
        assertThat(answer("Bo", "/top daily")).contains("Ann");
        assertThat(Chat.shown(chat.sayPrivately("Ann", "/daily")))
                .as("the private chat's own round")
                .contains("1 of 6");
    }

    @Test
    void aRollThatTheGroupCouldSeeIsNotMade() {
        seed(1);
        chat.withoutPrivateMessages().send("Ann", new Input.Press("daily:2026-03-04:R"));

        assertThat(chat.outcome()).isEqualTo(Monitor.Outcome.REFUSED);
    }

    @Test
    void streaksAndBoardsFollowTheDaysAndAnUnfinishedRoundCountsAfterMidnight() {
        int first = seed(1);
        play("Ann", 19);
        Reply board = chat.say("Bo", "/daily");
        chat.tap("Bo", board, "Roll");
        assertThat(answer("Cy", "/top daily today")).contains("Ann").doesNotContain("Bo");
        chat.clock.pass(Duration.ofDays(1));
        int second = seed(2);
        assertThat(Chat.shown(chat.tap("Bo", board, "Roll"))).contains("That day is over");
        assertThat(Chat.shown(play("Ann", 19))).contains("🔥2");
        assertThat(answer("Cy", "/top daily week"))
                .containsPattern("1 Ann +" + (first + second) + " +±0\n2 Bo +0 +−" + first);
        chat.clock.pass(Duration.ofDays(1));
        assertThat(answer("Cy", "/top streak")).containsPattern("1 Ann +2 +2\n2 Bo +0 +1");
        assertThat(answer("Cy", "/recap")).contains("Daily rounds: Ann, " + (first + second) + " points");
        chat.clock.pass(Duration.ofDays(1));
        assertThat(Chat.shown(play("Ann", 19))).contains("🔥1");
    }

    @Test
    void theDiceAreProvableOnlyOnceTheDayIsOverWhateverTheTimeZone() {
        chat.say("Ann", "/daily");
        Secret secret = secret();
        chat.say("Admin", "/settings timezone Pacific/Auckland");
        assertThat(answer("Ann", "/verify")).doesNotContain(secret.hex());
        chat.clock.pass(Duration.ofHours(7));
        assertThat(Chat.file(chat.say("Ann", "/verify"), "daily.json"))
                .contains(
                        secret.hex(),
                        secret.commitment(),
                        "\"turns\":[[" + secret.die("0:0").face() + ","
                                + secret.die("0:1").face());
        chat.say("Admin", "/settings timezone Chicago");
        assertThat(answer("Ann", "/daily"))
                .contains("2026-03-05", "Turn 1 of 10")
                .doesNotContain(secret.commitment());
    }

    @Test
    void secretsArePrunedAndRoundsStayUntilTheyAreForgotten() {
        play("Ann", 19);
        chat.clock.pass(Duration.ofDays(32));
        chat.bot().prune();
        assertThat(answer("Ann", "/verify")).startsWith("(private) No game");
        assertThat(answer("Ann", "/stats")).contains("Daily round: 1 day");
        chat.expect("Ann: /forget\nAnn taps [Confirm]");
        assertThat(answer("Ann", "/stats")).contains("no results");
    }

    @Test
    void theTotalsOfAllTimeEqualARecount() {
        Random random = new Random(1);
        for (int step = 0; step < 16; step++) {
            String who = random.nextBoolean() ? "Ann" : "Bo";
            if (step % 3 == 0) {
                chat.clock.pass(Duration.ofDays(1 + random.nextInt(2)));
                play(who, 10 + random.nextInt(15));
            } else if (answer(who, "/daily").contains("Roll")) {
                chat.tap(who, "Roll");
                chat.tap(who, "Hold");
            }
            LocalDate today = LocalDate.ofInstant(chat.clock.instant(), ZoneOffset.UTC);
            Function<Days, List<DailyBook.Total>> totals =
                    days -> chat.database().read(DailyBook.PART, book -> book.totals(chat.server(), days, today));
            assertThat(totals.apply(Days.ALL))
                    .isNotEmpty()
                    .containsExactlyInAnyOrderElementsOf(totals.apply(Period.YEAR.days(today)));
        }
    }

    @Test
    void aChangeOfTimeZoneGivesNobodyASecondRound() {
        play("Ann", 19);
        chat.say("Admin", "/settings timezone Pacific/Auckland");

        assertThat(answer("Ann", "/daily"))
                .contains("2026-03-04", "⬜".repeat(10))
                .doesNotContain("Roll");
    }

    @Test
    void aDayThatNobodyHasBegunSurvivesAChangeOfTimeZone() {
        play("Ann", 19);
        chat.clock.pass(Duration.ofHours(28));
        chat.say("Admin", "/settings timezone Pacific/Auckland");

        assertThat(Chat.shown(play("Ann", 19))).contains("2026-03-05", "🔥2");
    }

    /** Ann looks in every twelve hours, while the zone is changed at random, by up to 25 hours. */
    @Test
    void whoeverPlaysEachDayKeepsTheirStreakThroughAnyChangeOfTimeZone() {
        List<String> zones = List.of("Pago_Pago", "Chicago", "UTC", "Stockholm", "Tokyo", "Kiritimati");
        Random random = new Random(3);
        int days = 0;
        for (int look = 0; look < 24; look++) {
            if (answer("Ann", "/daily").contains("Turn 1 of 10")) {
                assertThat(Chat.shown(play("Ann", 1)))
                        .contains("🔥" + ++days + "\n", "2026-03-%02d".formatted(3 + days));
            }
            assertThat(answer("Ann", "/top streak")).containsPattern("Ann +" + days + " +" + days);
            chat.clock.pass(Duration.ofHours(11));
            chat.say("Admin", "/settings timezone " + zones.get(random.nextInt(zones.size())));
            chat.clock.pass(Duration.ofMinutes(50));
        }
        assertThat(days).isBetween(11, 14);
    }

    @Test
    void forgetGivesNoSecondRoundAndItsMarkEndsWithTheDay() {
        chat.expect("Ann: /daily\nAnn taps [Roll]\nBo: /daily\nBo: /forget\nBo taps [Confirm]");
        chat.in("elsewhere", "general")
                .expect("Ann: /forget\nAnn taps [Confirm]")
                .in("club", "general");

        assertThat(answer("Ann", "/daily")).contains("know its dice");
        assertThat(Chat.shown(chat.tap("Ann", "Roll"))).contains("know its dice");
        assertThat(answer("Bo", "/daily")).contains("Turn 1 of 10");
        assertThat(today().erased()).singleElement().asString().hasSize(4);

        chat.clock.pass(Duration.ofHours(6));
        chat.bot().prune();
        assertThat(String.join("", today().erased())).isEmpty();
        assertThat(answer("Ann", "/daily")).contains("Turn 1 of 10");
    }

    @Test
    void typedMovesPlayTheRoundThatTheCallerIsIn() {
        seed(1);
        chat.say("Ann", "/daily");
        assertThat(answer("Ann", "/roll")).startsWith("(private) 📅 Daily").contains("A 1: no points.");
        assertThat(answer("Ann", "/roll")).contains("at stake");
        assertThat(answer("Ann", "/hold")).contains("You banked", "Turn 3 of 10");
        assertThat(answer("Bo", "/roll")).startsWith("🎲 Dice100");
    }

    @Test
    void whereNothingIsPrivateATypedMoveShowsNoDice() {
        seed(1);
        chat.send("Ann", new Input.Press("daily:2026-03-04:R"));
        Reply typed = chat.withoutPrivateMessages().say("Ann", "/roll");
        assertThat(Chat.shown(typed)).contains("Press Play to go on", "[🎲 Play today's dice]");
        assertThat(typed.blocks()).noneMatch(Block.Icons.class::isInstance);
    }

    @Test
    void aServerRecordStaysOnTheBoardWhenOthersFinish() {
        seed(1);
        play("Ann", 1);
        chat.clock.pass(Duration.ofDays(1));
        int score = seed(1);
        String record = "New server record for Bo: " + score;
        assertThat(Chat.shown(play("Bo", 19).posts().get(0))).containsOnlyOnce(record);
        assertThat(Chat.shown(play("Cy", 1).posts().get(0))).containsOnlyOnce(record);
    }
}
