package pipsandpins.benchmark;

import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import pipsandpins.standin.FakeDiscord;
import pipsandpins.standin.FakeDiscord.Where;
import pipsandpins.standin.FakeTelegram;
import pipsandpins.standin.StandIn;
import pipsandpins.standin.StandIn.Message;

/** One player in each of many servers, each pressing again as soon as they are answered. */
abstract class Crowd implements AutoCloseable {
    static final int SERVERS = 200;

    private final long[] pressedAt = new long[SERVERS + 1];
    private LongStream.Builder waits = LongStream.builder();
    private int refused;

    abstract StandIn standIn();

    /** Opens a game in every server and starts pressing. */
    abstract void begin();

    synchronized void pressed(int server) {
        pressedAt[server] = System.nanoTime();
    }

    synchronized void answered(int server, boolean counted) {
        if (counted) {
            waits.add(System.nanoTime() - pressedAt[server]);
        } else {
            refused++;
        }
    }

    /** The waits, in nanoseconds and in rising order, of the moves answered since the last call. */
    synchronized long[] takeWaits() {
        if (refused > 0) {
            throw new IllegalStateException(refused + " presses were refused, so this would not measure moves");
        }
        long[] taken = waits.build().sorted().toArray();
        waits = LongStream.builder();
        return taken;
    }

    @Override
    public void close() {
        standIn().close();
    }

    /** Plays whole games of Dice100, one after another: a throw, then hold. */
    static final class OnDiscord extends Crowd {
        private final FakeDiscord discord = new FakeDiscord(
                LongStream.rangeClosed(1, SERVERS).map(server -> server * 10).toArray());

        @Override
        StandIn standIn() {
            return discord;
        }

        @Override
        void begin() {
            discord.listen(call -> discord.takeAnswer(call).ifPresent(this::play));
            for (int server = 1; server <= SERVERS; server++) {
                pressed(server);
                discord.slash(Where.general(server * 10L), server, "Player", "new");
            }
        }

        private void play(Message board) {
            int server = Integer.parseInt(board.channel()) / 10;
            answered(server, !board.hidden());
            if (!board.hidden()) {
                pressed(server);
                discord.press(
                        Where.general(server * 10L),
                        server,
                        "Player",
                        board,
                        board.button(board.has("Again") ? "Again" : board.has("Hold ") ? "Hold" : "Roll"));
            }
        }
    }

    /** Goes by the toasts. A new game would wait for its paced board, so the game is a long one and nobody holds. */
    static final class OnTelegram extends Crowd {
        private final FakeTelegram telegram = new FakeTelegram(Clock.systemUTC());
        private final Map<String, Message> boards = new HashMap<>();
        private int presses;

        @Override
        StandIn standIn() {
            return telegram;
        }

        @Override
        void begin() {
            IntStream.rangeClosed(1, SERVERS).forEach(server -> telegram.say(-server, server, "/new dice=6 goal=250"));
            telegram.awaitThat(() -> telegram.messages().size() == SERVERS);
            telegram.listen(call -> {
                if (call.body().has("callback_query_id")) {
                    hear(call.body().get("callback_query_id").asText());
                }
            });
            telegram.messages().forEach(this::press);
        }

        private void hear(String query) {
            synchronized (telegram) {
                Message board = boards.remove(query);
                String toast = telegram.awaitToast(query);
                answered(server(board), toast.contains("\u20e3"));
                if (!toast.contains("🏆")) {
                    press(board);
                }
            }
        }

        /** The move number changes with each press, or it would be a double tap. */
        private void press(Message board) {
            synchronized (telegram) {
                pressed(server(board));
                boards.put(
                        telegram.press(
                                server(board), board, board.button("Roll").replace(":1:", ":" + ++presses + ":")),
                        board);
            }
        }

        private static int server(Message board) {
            return -Integer.parseInt(board.channel());
        }
    }
}
