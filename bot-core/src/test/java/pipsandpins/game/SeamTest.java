package pipsandpins.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.dice100.bot.Dice100Game;
import pipsandpins.engine.Catalog;

/** What a game that is not like Pig can ask of the table. */
public class SeamTest extends ChatTest {
    @BeforeEach
    void listADuel() {
        chat.withGames(Dice100Game.DICE100, Dice100Game.PIG, new DuelGame());
    }

    private void playADuel(int... faces) {
        chat.dice(faces).expect("Ann: /new duel\nBo: /join\nBo: /roll\nAnn: /roll\nBo: /hold\nAnn: /hold");
    }

    @Test
    void seatsMoveInAnyOrderAndEachSeesOnlyTheirOwnHand() {
        chat.dice(6, 5, 2, 1).expect("Ann: /new duel\nBo: /join");

        Reply bos = chat.tap("Bo", "Roll");
        chat.restart();
        Reply anns = chat.tap("Ann", "Roll");

        assertThat(bos.toast()).contains("Your hand: 6 5");
        assertThat(anns.toast()).contains("Your hand: 2 1").doesNotContain("6 5");
        assertThat(Chat.shown(anns)).contains("Hands are hidden.").doesNotContain("Your hand");
        chat.expect("Bo: /hold\nAnn: /hold\n> 🏆 Bo wins with 11!");
    }

    @Test
    void aHintKnowsItsAskerOnlyWhereNobodyElseSeesIt() {
        chat.expect("Ann: /new duel\nBo: /join\nBo: /hint\n> (private) Looking: Optional[1]");
        chat.lacking(Request.Ability.WHISPER, "").expect("Bo: /hint\n> (private) Looking: Optional.empty");
    }

    @Test
    void aGameRefusesForAReasonOfItsOwn() {
        chat.expect("Ann: /new duel\nAnn: /roll\nAnn: /roll\nAnn: /roll\n> (private) Two throws are all you get.");
    }

    @Test
    void eachGamesOwnRangeIsCheckedAndNamed() {
        chat.expect("""
        Ann: /new dice100 dice=15
        > (private) dice must be a whole number from 1 to 6, not “15”. Try /new dice=2 goal=30
        Ann: /new dice=99
        > (private) dice must be a whole number from 1 to 6, not “99”. Try /new dice=2 goal=30
        Ann: /new duel dice=99
        > (private) dice must be a whole number from 1 to 20, not “99”. Try /new dice=2 goal=30
        Ann: /new pig dice=15
        > (private) Pig is always played with 1 die. Leave out dice.
        Ann: /new pig 15
        > Roll one die for more or hold: a 1 wipes your turn. First to 15.
        Bo: /new duel dice=15
        """);
        assertThat(((Catalog) chat.bot().menu())
                        .find("new")
                        .orElseThrow()
                        .declaration()
                        .options()
                        .get(1))
                .returns(20, Option::max);
    }

    @Test
    void aGameRanksByAMeasureOfItsOwn() {
        playADuel(6, 6, 6, 1);
        chat.clock.pass(Duration.ofDays(1));
        assertThat(answer("Cy", "/top duel sixes")).containsPattern("1 Bo +2 +1\n2 Ann +1 +1");
        playADuel(2, 2, 6, 6);

        assertThat(answer("Cy", "/top sixes")).contains("sixes thrown").containsPattern("1 Ann +3 +2\n2 Bo +2 +2");
        assertThat(answer("Cy", "/top duel sixes today")).containsPattern("1 Ann +2 +1\n2 Bo +0 +1");
        chat.expect("Ann: /forget\nAnn taps [Confirm]");
        assertThat(answer("Cy", "/top sixes")).containsPattern("1 Bo +2 +2\n\\[");
    }

    @Test
    void theRestWorksOnceAGameIsTakenOffTheList() {
        chat.dice(6, 1, 6, 6)
                .expect(
                        "Ann: /new pig goal=10\nBo: /join\nAnn: /roll\nAnn: /roll\nBo: /roll\nBo: /roll\nAdmin: /settings game pig\nAnn: /roll");

        chat.withGames(Dice100Game.DICE100);

        assertThat(answer("Ann", "/recap")).contains("Champion: Bo").doesNotContain("Pig");
        assertThat(answer("Ann", "/verify")).startsWith("(private) No game");
        assertThat(answer("Ann", "/new")).contains("Dice100");
    }

    @Test
    void startUpRefusesAGameThatClashesWithAnother() {
        assertThatThrownBy(() -> chat.withGames(new DuelGame(), new DuelGame()))
                .hasMessageContaining("“duel” belongs to both");
        assertThatThrownBy(() -> chat.withGames(Dice100Game.DICE100, new DuelGame() {
                    @Override
                    public List<String> synonyms() {
                        return List.of("dice");
                    }
                }))
                .hasMessageContaining("“dice” belongs to both dice100 and duel");
        assertThatThrownBy(() -> chat.withGames(Dice100Game.PIG, new DuelGame() {
                    @Override
                    public List<String> synonyms() {
                        return List.of("gris");
                    }
                }))
                .hasMessageContaining("“gris” belongs to both pig and duel");
        assertThatThrownBy(() -> chat.withGames(Dice100Game.PIG, new DuelGame() {
                    @Override
                    public List<Option> options() {
                        return List.of(Option.text("goal"));
                    }
                }))
                .hasMessageContaining("“goal” of different types");
    }

    /** A name, an alias, a translation, one without its accent, and the start of the engine's own buttons. */
    @ParameterizedTest
    @ValueSource(strings = {"bowl", "top", "kasta", "hjalp", "answer"})
    void startUpRefusesAGamesCommandWhoseNameIsTaken(String name) {
        MoveCommand<Duel, Duel.Action> command = mock();
        when(command.declaration()).thenReturn(Declaration.of(name, Declaration.Access.PERSON));

        assertThatThrownBy(() -> chat.withGames(new DuelGame() {
                    @Override
                    public List<MoveCommand<Duel, Duel.Action>> commands() {
                        return List.of(command);
                    }
                }))
                .hasMessageContainingAll("The command name", "belongs to both", "/" + name);
    }

    @Test
    void typedPositionsReachAGameWithItsOwnMoves() {
        chat.expect("""
        Ann: /new duel
        Ann: /roll
        Ann: /roll 1 3
        > (private) There is no such die. Count them from the left, starting at 1.
        Ann: /roll 2
        Ann: /roll 1 2
        > (private) Two throws are all you get.
        """);
    }
}
