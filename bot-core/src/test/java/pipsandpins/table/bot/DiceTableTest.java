package pipsandpins.table.bot;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.bot.DiceGames;
import pipsandpins.chat.Reply;
import pipsandpins.dice.Secret;
import pipsandpins.store.GoldenJson;
import pipsandpins.table.bot.moves.TableForm;

public class DiceTableTest extends ChatTest {
    @Test
    void twoFriendsPlayToTheEndAndAgain() {
        chat.dice(4, 6, 2, 3, 6, 1, 5, 5, 6, 6, 3, 3).expect("""
        Ann: /new dice=2 goal=30
        > 🎲 Dice100 · who's in?
        > Roll for more or hold: any 1 wipes your turn. First to 30, with 2 dice.
        > In: Ann
        > [🎲 Roll to start] [Join] [Add computer] [Options] [🔔 Bell]
        Bo taps [Join]
        > Bo joined.
        Ann taps [Roll]
        > ▶ Ann ▱▱▱▱▱▱▱▱▱▱ 0 +10
        > 4 6
        > Ann has 10 at stake.
        > Ann, roll or hold?
        > [🎲 Roll] [✋ Hold 10] [Join] [More]
        Ann: /hold
        > 🎲 Dice100 · round 1
        >   Ann ▰▰▰▱▱▱▱▱▱▱ 10
        > ▶ Bo  ▱▱▱▱▱▱▱▱▱▱  0
        > @Bo, your turn.
        Bo: /ROLL@PipsBot
        Bo taps [Roll]
        > 6 💥1
        > 💥 Bo lost 5 to a 1.
        > @Ann, your turn.
        Ann taps [Roll]
        Ann taps [Roll]
        > Ann banked 22.
        > 🏆 Ann wins with 32!
        > [🔁 Play Again] [Details]
        Bo: /hold
        > (private) No dice game is running here. /roll starts one.
        Cy taps [Again]
        > In: Bo, Ann, Cy
        > @Bo throws first, once everyone is in.
        Ann taps [Options]
        > [🎲 Roll to start] [Join] [Add computer] [Less] [🔔 Bell] [Turn hints off] [A day a turn] [Rules] [Leave]
        Ann taps [Leave]
        > Ann left.
        Cy: /again
        > (private) This game is not over yet. /status shows it.
        """);
    }

    @Test
    void aDoubleTapRollsOnceAndTheStakeSurvivesARestart() {
        chat.dice(5, 6).expect("""
        Ann: /new pig
        Ann taps [Roll] twice
        > Ann has 5 at stake.
        > (private) That press is already counted.
        -- restart --
        Ann taps [Hold]
        > Ann banked 5.
        """);
    }

    @Test
    void aRepeatedEventChangesNothingAndShowsTheBoard() {
        chat.dice(5, 6).say("Ann", "/new pig");
        assertThat(chat.say("Ann", "/roll").toast()).isEqualTo("5️⃣\nAnn has 5 at stake.\nAnn, roll or hold?\nAnn 0");
        assertThat(Chat.shown(chat.again())).contains("Ann has 5 at stake.");
    }

    @Test
    void onlyTheRightPersonsPressOnTheCurrentGameCounts() {
        Reply first = chat.dice(6, 6).say("Ann", "/new pig goal=10");
        chat.expect("""
        Bo: /roll
        > Bo joined.
        Bo taps [Roll]
        > (private) Not your turn: Ann is up.
        Bo taps [Join]
        > (private) You already have a seat.
        Ann: /hold
        > (private) Roll first: a turn opens with a throw of all the dice.
        Ann: /roll
        Cy taps [Hold]
        > (private) You are not in this game. Press Join to take a seat.
        Ann: /hold
        Cy taps [Roll]
        > (private) Too late to join: someone is halfway to the goal.
        """);
        assertThat(Chat.shown(chat.tap("Bo", first, "Roll"))).contains("Bo has 6 at stake");
        chat.say("Admin", "/reset");
        assertThat(Chat.shown(chat.tap("Bo", first, "Roll"))).startsWith("(private) That game is over");
        chat.say("Bo", "/new");
        assertThat(Chat.shown(chat.tap("Bo", first, "Roll")))
                .startsWith("(private) That button is from an earlier game");
    }

    @Test
    void beforeAnyoneHasMovedOnlyTheHostResets() {
        chat.expect("""
        Admin: /settings turn off
        Ann: /new
        Ann: /new twos 80
        > 🎲 Twos & Fives · who's in?
        > 2s and 5s go out, and a throw without them scores. First to 80.
        Bo: /join
        Cy: /reset
        > (private) Only a player or an admin can abandon this game.
        Bo: /reset
        > (private) Only those who have had a turn can abandon the game. You can /leave.
        Ann: /reset
        > [Confirm] [Cancel]
        Cy taps [Confirm]
        > (private) Only a player or an admin can abandon this game.
        Ann taps [Confirm]
        > Ann called it off.
        > The game was abandoned.
        """);
    }

    @Test
    void theHostLeavingChangesNothingUntilOneIsLeft() {
        chat.dice(4, 4).expect("""
        Ann: /new pig
        Bo: /join
        Cy: /join
        Ann: /roll
        Ann: /leave
        > Ann left.
        > @Bo, your turn.
        Bo: /roll
        Bo: /leave
        > 🏆 Cy wins by forfeit.
        Cy: /stats
        > 🎲 Pig: 1 win in 1 game (100%) · 1 by forfeit
        """);
    }

    @Test
    void twosAndFivesShowsEveryThrowAndPlaysTheRoundOut() {
        chat.dice(2, 1, 3, 4, 6, 6, 5, 5, 5, 1, 3, 4, 6, 2, 2, 2, 5, 5, 5).expect("""
        Ann: /new twos goal=10
        > This game needs two. Press Join, or add a computer.
        Bo: /join
        Ann taps [Roll]
        > (2) 1 3 4 6 6
        > (5) (5) (5) 1 3
        > 4 6
        > Ann scored 10.
        > @Bo, your turn. It is the last round!
        > [🎲 Roll] [More]
                Bo: /hint
        > (private) 💡 Roll. There is nothing else to choose here.
        Bo taps [Roll]
        > 🎲 Twos & Fives · round 1
        > (2) (2) (2) (5) (5) (5)
        > 💥 Bo lost all six dice: no points.
        > 🏆 Ann wins with 10!
        Ann: /new twos dice=3
        > (private) Twos & Fives is always played with 6 dice. Leave out dice.
        """);
    }

    @Test
    void pickTakesTypedDiceOrOnePress() {
        chat.dice(4, 2, 6, 3, 5, 6, 6, 6, 5, 5, 2).expect("""
        Ann: /new pick
        Ann: /roll
        > Ann, tap up to 4 dice to roll again, or hold.
        Ann: /hint
        > (private) 💡 Roll the lowest 2. This is a good rule of thumb; I have no exact odds for Pick.
        Ann: /roll 1 2, 4
        > Ann has 49 at stake.
        > [6] [6] [6] [6] [5] [🎲 Roll the lowest 1] [🎲 Roll the lowest 2] (🎲 Roll picked) [✋ Hold 49] [Join] [More]
        Ann: /roll 1 2 3
        > (private) Tap at least one die, and fewer than you last threw. /roll 1 3 throws the first and third.
        Ann taps [lowest 2]
        Ann taps [lowest 1]
        > Ann banked 102.
        > 🏆 Ann reached 102 in 1 round!
        """);
    }

    @Test
    void aComputersTurnIsOneLineAndItsGamesAreKeptApart() {
        chat.dice(2, 6, 6, 6, 2, 6, 6, 6, 6).expect("""
        Ann: /new pig goal=25
        Ann taps [Add computer]
        Ann: /roll
        Ann: /hold
        > 🤖 Normal banked 20. (6 › 6 › 6 › 2)
        > Ann, your turn.
        -- 10 min pass --
        > (nothing)
        Ann: /roll
        Ann: /roll
        Ann: /roll
        Ann: /roll
        > 🏆 Ann wins with 26!
        Ann taps [Details]
        > Ann        3/4 +15.3
        Ann: /top pig
        > Nobody is on this board yet. Finish a game of /new pig to get on it.
        Ann: /top pig computer
        > 1 Ann    1     1 ‹
        """);
    }

    @Test
    void hintsNameTheBestMoveFirst() {
        chat.expect("""
        Ann: /hint 25 33 11
        > (private) 💡 Roll: 51.9% to win.
        Ann: /hint me=26 opponent=48 turn=26 dice=1
        > (private) 💡 Hold: 49.4% to win.
        Ann: /hint me=0
        > (private) 💡 Roll: 13.5 rounds to go, on average. A turn always opens with a throw.
        Ann: /hint me=90 turn=10
        > (private) That position is already won: someone has reached 100. Give lower totals or a higher goal.
        Ann: /new
        Bo: /join
        Ann: /hint
        > (private) 💡 Roll: 52.9% to win. A turn always opens with a throw.
        Cy: /join
        Ann: /hint
        > With three or more players these are estimates.
        """);
    }

    @Test
    void verifyRevealsTheDiceThatWereShownButNeverARunningGames() throws IOException {
        Reply board = chat.say("Ann", "/roll");
        assertThat(answer("Ann", "/roll 2d6+3")).containsPattern("^🎲 Ann rolled 2d6\\+3\n\\[\\d \\d]\\+3 = \\d+\n");
        assertThat(answer("Ann", "/verify")).startsWith("(private) No game has finished");
        chat.say("Ann", "/reset");
        chat.say("Ann", "/roll");
        JsonNode proof = new ObjectMapper().readTree(Chat.file(chat.say("Ann", "/verify"), "dice.json"));
        assertThat(new Secret(proof.get("secret").asText()).commitment())
                .isEqualTo(proof.get("commitment").asText());
        assertThat(proof.get("faces")).hasSize(5);
        assertThat(Chat.shown(board).replace("💥1", "1"))
                .contains(
                        proof.get("commitment").asText(),
                        "\n"
                                + proof.get("faces")
                                        .valueStream()
                                        .map(JsonNode::asText)
                                        .collect(joining(" ")));
    }

    @Test
    void anAbsurdFreeRollIsRefused() {
        assertThat(answer("Ann", "/roll 9999999d999999999")).startsWith("(private) A number can be at most 1000000");
    }

    @Test
    void namesakesAreNumberedAndChannelsAreSeparate() {
        chat.expect("""
        Ann: /new
        Ann#2: /join
        > In: Ann, Ann (2)
        ?: /join
        > (private) You are posting anonymously, so I cannot tell who you are. Press a button instead, or post as yourself.
        """);
        assertThat(Chat.shown(chat.in("club", "other").say("Ann", "/status"))).startsWith("(private) No dice game");
    }

    @Test
    void aPressNeverActsOnATableThatChangedBehindItsBack() {
        chat.dice(5, 6, 4).expect("""
      Ann: /new pig
      Bo: /join
      Ann taps [Roll]
      Bo: /forget
      Bo taps [Confirm]
      Ann taps [Hold]
      > ▶ Ann ▱▱▱▱▱▱▱▱▱▱ 5
      > Ann, your turn.
      Admin: /erase
      Admin taps [Confirm]
      Ann taps [Roll]
      > (private) That button is from an earlier game. /status shows the current one.
      """);
    }

    @Test
    void picksDiceAreTappedAndBelongToOneThrow() {
        chat.dice(4, 2, 6, 3, 5, 6, 6).say("Ann", "/new pick");
        Reply thrown = chat.say("Ann", "/roll");
        chat.expect("""
        Ann taps [Roll picked]
        > (private) Tap at least one die, and fewer than you last threw. /roll 1 3 throws the first and third.
        Ann taps [4]
        Ann taps [6]
        Ann taps [↻ 6]
        -- restart --
        """);
        Reply picked = chat.tap("Ann", thrown, "3");
        assertThat(picked.toast()).contains("↻4️⃣ 2️⃣ 6️⃣ ↻3️⃣ 5️⃣", "Picked to roll again: 4 3");
        assertThat(Chat.shown(picked)).contains("[↻ 4] [2] [6] [↻ 3] [5]");
        assertThat(Chat.shown(chat.tap("Ann", thrown, "Roll picked"))).contains("\n6 2 6 6 5\n", "[6] [2] [6] [6] [5]");
        assertThat(Chat.shown(chat.tap("Ann", thrown, "2")))
                .startsWith("(private) That button is from an earlier throw, so nothing changed.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"table-pig", "table-twos", "table-yatzy", "table-snyd", "table-together"})
    void storedFieldsKeepTheirNames(String name) throws IOException {
        GoldenJson.assertReadAndWrittenAsItIs(name, new TableForm(DiceGames.ALL));
    }

    @Test
    void anOptionThatTheGameLacksIsNamedWhateverItsValue() {
        chat.expect("""
                Ann: /new yatzy goal=5
                > (private) Yatzy has no goal. Leave it out.
                Ann: /new scandinavian
                > 🎲 Yatzy · who's in?
                """);
    }
}
