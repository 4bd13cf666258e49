package pipsandpins.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Button;
import pipsandpins.chat.Choice;
import pipsandpins.chat.Input;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Monitor;
import pipsandpins.text.Ids;

class FindingTheWayTest extends ChatTest {
    @Test
    void everyButtonOfTheFirstScreenLeadsSomewhere() {
        Reply first = chat.say("Ann", "/start");
        assertThat(first.buttons())
                .as("what a phone shows side by side")
                .allMatch(row -> row.size() <= 3 || Choice.in(row).isPresent());
        for (Button button : first.buttons().stream().flatMap(List::stream).toList()) {
            chat.in(Ids.fresh(), "").send("Ann", new Input.Press(button.data()));
            assertThat(chat.outcome()).as(button.label()).isEqualTo(Monitor.Outcome.OK);
        }
        chat.expect("""
        Ann taps [Yatzy]
        > 🎲 Yatzy · who's in?
        Ann taps [Score bowling]
        > Ann is up, frame 1.
        """);
    }

    @Test
    void helpTakesAGameATopicOrACommandAndForgivesANearMiss() {
        chat.expect("""
        Ann: /help pig
        > (private) 🎲 Pig
        > [🎲 Pig]
        Ann: /help results
        > /stats · A player's results and statistics
        Ann: /help /hold
        > Bank your points and end your turn
        Ann: /help yatzi
        > (private) I have no help on “yatzi”. Did you mean /help yatzy?
        Ann: /new pigg
        > (private) game cannot be “pigg”. Did you mean pig?
        """);
    }

    @ParameterizedTest
    @CsvSource({
        "/kasta, Dice100 · round",
        "/kast, Dice100 · round",
        "/hjälp, Pick something to play",
        "/HJÆLP, Pick something to play",
        "/hjalp gris, Throw one die",
        "/new tvåor, Twos & Fives · who",
        "/ny gris mål=20, First to 20.",
        "/kastaa, Did you mean /kasta?"
    })
    void swedishAndDanishCanBeTypedInAnyServer(String typed, String answer) {
        assertThat(answer("Ann", typed)).contains(answer);
    }

    @Test
    void optionsCompleteFromWhatTheServerKnows() {
        chat.dice(1, 1, 2, 2, 2).expect("""
        Ann: /bowl 150 for=Aunt May
        Ann: /new yatzy
        Ann: /roll
        Ann: /score twos
        Ann: /roll
        """);
        assertThat(chat.suggestions("stats", "player", "a")).containsExactlyInAnyOrder("Ann", "Aunt May");
        assertThat(chat.suggestions("lane", "players", "Ann, may")).containsExactly("Ann, Aunt May");
        assertThat(chat.suggestions("settings", "value", "stockh", "name", "timezone"))
                .containsExactly("Europe/Stockholm");
        assertThat(chat.suggestions("score", "box", "two"))
                .singleElement()
                .asString()
                .startsWith("Two pairs");
        assertThat(chat.in("another club", "").suggestions("stats", "player", "may"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"all, true, true", "dice, true, false", "bowling, false, true"})
    void aServerShowsOnlyTheHalfThatItPlays(String shown, boolean dice, boolean bowling) {
        chat.dice(1, 6, 6).expect("""
    Ann: /new pig goal=10
    Bo: /join
    Ann: /roll
    Bo: /roll
    Bo: /roll
    Ann: /bowl 187
    Admin: /settings timezone UTC
    Admin: /settings show %s
    """.formatted(shown));
        assertThat(chat.say("Ann", "/start").buttons().stream().flatMap(List::stream))
                .hasSizeBetween(2, 6);
        for (String command : List.of("/start", "/help", "/top")) {
            String answer = answer("Ann", command);
            assertThat(answer.contains("Pig") || answer.contains("Dice100"))
                    .as(answer)
                    .isEqualTo(dice);
            assertThat(answer.toLowerCase(Locale.ROOT).contains("bowling"))
                    .as(answer)
                    .isEqualTo(bowling);
        }
        chat.expect("Ann: /bowl 200\nAnn: /new pig");
    }

    @Test
    void theHelpNamesSettingsInTheReadersLanguage() {
        assertThat(Chat.shown(chat.speaking("sv").say("Ann", "/help settings")))
                .contains("språk, tidszon")
                .doesNotContain("timezone");
    }

    @Test
    void aMisspeltGameIsSuggestedToo() {
        assertThat(answer("Ann", "/yatsy")).contains("Did you mean /yatzy");
    }
}
