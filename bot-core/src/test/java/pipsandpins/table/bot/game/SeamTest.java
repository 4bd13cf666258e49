package pipsandpins.table.bot.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.ChatTest;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.dice100.bot.Dice100Game;
import pipsandpins.engine.Catalog;
import pipsandpins.twos.Twos;

/** What happens when a game is put on the list, or taken off it. */
public class SeamTest extends ChatTest {
    @BeforeEach
    void listADuel() {
        chat.withGames(Dice100Game.DICE100, Dice100Game.PIG, new DuelGame());
    }

    @Test
    void eachGamesOwnRangeIsCheckedAndNamed() {
        chat.expect("""
        Ann: /new dice100 dice=15
        > (private) dice must be a whole number from 1 to 6, not “15”. Try /new dice100 dice=6
        Ann: /new dice=99
        > (private) dice must be a whole number from 1 to 6, not “99”. Try /new dice=6
        Ann: /new duel dice=99
        > (private) dice must be a whole number from 1 to 20, not “99”. Try /new duel dice=20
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
        MoveCommand<Twos> command = mock();
        when(command.declaration()).thenReturn(Declaration.of(name, Declaration.Access.PERSON));

        assertThatThrownBy(() -> chat.withGames(new DuelGame() {
                    @Override
                    public List<MoveCommand<Twos>> commands() {
                        return List.of(command);
                    }
                }))
                .hasMessageContainingAll("The command name", "belongs to both", "/" + name);
    }
}
