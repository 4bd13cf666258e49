package pipsandpins.daily.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static pipsandpins.chat.Reply.Stage.FRESH;
import static pipsandpins.chat.Reply.Stage.MOVE;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Reply;
import pipsandpins.dice.Secret;

/** The daily round as a server gets it without choosing. Seed 1 opens with 2 2 3 4 6, and best play scores 48. */
public class SixBoxesTest extends ChatTest {
    private static final String BOXES = "Ones, Fives, 3 alike, Large 2–6, Full house, Yatzy";

    private DailyPlay daily() {
        return new DailyPlay(chat);
    }

    private Secret seed() {
        return daily().seed("yatzy", 1);
    }

    @Test
    void itIsPlayedOnYatzysBoardByTapsOrTyping() {
        seed();
        chat.expect("""
    Ann: /daily
    > (private) 📅 Daily · 1 of 6
    > Left: %s
    Ann taps [Roll]
    > 2 2 3 4 6
    Ann taps [2]
    Ann taps [Roll]
    > Kept: 2
    Ann: /keep 1
    > 1 2 4 1 2
    Ann: /score ones
    > (private) 📅 Daily · 2 of 6
    > Total 2
    """.formatted(BOXES));
    }

    @Test
    void theFinishShowsBestPlayInPrivateAndOnlySquaresToTheGroup() {
        seed();
        Reply last = daily().firstThrows("Bo");
        assertThat(Chat.shown(last))
                .containsPattern("Full house +0 +22")
                .contains(
                        "Best play scored 48",
                        "Costliest choice: with 6 1 4 6 4, “Keep 4 4 6 6” was worth 17.7 more than “Fill Fives”.",
                        "Practise]");
        Reply shared = last.posts().get(0);
        assertThat(Chat.shown(shared))
                .contains("Today: " + BOXES, "🟥🟥🟥⬜🟥⬜ Bo 0 · 🔥1")
                .doesNotContain("48", "6 1 4 6 4", "@");
        assertThat(Chat.shown(chat.tap("Cy", shared, "🟩⬜🟥"))).startsWith("(private) A square for each box");
        assertThat(Chat.shown(chat.tap("Bo", last, "Practise")))
                .startsWith("(private)")
                .contains("Open: Fives, 3 alike");
    }

    @Test
    void aBoxOfAnEarlierThrowFillsNothing() {
        seed();
        chat.expect("Ann: /daily\nAnn: /roll");
        Reply second = chat.say("Ann", "/roll");
        chat.say("Ann", "/roll");
        assertThat(Chat.shown(chat.tap("Ann", second, "Ones 1"))).contains("1 of 6", "1 2 4 2 3");
    }

    @Test
    void undoTakesBackABoxButNoThrow() {
        seed();
        chat.expect("Ann: /daily\nAnn: /roll");
        assertThat(answer("Ann", "/undo")).contains("A throw stands");
        chat.say("Ann", "/score yatzy");
        assertThat(answer("Ann", "/undo")).contains("1 of 6", "2 2 3 4 6", "2 throws left");
        chat.expect("Ann: /score yatzy\nAnn taps [Undo]\n> (private) 📅 Daily · 1 of 6\nAnn: /score ones\nAnn: /roll");
        assertThat(answer("Ann", "/undo")).contains("A throw stands");
    }

    @Test
    void anOldBoardsUndoTakesBackNoLaterBox() {
        seed();
        chat.expect("Ann: /daily\nAnn: /roll");
        Reply first = chat.say("Ann", "/score ones");
        chat.expect("Ann: /roll\nAnn: /score fives");
        assertThat(Chat.shown(chat.tap("Ann", first, "Undo"))).contains("3 of 6");
    }

    @Test
    void todaysPositionsGetNoHintAnywhereUntilOneHasFinished() {
        seed();
        String position = "/hint yatzy open=fives,house hand=61464";
        chat.expect("Ann: /daily\nAnn: /roll");
        assertThat(answer("Ann", "/hint")).contains("The daily round has no hints");
        assertThat(List.of(
                        answer("Ann", position),
                        Chat.shown(chat.sayPrivately("Ann", position)),
                        answer("Bo", position)))
                .allMatch(shown -> shown.contains("Finish it with /daily"));
        assertThat(answer("Ann", "/hint yatzy open=fives,chance hand=61464")).contains("/keep");
        daily().firstThrows("Ann");
        assertThat(answer("Ann", position)).contains("/keep 4 4 6 6");
    }

    @Test
    void anUnfinishedRoundCountsWhatItHolds() {
        seed();
        chat.expect("Ann: /daily\nAnn: /roll\nAnn: /roll\nAnn: /score ones");
        chat.clock.pass(Duration.ofDays(1));
        assertThat(answer("Bo", "/top daily")).containsPattern("Ann +1 +−47");
    }

    @Test
    void anEndedDaysFileHasItsBoxesAndDice() {
        Secret secret = seed();
        daily().firstThrows("Ann");
        assertThat(answer("Ann", "/verify")).doesNotContain(secret.hex());
        chat.clock.pass(Duration.ofDays(1));
        assertThat(Chat.file(chat.say("Ann", "/verify"), "daily.json"))
                .contains(
                        secret.hex(),
                        "\"boxes\":[\"ones\",\"fives\",",
                        "\"turns\":[[[2,2,3,4,6],[2,3,1,3,2],[1,2,4,2,3]],[[6,1,4,6,4],");
    }

    @Test
    void aDayKeepsItsGameOnceItIsPlayedAndStreaksRunOn() {
        chat.expect("Ann: /daily\nAdmin: /settings daily dice100");
        assertThat(answer("Ann", "/daily")).contains("Turn 1 of 10");
        chat.expect("Ann taps [Roll]\nAdmin: /settings daily yatzy");
        assertThat(answer("Bo", "/daily")).contains("Turn 1 of 10");
        chat.clock.pass(Duration.ofDays(1));
        assertThat(Chat.shown(daily().firstThrows("Ann"))).contains("🔥2");
    }

    @Test
    void eachGameHasItsOwnRecords() {
        int dice100 = daily().seed(1);
        daily().round("Ann", 19);
        chat.clock.pass(Duration.ofDays(1));
        seed();
        daily().firstThrows("Ann");
        chat.clock.pass(Duration.ofDays(1));
        seed();
        chat.expect("Ann: /daily\nAnn: /roll\nAnn: /roll\nAnn: /score ones");
        for (String box : List.of("fives", "3 alike", "large", "house")) {
            chat.expect("Ann: /roll\nAnn: /score " + box);
        }
        chat.say("Ann", "/roll");
        chat.say("Ann", "/score yatzy");
        assertThat(answer("Ann", "/stats")).contains("best 1 in six boxes, " + dice100 + " in Dice100");
    }

    @Test
    void aFinishBringsTheBoardDownOnceInTenMinutesAndSixTimesADay() {
        seed();
        List<Reply.Stage> stages = new ArrayList<>();
        for (int minutes : new int[] {0, 9, 1, 10, 10, 10, 10, 10}) {
            chat.clock.pass(Duration.ofMinutes(minutes));
            stages.add(((Reply.Board) daily().firstThrows("P" + stages.size())
                            .posts()
                            .get(0)
                            .place())
                    .stage());
        }
        assertThat(stages).containsExactly(FRESH, MOVE, FRESH, FRESH, FRESH, FRESH, FRESH, MOVE);
    }

    @Test
    void onTelegramOnesOwnChatLeadsToTheGroupsRound() {
        chat.inTelegramGroup("Office").say("Ann", "/roll 2d6");
        seed();
        assertThat(Chat.shown(chat.sayPrivately("Ann", "/daily"))).contains(BOXES, "👥 Office");
        assertThat(Chat.shown(chat.sayPrivately("Ann", "/hint"))).contains("no hints");
        Reply last = Reply.SILENCE;
        for (String box : List.of("ones", "fives", "3 alike", "large", "house", "yatzy")) {
            chat.sayPrivately("Ann", "/roll");
            last = chat.sayPrivately("Ann", "/score " + box);
        }
        assertThat(((Reply.Board) last.posts().get(0).place()).channel().server())
                .isEqualTo(chat.server());
        assertThat(answer("Bo", "/top daily")).contains("Ann");
    }

    @Test
    void itAsksWhichOfTwoGroupsAndIsOnesOwnWithoutAny() {
        chat.inTelegramGroup("Family").say("Ann", "/roll 2d6");
        chat.inTelegramGroup("Office").say("Ann", "/roll 2d6");
        seed();
        Reply question = chat.sayPrivately("Ann", "/daily");
        assertThat(Chat.shown(question)).contains("Which group", "[Family] [Office]");
        assertThat(Chat.shown(chat.tap("Ann", question, "Office"))).contains(BOXES, "👥 Office");
        assertThat(Chat.shown(chat.sayPrivately("Ann", "/roll"))).contains("2 2 3 4 6", "👥 Office");
        assertThat(Chat.shown(chat.sayPrivately("Bo", "/daily")))
                .contains("1 of 6", "yours alone")
                .doesNotContain("👥");
    }
}
