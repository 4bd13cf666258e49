package pipsandpins.standings;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;

/** The clock starts on Wednesday 4 March at 18:00. */
public class RecapTest extends ChatTest {
    @Test
    void onlyWhatHappenedIsMentioned() {
        assertThat(answer("Ann", "/recap")).startsWith("(private) Nothing stands out");
        chat.say("Ann", "/bowl 150 140 130");
        assertThat(answer("Ann", "/recap"))
                .isEqualTo("🗞 The week\n🎳 Best game bowled: Ann, 150\n2026-02-26 – 2026-03-04\n");
        chat.withPictures().dice(6, 2, 5, 4, 1, 1, 6, 6).expect("""
        -- 7 days pass --
        Ann: /bowl 160 170 150
        Ann: /new pig goal=10
        Bo: /join
        Ann: /roll
        Ann: /roll
        Ann: /hold
        Bo: /roll
        Bo: /roll
        Bo: /roll
        Ann: /roll
        Bo: /roll
        Bo: /roll
        Cy: /recap
        > 🏆 Champion: Bo, 1 win
        > 🔥 Biggest comeback: Bo, from 8 behind in Pig
        > 💥 Worst bust: Bo, 9 lost in Pig
        > 🎳 Best game bowled: Ann, 170
        > 📈 Most improved: Ann, 20 above their average
        > 🏅 New record: Ann, a game of 170 (Bowling)
        > (file recap.png)
        """);
    }

    @Test
    void aDiceRecordIsOneThatBeatAnEarlierResult() {
        for (int face : List.of(5, 6)) {
            chat.say("Ann", "/new pig");
            for (int stake = 0; stake < 100; stake += face) {
                chat.dice(face).say("Ann", "/roll");
            }
            assertThat(answer("Ann", "/recap").contains("New record: Ann, 102 in one turn (Pig)"))
                    .isEqualTo(face == 6);
        }
    }

    @Test
    void theWeeklyPostComesOnceInItsChannelAndNotAfterAnEmptyWeek() {
        chat.in("club", "news").speaking("sv").say("Admin", "/settings recap här");
        chat.in("club", "general").speaking("en").say("Ann", "/bowl 187");
        assertThat(chat.pass(Duration.ofSeconds(1))).isEmpty();
        assertThat(chat.pass(Duration.ofDays(4).plusHours(14))).isEmpty();
        assertThat(chat.pass(Duration.ofHours(1))).singleElement().satisfies(post -> {
            assertThat(((Reply.Board) post.place()).channel().id()).isEqualTo("news");
            assertThat(Chat.shown(post)).contains("Bästa serie: Ann, 187", "2026-03-02 – 2026-03-08");
        });
        chat.restart();
        assertThat(chat.pass(Duration.ofHours(1))).isEmpty();
        assertThat(chat.pass(Duration.ofDays(7))).isEmpty();
        chat.expect("Ann: /bowl 190\nAdmin: /settings recap off\n-- 7 days pass --\n> (nothing)");
    }

    @Test
    void theWeeklyPostFollowsAChangeOfTimeZone() {
        chat.expect("Admin: /settings recap here\nAnn: /bowl 187\n-- 1 s pass --\n> (nothing)");
        chat.say("Admin", "/settings timezone Chicago");
        assertThat(chat.pass(Duration.ofDays(4).plusHours(15)))
                .as("at 9:00 UTC")
                .isEmpty();
        assertThat(chat.pass(Duration.ofHours(5))).as("at 9:00 in Chicago").hasSize(1);

        chat.expect("Ann: /bowl 190\nAdmin: /settings timezone Tokyo");
        assertThat(chat.pass(Duration.ofDays(6).plusHours(9))).isEmpty();
        assertThat(chat.pass(Duration.ofHours(1))).as("at 9:00 in Tokyo").hasSize(1);
    }

    @Test
    void itIsRefusedWhereTheBotCannotPost() {
        chat.lacking(Request.Ability.POST, "Send Messages").expect("""
                Admin: /settings recap here
                > (private) I cannot post the recap here, so nothing is changed. An admin can give me the Send Messages permission in this channel.
                Admin: /settings recap
                > (private) recap off · the week's recap, posted on Mondays
                Admin: /settings recap off
                """);
        assertThat(Chat.shown(chat.asOutsider().say("Admin", "/settings recap here")))
                .contains("add me to a server as a bot");
    }
}
