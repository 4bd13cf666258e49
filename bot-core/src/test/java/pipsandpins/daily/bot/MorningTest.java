package pipsandpins.daily.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Reply;

/** The chat's clock starts on Wednesday 4 March 2026, at 18:00 UTC. */
public class MorningTest extends ChatTest {
    @BeforeEach
    void useDice100() {
        daily().useDice100();
    }

    private DailyPlay daily() {
        return new DailyPlay(chat);
    }

    private List<Reply> at(String time) {
        return chat.pass(Duration.between(chat.clock.instant(), Instant.parse("2026-" + time + ":00Z")));
    }

    private String postAt(String time) {
        List<Reply> posts = at(time);
        assertThat(posts).hasSize(1);
        return Chat.shown(posts.get(0));
    }

    @Test
    void atNineItNamesYesterdaysWinnerTheStreakAndTheLadderAndPingsNobody() {
        daily().won("Ann", "Bo", "Cy");
        assertThat(at("03-05T08:59")).isEmpty();

        assertThat(postAt("03-05T09:00"))
                .contains(
                        "Daily · 2026-03-05",
                        "Yesterday: Ann, with",
                        "streak: 1 day",
                        "Ladder: Ann 2 · ",
                        "[🎲 Play today's dice] [Stop]")
                .doesNotContain("@", "Bo 0");
        assertThat(at("03-05T09:01")).isEmpty();
        daily().won("Bo", "Ann");
        assertThat(postAt("03-06T09:00")).contains("Yesterday: Bo", "streak: 2 days", "Ladder: Ann 2 · Bo 1½ · Cy ½");
    }

    @Test
    void itIsTheDaysBoardAndKeepsItsNewsAsPeopleFinish() {
        daily().won("Ann", "Bo");
        Reply post = at("03-05T09:00").get(0);
        Reply update = daily().round("Bo", 19).posts().get(0);

        assertThat((Reply.Board) update.place())
                .matches(board -> board.key().equals(((Reply.Board) post.place()).key()));
        assertThat(Chat.shown(update)).contains("Yesterday: Ann", "Today\n" + "⬜".repeat(10) + " Bo ");
    }

    @Test
    void itGoesOnThroughQuietDaysUntilFewerThanTwoHavePlayedInThree() {
        daily().won("Ann", "Bo");
        at("03-05T09:00");
        daily().won("Ann");
        assertThat(postAt("03-06T09:00")).contains("Yesterday: Ann").doesNotContain("streak");
        assertThat(postAt("03-07T09:00")).contains("Ladder: Ann 1 · Bo 0").doesNotContain("Yesterday");
        assertThat(at("03-08T09:00")).isEmpty();
        daily().won("Ann", "Bo");
        assertThat(postAt("03-09T09:00")).contains("streak: 1 day");
    }

    @Test
    void twoWhoPlayOnDifferentDaysAreEnough() {
        daily().won("Ann");
        assertThat(at("03-05T09:00")).isEmpty();
        daily().won("Bo");
        assertThat(postAt("03-06T09:00")).contains("Yesterday: Bo");
    }

    @Test
    void itsLadderShowsEightAndCountsTheRoundThatHasJustEnded() {
        daily().won("Ann", "Bo", "Cy", "Di", "Ed", "Fay", "Gus", "Hal", "Ida");
        assertThat(postAt("03-05T09:00")).containsPattern("Ladder: Ann 8( · \\w+ 3½){7}\\s");
        daily().round("Bo", Integer.MAX_VALUE);
        assertThat(Chat.shown(daily().round("Ann", Integer.MAX_VALUE).posts().get(0)))
                .contains("Ladder: Ann 8½ · Bo 4 · ");
    }

    @Test
    void aRoundThatWasOnlyBegunCountsAndOneThatIsErasedDoesNot() {
        chat.expect("Ann: /daily\nAnn taps [Roll]\nBo: /daily\nBo taps [Roll]");
        assertThat(postAt("03-05T09:00")).contains("Yesterday: Ann, Bo, with 0");
        daily().won("Ann", "Bo");
        chat.expect("Bo: /forget\nBo taps [Confirm]");
        assertThat(at("03-06T09:00")).isEmpty();
    }

    @Test
    void itGoesWhereMostPlayedAndInTheirLanguage() {
        daily().won("Ann");
        chat.in("club", "dice").speaking("sv").expect("Bo: /daily\nBo taps [Kasta]\nCy: /daily\nCy taps [Kasta]");

        assertThat(at("03-05T09:00"))
                .singleElement()
                .matches(post -> ((Reply.Board) post.place()).channel().id().equals("dice")
                        && Chat.shown(post).contains("I går"));
    }

    @Test
    void playingBeforeNineDoesNotCostThePost() {
        daily().won("Ann", "Bo");
        at("03-05T07:00");
        daily().won("Bo", "Ann");
        assertThat(postAt("03-05T09:00")).contains("Yesterday: Ann").containsPattern("Today\n\\S+ Bo");
        assertThat(postAt("03-06T09:00")).contains("Yesterday: Bo");
    }

    @Test
    void oneThatFellDueInDowntimeGoesOutUntilNoonAndOnlyOnce() {
        daily().won("Ann", "Bo");
        chat.restart();
        assertThat(postAt("03-05T11:59")).contains("Yesterday");
        chat.restart();
        assertThat(at("03-05T12:00")).isEmpty();

        daily().won("Ann", "Bo");
        chat.restart();
        assertThat(at("03-06T12:01")).isEmpty();
        assertThat(postAt("03-07T09:00")).doesNotContain("Yesterday");
    }

    @Test
    void twoProcessesPostItOnce() {
        daily().won("Ann", "Bo");
        try (Chat other = new Chat(location)) {
            Duration wait = Duration.ofHours(15);
            CompletableFuture<List<Reply>> theirs = CompletableFuture.supplyAsync(() -> other.pass(wait));
            assertThat(chat.pass(wait).size() + theirs.join().size()).isEqualTo(1);
        }
    }

    @Test
    void itFollowsTheServersZoneThroughSummerTimeAndAChange() {
        chat.say("Admin", "/settings timezone Stockholm");
        at("03-28T12:00");
        daily().won("Ann", "Bo");
        assertThat(at("03-29T06:59")).isEmpty();
        assertThat(postAt("03-29T07:00")).contains("2026-03-29");

        daily().won("Ann", "Bo");
        chat.say("Admin", "/settings timezone Helsinki");
        assertThat(at("03-30T05:59")).isEmpty();
        assertThat(postAt("03-30T06:00")).contains("2026-03-30");
    }

    @Test
    void anAdminsStopEndsItAndTheSettingBringsItBack() {
        daily().won("Ann", "Bo");
        Reply post = at("03-05T09:00").get(0);
        assertThat(Chat.shown(chat.tap("Ann", post, "Stop"))).contains("Only an admin");
        assertThat(Chat.shown(chat.tap("Admin", post, "Stop"))).contains("for everyone here?");
        assertThat(answer("Ann", "/settings morning")).contains("morning on");
        assertThat(Chat.shown(chat.tap("Admin", "Confirm"))).contains("/settings morning on");
        daily().won("Ann", "Bo");
        assertThat(at("03-06T09:00")).isEmpty();

        daily().won("Ann", "Bo");
        chat.say("Admin", "/settings morning on");
        assertThat(postAt("03-07T09:00")).contains("streak: 3 days");
    }

    @Test
    void whereItIsRefusedTheSettingsSayWhyAndTheNextMorningTriesAgain() {
        daily().won("Ann", "Bo");
        chat.refusingPosts("");
        at("03-05T09:00");
        assertThat(answer("Ann", "/settings")).contains("the chat refused my last post");
        daily().won("Ann", "Bo");
        chat.refusingPosts();

        assertThat(at("03-06T09:00")).hasSize(1);
        assertThat(chat.postsTried()).isEqualTo(2);
        assertThat(answer("Ann", "/settings")).doesNotContain("refused");
    }

    @Test
    void aMissingPermissionIsNamedAndThePostComesBackWithIt() {
        daily().won("Ann", "Bo");
        chat.refusingPosts("Send Messages");
        at("03-05T09:00");
        assertThat(answer("Ann", "/settings morning")).contains("until I get the Send Messages permission");
        daily().won("Ann", "Bo");
        chat.refusingPosts();

        assertThat(at("03-06T09:00")).hasSize(1);
        assertThat(answer("Ann", "/settings morning")).contains("morning on");
    }

    @Test
    void whereTheBotIsNoMemberItDoesNotTry() {
        chat.asOutsider();
        daily().won("Ann", "Bo");
        at("03-05T09:00");
        assertThat(chat.postsTried()).isZero();
        assertThat(answer("Ann", "/settings")).contains("until an admin adds me to the server");
    }

    @Test
    void onMondaysItCarriesTheWeekUnlessTheRecapHasItsOwnPost() {
        at("03-08T18:00");
        daily().won("Ann", "Bo");
        chat.say("Bo", "/bowl X X X X X X X X X 9 0");
        assertThat(postAt("03-09T09:00")).contains("Last week\n", "Bo, 267").doesNotContain("Daily rounds");

        chat.say("Admin", "/settings recap here");
        at("03-15T18:00");
        chat.say("Bo", "/bowl X X X X X X X X 9 0 9 0");
        daily().won("Ann", "Bo");
        assertThat(at("03-16T09:00"))
                .hasSize(2)
                .noneMatch(post -> Chat.shown(post).contains("Last week"));
    }

    @Test
    void onTheFirstItCrownsTheChampionWithAPicture() {
        chat.withPictures();
        at("03-31T18:00");
        daily().won("Ann", "Bo");

        assertThat(postAt("04-01T09:00")).contains("Champion of March: Ann, with 1", "(file champion.png)");
        assertThat(Chat.shown(daily().round("Bo", 19).posts().get(0)))
                .contains("Champion of March", "(file champion.png)");
    }

    @Test
    void manyThatFallDueAtOnceGoOutEightToATick() {
        for (int server = 0; server < 20; server++) {
            chat.in("club" + server, "general").expect("Ann: /daily\nAnn taps [Roll]\nBo: /daily\nBo taps [Roll]");
        }
        assertThat(Stream.of("09:00", "09:01", "09:02", "09:03")
                        .map(time -> at("03-05T" + time).size()))
                .containsExactly(8, 8, 4, 0);
    }
}
