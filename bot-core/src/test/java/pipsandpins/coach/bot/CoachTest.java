package pipsandpins.coach.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Input;
import pipsandpins.chat.Reply;
import pipsandpins.daily.bot.DailyPlay;
import pipsandpins.engine.Monitor;
import pipsandpins.text.Words;
import pipsandpins.yatzy.Box;

public class CoachTest extends ChatTest {
    /** Alone at Pig to 20: holds this many times on a 2, and then throws 6s to the end. Gives the last board. */
    private Reply timid(String who, int holds) {
        chat.say(who, "/new pig goal=20");
        for (int turn = 0; turn < holds; turn++) {
            chat.onlyDice(2).expect(who + ": /roll\n" + who + ": /hold");
        }
        chat.onlyDice(6, 6, 6, 6);
        return Stream.generate(() -> chat.say(who, "/roll"))
                .filter(board -> Chat.shown(board).contains("🏆"))
                .findFirst()
                .orElseThrow();
    }

    private int puzzles(String who) {
        return chat.database()
                .read(CoachBook.of(chat.server(), Chat.id(who)), CoachBook::puzzles)
                .size();
    }

    @Test
    void detailsGradesTheChoicesAndAButtonShowsTheTrend() {
        assertThat(Chat.shown(chat.tap("Ann", timid("Ann", 3), "Details")))
                .contains("🎓 Your play: wild, below the easy computer", "[🎓 Practise]");
        assertThat(answer("Ann", "/stats")).contains("[My grade] [🎓 Practise]").doesNotContain("wild");
        IntStream.range(0, 4).forEach(game -> timid("Ann", 0));

        assertThat(Chat.shown(chat.tap("Ann", timid("Ann", 0), "Details"))).contains("Your play: flawless");
        assertThat(Chat.shown(chat.tap("Ann", "My grade"))).contains("flawless lately, up from wild ▁█████");
    }

    @Test
    void nobodyElseIsToldAGrade() {
        Reply result = timid("Ann", 3);
        assertThat(Chat.shown(chat.tap("Bo", result, "Details"))).doesNotContain("wild");
        chat.withoutPrivateMessages();
        assertThat(Chat.shown(chat.tap("Ann", result, "Details"))).doesNotContain("wild");
        assertThat(chat.tap("Ann", "My grade"))
                .matches(grade -> grade.place() == Reply.Simply.GLIMPSE
                        && grade.text().toString().contains("wild"));
    }

    @Test
    void aHintedMoveDoesNotCountForOrAgainst() {
        chat.dice(2, 2, 2, 2, 6, 6)
                .expect(
                        "Ann: /new pig goal=20\nAnn: /roll\nAnn: /hint\n-- restart --\nAnn: /hold\nAnn: /roll\nAnn: /roll\nAnn: /roll\nAnn: /roll\nAnn: /roll");
        assertThat(Chat.shown(chat.tap("Ann", "Details"))).contains("Your play: flawless");
        assertThat(puzzles("Ann")).isZero();

        chat.dice(6, 6, 6, 6).expect("Bo: /new pig goal=20\nBo: /roll\nBo: /hint\nBo: /roll\nBo: /roll\nBo: /roll");
        assertThat(Chat.shown(chat.tap("Bo", "Details"))).doesNotContain("Your play");
    }

    @Test
    void aMissedPuzzleComesBackAndASolvedOneGoes() {
        timid("Ann", 2);
        String stats = answer("Ann", "/stats");
        Reply first = chat.tap("Ann", "Practise");
        assertThat(first.place()).isEqualTo(Reply.Simply.OWN_BOARD);
        assertThat(Chat.shown(first)).contains("Practice · Pig", "2 at stake. Roll or hold?", "[🎲 Roll] [✋ Hold 2]");

        assertThat(Chat.shown(chat.tap("Ann", first, "Hold")))
                .contains("Not the best", "Best: 🎲 Roll. It saves 0.", "2 of your own slips left");
        Reply second = chat.tap("Ann", "Next puzzle");
        assertThat(second.text()).isNotEqualTo(first.text());
        assertThat(Chat.shown(chat.tap("Ann", second, "Roll"))).contains("Right!", "1 of your own");
        assertThat(chat.tap("Ann", "Next puzzle").text()).isEqualTo(first.text());
        assertThat(Chat.shown(chat.tap("Ann", "Roll"))).contains("That was your last slip");
        assertThat(Chat.shown(chat.tap("Ann", "Practise"))).contains("You have no slips");
        assertThat(answer("Ann", "/stats")).isEqualTo(stats);
    }

    @Test
    void practiceIsThePressersOwnAndForgetErasesIt() {
        Reply details = chat.tap("Bo", timid("Ann", 2), "Details");
        assertThat(Chat.shown(chat.tap("Bo", details, "Practise"))).contains("You have no slips");
        chat.expect("Ann: /forget\nAnn taps [Confirm]");

        assertThat(puzzles("Ann")).isZero();
        assertThat(answer("Ann", "/stats")).contains("no results");
    }

    @Test
    void aPlayerKeepsAtMostTwentyPuzzles() {
        for (int goal = 20; goal < 28; goal++) {
            chat.onlyDice(2, 2, 2, 6, 6, 6, 6).say("Ann", "/new pig goal=" + goal);
            chat.expect("Ann: /roll\nAnn: /hold\n".repeat(3).strip());
            while (!answer("Ann", "/roll").contains("🏆")) {
                assertThat(chat.outcome()).isEqualTo(Monitor.Outcome.OK);
            }
        }
        assertThat(puzzles("Ann")).isEqualTo(20);
    }

    @Test
    void aYatzyPuzzleHasTheUsualDiceAndBoxesAndAnUndoneBoxIsNoSlip() {
        chat.onlyDice(6, 6, 6, 6, 6)
                .expect("Ann: /new yatzy\nAnn: /roll\nAnn: /score ones\nAnn: /undo\nAnn: /score yatzy");
        chat.onlyDice(6, 6, 6, 6, 2).expect("Ann: /roll\nAnn: /score ones");
        Stream.of(Box.values())
                .filter(box -> box != Box.ONES && box != Box.YATZY)
                .forEach(box ->
                        chat.onlyDice(1, 1, 2, 2, 4).expect("Ann: /roll\nAnn: /hint\nAnn: /score " + Words.key(box)));
        assertThat(puzzles("Ann")).isEqualTo(1);

        Reply puzzle = chat.tap("Ann", chat.say("Ann", "/stats"), "Practise");
        assertThat(Chat.shown(puzzle))
                .contains("Open: Ones, Twos", "6 6 6 6 2", "2 throws left", "[6] [6] [6] [6] [2] [🎲 Roll] [Ones 0]");
        assertThat(Chat.shown(chat.tap("Ann", puzzle, "Ones 0")))
                .contains("Not the best", "Best: Keep 6 6 6 6. It is worth", "more than “Score Ones for 0”");
        for (int die = 0; die < 4; die++) {
            puzzle = chat.send(
                    "Ann", new Input.Press(puzzle.buttons().get(0).get(die).data()));
        }
        assertThat(Chat.shown(chat.tap("Ann", puzzle, "Roll"))).contains("Right!", "Best: Keep 6 6 6 6");
    }

    @Test
    void theDailyRoundIsGradedAndPractised() {
        DailyPlay daily = new DailyPlay(chat);
        daily.seed(1);
        assertThat(Chat.shown(daily.round("Bo", 19))).contains("Your play: flawless");
        Reply last = daily.round("Ann", 1);
        assertThat(Chat.shown(last)).containsPattern("Your play: (casual|wild)");

        assertThat(Chat.shown(chat.tap("Ann", chat.tap("Ann", last, "Practise"), "Roll")))
                .contains("Practice · Daily round", "Right!", "up to a stake of 18");
    }

    @Test
    void whereNothingIsPrivatePracticeIsInThePlayersOwnChat() {
        Reply details = chat.withoutPrivateMessages().tap("Ann", timid("Ann", 1), "Details");
        Reply puzzle = chat.follow("Ann", chat.tap("Ann", details, "Practise"));

        assertThat(Chat.shown(chat.tap("Ann", puzzle, "Roll"))).contains("Right!");
        assertThat(puzzles("Ann")).isZero();
    }
}
