package pipsandpins.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Reply;
import pipsandpins.store.Store;

/** A group's game in a member's own chat with the bot, shown on the daily round. */
public class PrivateChatTest extends ChatTest {
    private Reply link(String who) {
        return chat.tap(who, chat.withoutPrivateMessages().say(who, "/daily"), "Play");
    }

    private List<String> playersOfTheDay(String server) {
        return chat.database()
                .read(
                        Store::sql,
                        sql -> sql.query(
                                        Chat.channel(server, "").server(),
                                        "SELECT player FROM daily_rounds WHERE server = :server")
                                .mapTo(String.class)
                                .list());
    }

    @Test
    void aLinkWorksForItsPresserAloneAlsoAfterARestart() {
        Reply link = link("Ann");
        chat.restart();

        assertThat(Chat.shown(chat.follow("Bo", link))).contains("That link is for someone else");
        assertThat(Chat.shown(chat.follow("Ann", link))).contains("1 of 6");
    }

    @Test
    void aBoardsButtonsWorkForNobodyElse() {
        Reply board = chat.follow("Ann", link("Ann"));

        assertThat(Chat.shown(chat.tap("Bo", board, "Roll"))).contains("This board is closed");
        assertThat(playersOfTheDay("club")).isEmpty();
    }

    @Test
    void typedMovesGoToTheGroupAndAllElseStaysInTheChat() {
        chat.follow("Ann", link("Ann"));

        assertThat(Chat.shown(chat.sayPrivately("Ann", "/roll"))).contains("Daily");
        assertThat(Chat.shown(chat.sayPrivately("Ann", "/roll 1d1+6")))
                .contains("7")
                .doesNotContain("Daily");
        chat.sayPrivately("Ann", "/bowl 187");
        assertThat(playersOfTheDay("club")).containsExactly(Chat.id("Ann"));
        assertThat(answer("Ann", "/top bowling")).doesNotContain("187");
    }

    @Test
    void aNewGameInTheChatTakesTheTypedMovesUntilTheBoardIsPressedAgain() {
        Reply board = chat.follow("Ann", link("Ann"));
        chat.sayPrivately("Ann", "/new pig");
        assertThat(Chat.shown(chat.sayPrivately("Ann", "/roll"))).contains("Pig");

        chat.tap("Ann", board, "Roll");
        assertThat(Chat.shown(chat.sayPrivately("Ann", "/roll"))).contains("Daily");
    }

    @Test
    void typedMovesStayInTheChatOnceTheGameIsFinished() {
        chat.say("Admin", "/settings daily dice100");
        Reply board = chat.follow("Ann", link("Ann"));
        while (Chat.shown(board).contains("Roll]")) {
            board = chat.sayPrivately("Ann", "/roll");
        }

        assertThat(Chat.shown(chat.sayPrivately("Ann", "/roll"))).contains("Dice100");
    }

    @Test
    void withTwoGroupsEachBoardKeepsToItsOwnAndTypedMovesGoToTheLatest() {
        Reply first = chat.follow("Ann", link("Ann"));
        chat.in("other", "general");
        chat.follow("Ann", link("Ann"));

        chat.sayPrivately("Ann", "/roll");
        assertThat(playersOfTheDay("other")).hasSize(1);
        assertThat(playersOfTheDay("club")).isEmpty();
        chat.tap("Ann", first, "Roll");
        assertThat(playersOfTheDay("club")).hasSize(1);
    }

    @Test
    void leavingTheGroupClosesItsBoards() {
        Reply board = chat.follow("Ann", link("Ann"));
        chat.bot().memberLeft(chat.server(), Chat.id("Ann")).join();

        assertThat(Chat.shown(chat.tap("Ann", board, "Roll"))).contains("you have left its group");
    }

    @Test
    void aGroupThatHasRemovedTheBotTakesNoMoves() {
        Reply board = chat.follow("Ann", link("Ann"));
        chat.bot().removed(chat.server()).join();

        assertThat(Chat.shown(chat.tap("Ann", board, "Roll"))).contains("I am no longer in the group");
        assertThat(playersOfTheDay("club")).isEmpty();
    }

    @Test
    void aMoveThatIsDeliveredTwiceCountsOnce() {
        Reply board = chat.follow("Ann", link("Ann"));
        chat.tap("Ann", board, "Roll");
        chat.clock.pass(Duration.ofSeconds(1));
        chat.again();

        assertThat(chat.outcome()).isEqualTo(Monitor.Outcome.REPEATED);
    }

    @Test
    void aLinkIsPrunedAfterAWeek() {
        Reply link = link("Ann");
        chat.clock.pass(Duration.ofDays(8));
        chat.bot().prune();

        assertThat(Chat.shown(chat.follow("Ann", link))).contains("too old");
    }
}
