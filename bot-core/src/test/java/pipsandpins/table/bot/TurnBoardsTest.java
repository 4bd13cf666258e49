package pipsandpins.table.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Server;
import pipsandpins.text.Words;
import pipsandpins.yatzy.Box;

/** Players' own boards in a Telegram group's game of turns. */
public class TurnBoardsTest extends ChatTest {
    @BeforeEach
    void inAGroup() {
        chat.inTelegramGroup("Office");
    }

    private Reply open(String who, Reply board) {
        return chat.follow(who, chat.tap(who, board, "Own board"));
    }

    /** The board that this reply gives someone's own chat, or with no name the group. */
    private Optional<Reply> boardOf(String who, Reply reply) {
        Server chatId = who.isEmpty() ? chat.server() : Server.privateChat(Platform.TELEGRAM, Chat.id(who));
        return Stream.concat(Stream.of(reply), reply.posts().stream())
                .filter(each -> each.place() instanceof Reply.Board board
                        && board.channel().server().equals(chatId))
                .findFirst()
                .map(Reply::withoutPosts);
    }

    /** The group's, Ann's and Bo's, with "none" for a board that is not sent. */
    private List<String> stages(Reply reply) {
        return Stream.of("", "Ann", "Bo")
                .map(who -> boardOf(who, reply)
                        .map(board -> ((Reply.Board) board.place()).stage().name())
                        .orElse("none"))
                .toList();
    }

    private String shown(String who, Reply reply) {
        return Chat.shown(boardOf(who, reply).orElseThrow());
    }

    private Reply annAndBoAt(String game) {
        Reply lobby = chat.say("Ann", "/new " + game);
        open("Ann", lobby);
        return open("Bo", lobby);
    }

    @Test
    void theGroupsBoardChangesOnlyWithTheTurnAndTheNextPlayerGetsANewMessage() {
        annAndBoAt("yatzy");
        chat.dice(1, 1, 2, 3, 4);
        assertThat(stages(chat.sayPrivately("Ann", "/roll"))).containsExactly("URGENT", "URGENT", "WATCHED");
        Reply second = chat.sayPrivately("Ann", "/keep 1 1");
        assertThat(stages(second)).containsExactly("ASIDE", "URGENT", "WATCHED");
        assertThat(shown("Ann", second)).contains("Roll]", "👥 Office");
        assertThat(shown("Bo", second)).contains("1 throw left").doesNotContain("Roll]");
        assertThat(stages(chat.tap("Ann", second, "✓ 1"))).containsExactly("ASIDE", "URGENT", "WATCHED");
        Reply scored = chat.sayPrivately("Ann", "/score chance");
        assertThat(stages(scored)).containsExactly("URGENT", "URGENT", "FRESH");
        assertThat(shown("Bo", scored)).contains("Bo, your turn", "Roll]").doesNotContain("Undo");
        assertThat(shown("Ann", chat.tap("Ann", scored, "Undo"))).contains("Chance");
    }

    @Test
    void someoneWhoStaysInTheGroupIsFollowedAndGetsNone() {
        Reply lobby = chat.say("Bo", "/new pig");
        open("Ann", lobby);
        chat.dice(4, 4);
        assertThat(stages(chat.say("Bo", "/roll"))).containsExactly("URGENT", "WATCHED", "none");
        assertThat(stages(chat.say("Bo", "/hold"))).containsExactly("URGENT", "FRESH", "none");
    }

    @Test
    void inSnydEachSeesTheirOwnCupAndNoOther() {
        annAndBoAt("snyd dice=2");
        chat.dice(2, 2, 5, 6);
        Reply thrown = chat.sayPrivately("Ann", "/roll");
        assertThat(shown("Ann", thrown)).contains("2 2\n").doesNotContain("5 6\n", "Peek");
        assertThat(shown("Bo", thrown)).contains("5 6\n").doesNotContain("2 2\n");
        assertThat(shown("", thrown)).doesNotContain("2 2\n", "5 6\n");
        chat.sayPrivately("Ann", "/bid 2 2");
        assertThat(stages(chat.sayPrivately("Bo", "/lift")).get(0)).isEqualTo("URGENT");
    }

    @Test
    void theNextGameComesUnaskedUntilTheBoardIsClosed() {
        annAndBoAt("pig");
        chat.say("Admin", "/reset");
        chat.restart();
        Reply lobby = chat.say("Ann", "/new yatzy");
        assertThat(stages(lobby)).containsExactly("FRESH", "URGENT", "none");
        assertThat(stages(chat.say("Bo", "/join"))).containsExactly("URGENT", "URGENT", "URGENT");
        Reply own = chat.sayPrivately("Ann", "/roll");
        Reply closed = chat.tap("Ann", chat.tap("Ann", own, "More"), "Close this board");
        assertThat(shown("", closed)).contains("2 throws left");
        assertThat(Chat.shown(chat.tap("Ann", own, "Roll"))).contains("This board is closed");
        assertThat(stages(chat.say("Ann", "/roll"))).containsExactly("URGENT", "none", "WATCHED");
        chat.say("Admin", "/reset");
        assertThat(stages(chat.say("Ann", "/new pig"))).containsExactly("FRESH", "none", "none");
    }

    @Test
    void aReminderAndATimeOutReachTheOwnBoards() {
        annAndBoAt("pig");
        chat.pass(Duration.ZERO);
        chat.dice(4).sayPrivately("Ann", "/roll");
        assertThat(stages(chat.pass(Duration.ofSeconds(61)).get(0))).containsExactly("FRESH", "FRESH", "WATCHED");
        assertThat(stages(chat.pass(Duration.ofSeconds(61)).get(0))).containsExactly("FRESH", "WATCHED", "FRESH");
    }

    @Test
    void whoeverLeavesOrIsErasedGetsNoMoreBoards() {
        open("Cy", annAndBoAt("pig").posts().get(0));
        chat.say("Di", "/join");
        chat.dice(4, 4, 4);
        assertThat(shown("Ann", chat.sayPrivately("Ann", "/leave")))
                .contains("Ann")
                .doesNotContain("[");
        chat.expect("Bo: /forget\nBo taps [Confirm]");
        Reply moved = chat.sayPrivately("Cy", "/roll");
        assertThat(moved.posts())
                .singleElement()
                .matches(group ->
                        ((Reply.Board) group.place()).channel().server().equals(chat.server()));
        assertThat(stages(chat.say("Bo", "/new pig"))).containsExactly("FRESH", "none", "none");
    }

    @Test
    void theEndIsOnEveryBoard() {
        annAndBoAt("pig goal=10");
        chat.dice(6, 6);
        chat.sayPrivately("Ann", "/roll");
        Reply end = chat.sayPrivately("Ann", "/roll");
        assertThat(stages(end)).containsExactly("FINAL", "URGENT", "URGENT");
        assertThat(shown("Bo", end)).contains("Ann wins", "Again]", "[Close this board]");
        assertThat(stages(chat.tap("Ann", end, "Again"))).containsExactly("FRESH", "URGENT", "FRESH");
    }

    @Test
    void aTapThatCameTooLateOffersItAndDiscordHasNone() {
        chat.say("Ann", "/new yatzy");
        Reply first = chat.dice(1, 1, 1, 1, 1).say("Ann", "/roll");
        chat.say("Ann", "/roll");
        assertThat(Chat.shown(chat.tap("Ann", first, "Ones"))).contains("earlier throw", "Own board");
        assertThat(Chat.shown(chat.tap("Bo", first, "More"))).contains("Own board]");
        try (Chat discord = new Chat(location)) {
            assertThat(Chat.shown(discord.say("Ann", "/new yatzy"))).doesNotContain("Own board");
        }
    }

    @Test
    void whoeverHasLeftTheGroupIsSentNoMore() {
        annAndBoAt("pig");
        chat.bot().memberLeft(chat.server(), Chat.id("Bo")).join();
        assertThat(stages(chat.dice(4).sayPrivately("Ann", "/roll"))).containsExactly("URGENT", "URGENT", "none");
    }

    @Test
    void aSlowGamesBoardsOutlastAWeek() {
        annAndBoAt("yatzy pace=slow");
        Reply latest = chat.sayPrivately("Ann", "/roll");
        for (String box : List.of("ones", "twos", "threes", "fours", "fives")) {
            for (String who : List.of("Ann", "Bo")) {
                chat.clock.pass(Duration.ofHours(22));
                chat.bot().prune();
                chat.sayPrivately(who, "/roll");
                latest = chat.sayPrivately(who, "/score " + box);
            }
        }
        assertThat(shown("Ann", latest)).contains("round 6 of 15");
    }

    @Test
    void typedMovesGoToTheBoardWhoseTurnHasCome() {
        annAndBoAt("pig");
        chat.sayPrivately("Bo", "/daily");
        chat.dice(1, 4).sayPrivately("Ann", "/roll");
        assertThat(shown("Bo", chat.sayPrivately("Bo", "/roll"))).contains("Bo has 4 at stake");
    }

    @Test
    void someoneWhoCameTooLateForASeatIsNoRegular() {
        Reply lobby = annAndBoAt("snyd").posts().get(0);
        chat.sayPrivately("Ann", "/roll");
        open("Cy", lobby);
        assertThat(chat.say("Cy", "/new pig").posts()).isEmpty();
    }

    @Test
    void anErasureIsShownOnEveryBoardAndCallsTheNextPlayer() {
        annAndBoAt("yatzy");
        chat.say("Cy", "/join");
        chat.pass(Duration.ZERO);
        chat.sayPrivately("Ann", "/roll");
        chat.tap("Ann", chat.sayPrivately("Ann", "/forget"), "Confirm");

        Reply posted = chat.pass(Duration.ofSeconds(1)).get(0);
        assertThat(stages(posted)).containsExactly("FRESH", "none", "FRESH");
        assertThat(shown("Bo", posted)).contains("Bo, your turn", "Roll]").doesNotContain("Ann");
        assertThat(chat.pass(Duration.ofSeconds(50))).isEmpty();
    }

    @Test
    void anErasureThatLeavesSnydOnePlayerEndsIt() {
        annAndBoAt("snyd");
        chat.sayPrivately("Ann", "/roll");
        chat.tap("Ann", chat.sayPrivately("Ann", "/forget"), "Confirm");
        assertThat(shown("", chat.pass(Duration.ofSeconds(1)).get(0))).contains("abandoned", "Again]");
        assertThat(chat.pass(Duration.ofMinutes(5))).isEmpty();
    }

    @Test
    void theTablesOtherCommandsReachItFromTheOwnChat() {
        annAndBoAt("american");
        assertThat(shown("", chat.sayPrivately("Ann", "/computer"))).contains("joined");
        chat.sayPrivately("Ann", "/roll");
        assertThat(Chat.shown(chat.sayPrivately("Ann", "/rules"))).contains("American");
        assertThat(shown("", chat.sayPrivately("Ann", "/pause"))).contains("Ann paused");
        assertThat(shown("", chat.tap("Ann", chat.sayPrivately("Ann", "/reset"), "Confirm")))
                .contains("Again]");
    }

    @Test
    void closingUnderAnEarlierResultClosesTheBoardOfTheGameUnderWay() {
        annAndBoAt("pig goal=10");
        chat.dice(6, 6).sayPrivately("Ann", "/roll");
        Reply end = chat.sayPrivately("Ann", "/roll");
        Reply next = chat.tap("Ann", end, "Again");

        assertThat(shown("", chat.tap("Ann", end, "Close this board"))).contains("who's in?");
        assertThat(Chat.shown(chat.tap("Ann", next, "Roll"))).contains("This board is closed");
    }

    @Test
    void aResultHasItsLadderLineOnOwnBoardsToo() {
        annAndBoAt("pig");
        chat.dice(4).sayPrivately("Ann", "/roll");
        chat.sayPrivately("Ann", "/hold");
        Reply latest = Reply.SILENCE;
        for (int roll = 0; roll < 17; roll++) {
            latest = chat.dice(6).sayPrivately("Bo", "/roll");
        }
        assertThat(shown("Ann", latest)).contains("Bo wins", "Ladder: Bo +1");
    }

    @Test
    void ownBoardsFollowALobbyIntoAllAtOnceAndAFinisherIsSentTheResult() {
        Reply lobby = annAndBoAt("yatzy").posts().get(0);
        Reply switched = chat.tap("Ann", chat.tap("Ann", lobby, "Options"), "All at once");
        assertThat(shown("Bo", switched)).contains("Bo, your turn").doesNotContain("throws first");

        fillTheSheet("Ann");
        chat.say("Ann", "/reset");
        assertThat(shown("Ann", fillTheSheet("Bo"))).contains("Details]", "Ladder");
    }

    private Reply fillTheSheet(String who) {
        Reply latest = Reply.SILENCE;
        for (Box box : Box.values()) {
            chat.sayPrivately(who, "/roll");
            latest = chat.sayPrivately(who, "/score " + Words.key(box));
        }
        return latest;
    }

    @Test
    void someoneWithoutASeatIsNotOfferedPauseOrLeave() {
        annAndBoAt("pig");
        Reply board = chat.dice(4).say("Ann", "/roll");
        assertThat(Chat.shown(chat.tap("Bo", board, "More"))).contains("Pause]", "Leave]");
        assertThat(Chat.shown(chat.tap("Cy", board, "More"))).contains("Rules]").doesNotContain("Pause]", "Leave]");
    }
}
