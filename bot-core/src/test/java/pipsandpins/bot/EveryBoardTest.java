package pipsandpins.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Button;
import pipsandpins.chat.Choice;
import pipsandpins.chat.Input;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Monitor;
import pipsandpins.text.Words;

/** Every listed game can be played to its end by its buttons alone, in every language. */
class EveryBoardTest extends ChatTest {
    static Stream<String[]> gamesAndLanguages() {
        return DiceGames.ALL.all().stream()
                .flatMap(game -> Words.LANGUAGES.stream().map(language -> new String[] {game.key(), language}));
    }

    @ParameterizedTest
    @MethodSource("gamesAndLanguages")
    void itsButtonsLeadToTheEnd(String game, String language) {
        Random random = new Random(1);
        chat.speaking(language).dice(random.ints(20_000, 1, 7).toArray()).say("Ann", "/new " + game);
        Reply board = chat.say("Ann", "/computer easy");
        for (int presses = 0; ((Reply.Board) board.place()).up().isPresent(); presses++) {
            assertThat(presses).isLessThan(2000);
            List<Button> moves = board.buttons().stream()
                    .flatMap(List::stream)
                    .filter(button -> !button.idle() && !button.data().matches("(computer|leave):.*"))
                    .toList();
            chat.clock.pass(Duration.ofSeconds(1));
            Reply reply = presses % 7 == 0
                    ? chat.say("Ann", "/hint")
                    : chat.send(
                            "Ann",
                            new Input.Press(
                                    moves.get(random.nextInt(moves.size())).data()));
            assertThat(chat.outcome()).isIn(Monitor.Outcome.OK, Monitor.Outcome.REFUSED);
            assertThat(reply.text())
                    .as("a board that could not be put together")
                    .isNotEqualTo(Words.in(language).text("engine.failed"));
            assertThat(reply.buttons().stream().flatMap(List::stream).map(Button::data))
                    .doesNotHaveDuplicates();
            assertThat(reply.toast()).hasSizeLessThanOrEqualTo(200);
            assertThat(reply.buttons())
                    .allMatch(row -> row.size() <= 4
                            || row.get(0).icon().isPresent()
                            || Choice.in(row).isPresent());
            board = reply.place() instanceof Reply.Board ? reply : board;
        }
        assertThat(Chat.shown(board)).contains("🏆");
        assertThat(Chat.shown(chat.tap("Ann", board, Words.in(language).plain("button.details"))))
                .startsWith("(private) 🔍");
        assertThat(answer("Ann", "/stats")).contains(Words.in(language).plain("game." + game));
        assertThat(chat.say("Ann", "/rules").text().toString())
                .startsWith(Words.in(language).plain("rules." + game));
    }
}
