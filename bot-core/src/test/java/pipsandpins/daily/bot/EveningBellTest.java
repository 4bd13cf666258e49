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

/** The chat's clock starts on 4 March 2026, at 18:00 UTC. */
public class EveningBellTest extends ChatTest {
    @BeforeEach
    void annAndBoAskForIt() {
        chat.say("Admin", "/settings morning off");
        for (String who : List.of("Ann", "Bo")) {
            assertThat(Chat.shown(chat.tap(who, play(who), "🔔"))).contains("I will mention you at 19:00");
        }
    }

    private Reply play(String who) {
        return new DailyPlay(chat).firstThrows(who);
    }

    private List<String> at(String time) {
        return chat.pass(Duration.between(chat.clock.instant(), Instant.parse("2026-03-" + time + ":00Z"))).stream()
                .map(Chat::shown)
                .toList();
    }

    @Test
    void oneMessageMentionsThoseWhoAskedAndHaveNotPlayed() {
        play("Cy");
        assertThat(at("04T19:00")).isEmpty();
        assertThat(at("05T18:59")).isEmpty();
        assertThat(at("05T19:00")).singleElement().asString().contains("@Ann @Bo\n", "Play today's dice]");
        chat.restart();
        assertThat(at("05T19:01")).isEmpty();
        at("06T08:00");
        play("Ann");
        assertThat(at("06T19:00")).singleElement().asString().contains("@Bo").doesNotContain("Ann");
    }

    @Test
    void itFallsSilentAfterThreeDaysUnansweredAndComesBackWithARound() {
        assertThat(Stream.of(5, 6, 7, 8, 9).map(day -> at("0" + day + "T19:00").size()))
                .containsExactly(1, 1, 1, 0, 0);
        play("Bo");
        assertThat(at("10T19:00")).singleElement().asString().contains("@Bo").doesNotContain("Ann");
    }

    @Test
    void itsButtonAndForgetTurnItOff() {
        at("05T19:00");
        assertThat(Chat.shown(chat.tap("Ann", "🔔"))).contains("I will not mention you");
        chat.expect("Bo: /forget\nBo taps [Confirm]");
        play("Ann");
        play("Bo");
        assertThat(at("06T19:00")).isEmpty();
    }

    @Test
    void oneThatDowntimeDelayedUntilNightIsDropped() {
        assertThat(at("05T22:01")).isEmpty();
        assertThat(at("06T21:59")).hasSize(1);
    }

    @Test
    void itKeepsToTheServersTimeZone() {
        at("04T19:00");
        chat.say("Admin", "/settings timezone Helsinki");
        assertThat(at("05T16:59")).isEmpty();
        assertThat(at("05T17:00")).hasSize(1);
    }

    @Test
    void twoProcessesRingItOnce() {
        try (Chat other = new Chat(location)) {
            Duration wait = Duration.ofHours(25);
            CompletableFuture<List<Reply>> theirs = CompletableFuture.supplyAsync(() -> other.pass(wait));
            assertThat(chat.pass(wait).size() + theirs.join().size()).isEqualTo(1);
        }
    }
}
