package pipsandpins.table.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Server;
import pipsandpins.dice100.bot.Dice100Game;
import pipsandpins.table.History;
import pipsandpins.table.bot.game.GameList;
import pipsandpins.table.bot.moves.TableForm;

/** The older part of a long game's history is stored apart from the rest. */
public class LongGameTest extends ChatTest {
    private static final int TURNS = 40;

    @BeforeEach
    void playFortyTurns() {
        chat.say("Ann", "/new pig 250");
        for (int turn = 0; turn < TURNS; turn++) {
            chat.dice(2 + turn % 5).expect("Ann: /roll\nAnn: /hold");
        }
    }

    private History history(Server server) {
        return chat.database()
                .read(new TableForm(new GameList(List.of(Dice100Game.PIG)))::in, games -> games.on(server))
                .get(0)
                .game()
                .table()
                .history();
    }

    private int settledRows() {
        return Jdbi.create(location.url())
                .withHandle(handle -> handle.select("SELECT COUNT(*) FROM settled")
                        .mapTo(int.class)
                        .one());
    }

    @Test
    void everyTurnComesBackInOrderAfterARestart() {
        chat.restart();

        assertThat(settledRows()).isOne();
        assertThat(history(chat.server()).race())
                .extracting(History.Stride::points)
                .isEqualTo(
                        IntStream.range(0, TURNS).mapToObj(turn -> 2 + turn % 5).toList());
        assertThat(history(chat.server()).decisions()).hasSize(TURNS);
    }

    @Test
    void itMovesWithItsServer() {
        History before = history(chat.server());
        Server next = Chat.channel("supergroup", "").server();

        chat.bot().moved(chat.server(), next).join();

        assertThat(history(next)).isEqualTo(before);
    }

    @Test
    void itIsPrunedWithItsGame() {
        chat.clock.pass(Duration.ofDays(31));

        chat.bot().prune();

        assertThat(settledRows()).isZero();
    }
}
