package pipsandpins.yatzy.bot;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.text.Words;
import pipsandpins.yatzy.YatzyRules;

class AmericanChatTest extends ChatTest {
    private String turn(String box, int... faces) {
        chat.onlyDice(faces).say("Ann", "/roll");
        return answer("Ann", "/score " + box);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/new american", "/new yahtzee", "/yahtzee", "/new amerikansk", "/new American Yatzy"})
    void itOpensByTheNamesThatPeopleType(String typed) {
        assertThat(answer("Ann", typed)).contains("American Yatzy · who's in?");
    }

    @Test
    void aLobbyOffersTheOtherGamesOfItsFamily() {
        chat.expect("Ann: /new yatzy pace=together\nBo taps [Play]\nAnn taps [Options]");
        assertThat(Chat.shown(chat.tap("Ann", "American"))).contains("American Yatzy · all at once", "Bo ", "0/13");
        chat.expect("Cy: /new\nCy taps [Options]");
        assertThat(Chat.shown(chat.tap("Cy", "Pig"))).contains("Pig · who's in?");
        assertThat(Chat.shown(chat.tap("Di", chat.say("Di", "/new pig goal=30"), "Options")))
                .doesNotContain("Pick");
    }

    @Test
    void theBoardSaysWhichBoxesAreLeft() {
        chat.say("Ann", "/new american");
        assertThat(turn("small", 1, 2, 3, 4, 4))
                .contains(
                        "round 2 of 13",
                        "scored 30",
                        "Left: Ones, Twos, Threes, Fours, Fives, Sixes, 3 alike, 4 alike, 5 in a row, Full house, Chance, Yatzy\n");
        assertThat(turn("pair", 1, 1, 3, 4, 4)).contains("no box for Pair");
    }

    @Test
    void aJokerIsForcedEarns100AndCanBeTakenBack() {
        chat.say("Ann", "/new american");
        turn("yatzy", 4, 4, 4, 4, 4);
        assertThat(turn("large", 4, 4, 4, 4, 4)).contains("must go in: Fours");
        assertThat(answer("Ann", "/score fours"))
                .contains("scored 20 in Fours. Bonus 100!")
                .containsPattern("Ann +170");
        assertThat(turn("ones", 4, 4, 4, 4, 4)).contains("must go in: Three of a kind");
        assertThat(answer("Ann", "/score large")).contains("scored 40").containsPattern("Ann +310");
        assertThat(answer("Ann", "/undo"))
                .containsPattern("Ann +170")
                .contains("joker", "[Full house 25]")
                .doesNotContain("Strike");
        chat.restart();
        assertThat(Chat.shown(chat.tap("Ann", "Sheet")))
                .containsPattern("YATZY \\+ +100")
                .doesNotContain("Pair");
    }

    @Test
    void afterAStruckYatzyAJokerEarnsNothingExtra() {
        chat.say("Ann", "/new american");
        assertThat(turn("house", 2, 2, 2, 2, 2)).contains("struck out Full house");
        turn("yatzy", 1, 2, 2, 3, 5);
        turn("twos", 1, 2, 2, 3, 5);
        assertThat(turn("small", 2, 2, 2, 2, 2)).contains("scored 30").doesNotContain("Bonus");
    }

    @Test
    void itsRecordsAreItsOwn() {
        chat.say("Ann", "/new american");
        YatzyRules.AMERICAN.boxes().forEach(box -> turn(Words.key(box), 1, 2, 3, 4, 5));
        assertThat(answer("Ann", "/top american high")).containsPattern("Ann +100");
        assertThat(answer("Ann", "/top yatzy high")).doesNotContain("Ann");
    }

    @Test
    void aTypedPositionGoesByTheRulesOfOnesOwnGame() {
        assertThat(answer("Ann", "/hint american open=twos,fives,threekind,fourkind,house upper=41 hand=55555"))
                .contains("Score Fives for 25", "227.4");
        assertThat(answer("Ann", "/hint american open=pair")).contains("no box for Pair");
        chat.say("Ann", "/new american");
        assertThat(answer("Ann", "/hint hand=23456")).contains("Large straight for 40");
    }
}
