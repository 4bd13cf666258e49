package pipsandpins.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Server;
import pipsandpins.standin.FakeTelegram;
import pipsandpins.standin.StandIn;
import pipsandpins.standin.StandIn.Message;

/** Goes by the toasts. A new game would wait for its paced board, so the game is a long one and nobody holds. */
final class TelegramCrowd extends Crowd {
    /** Ends the emoji of a die's face. */
    private static final String KEYCAP = "\u20e3";

    private final FakeTelegram telegram = new FakeTelegram(Clock.systemUTC());
    private final Map<String, Message> boards = new HashMap<>();
    private int presses;

    @Override
    StandIn standIn() {
        return telegram;
    }

    @Override
    Channel idleChannel(int number) {
        return new Channel(new Server(Platform.TELEGRAM, "" + -(SERVERS + 1 + number)), "");
    }

    @Override
    void begin() {
        IntStream.rangeClosed(1, SERVERS).forEach(server -> telegram.say(-server, server, "/new dice=6 goal=250"));
        telegram.awaitThat(() -> telegram.messages().size() == SERVERS);
        telegram.listen(call -> {
            notePost(call);
            if (call.body().has("callback_query_id")) {
                hear(call.body().get("callback_query_id").asText());
            }
        });
        telegram.messages().forEach(this::press);
    }

    @Override
    JsonNode typicalAnswer() {
        ObjectNode board =
                median(telegram.messages().stream().map(Message::raw).toList()).deepCopy();
        return board.set("toast", medianSample());
    }

    private void hear(String query) {
        synchronized (telegram) {
            Message board = boards.remove(query);
            String toast = telegram.awaitToast(query);
            answered(server(board), toast.contains(KEYCAP));
            sample(TextNode.valueOf(toast));
            if (!toast.contains("🏆")) {
                next(() -> press(board));
            }
        }
    }

    /** The move number changes with each press, or it would be a double tap. */
    private void press(Message board) {
        synchronized (telegram) {
            pressed(server(board));
            boards.put(
                    telegram.press(server(board), board, board.button("Roll").replace(":1:", ":" + ++presses + ":")),
                    board);
        }
    }

    private static int server(Message board) {
        return -Integer.parseInt(board.channel());
    }
}
