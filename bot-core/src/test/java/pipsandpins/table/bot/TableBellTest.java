package pipsandpins.table.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Reply;

public class TableBellTest extends ChatTest {
    @BeforeEach
    void annAndBoAskForIt() {
        Reply lobby = chat.say("Cy", "/new");
        for (String who : List.of("Ann", "Bo")) {
            assertThat(Chat.shown(chat.tap(who, lobby, "Bell"))).startsWith("(private) 🔔 I will mention you");
        }
    }

    /** The messages that follow the board when this person opens a table. */
    private List<String> opening(String who) {
        chat.say("Admin", "/reset");
        return chat.say(who, "/new pig").posts().stream()
                .map(Chat::shown)
                .filter(post -> post.contains("🔔 " + who))
                .toList();
    }

    @Test
    void oneMessageMentionsAllAtMostOnceInThreeHours() {
        assertThat(opening("Cy")).singleElement().asString().contains("Cy has opened a table of Pig.\n@Ann @Bo\n");
        chat.clock.pass(Duration.ofMinutes(179));
        chat.restart();
        assertThat(opening("Di")).isEmpty();
        chat.clock.pass(Duration.ofMinutes(1));
        assertThat(opening("Di")).hasSize(1);
    }

    @Test
    void nobodyHearsOfTheirOwnTableOrOfAnotherChannels() {
        assertThat(opening("Ann")).singleElement().asString().contains("@Bo").doesNotContain("@Ann");
        chat.clock.pass(Duration.ofHours(3));
        chat.in("club", "other");
        assertThat(opening("Cy")).isEmpty();
    }

    @Test
    void itsButtonAndForgetTurnItOff() {
        assertThat(Chat.shown(chat.tap("Ann", "Bell"))).contains("I will not mention you");
        chat.expect("Bo: /forget\nBo taps [Confirm]\nBo: /roll 2d6");
        assertThat(opening("Cy")).isEmpty();
    }

    @Test
    void whoeverLeavesTheServerIsNotMentioned() {
        chat.bot().memberLeft(chat.server(), Chat.id("Ann")).join();
        assertThat(opening("Cy")).singleElement().asString().doesNotContain("@Ann");
    }
}
