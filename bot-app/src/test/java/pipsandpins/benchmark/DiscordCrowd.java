package pipsandpins.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Server;
import pipsandpins.standin.FakeDiscord;
import pipsandpins.standin.FakeDiscord.Where;
import pipsandpins.standin.StandIn;
import pipsandpins.standin.StandIn.Message;

/** Plays whole games of Dice100, one after another: a throw and then hold. */
final class DiscordCrowd extends Crowd {
    private final FakeDiscord discord;

    private final AtomicInteger games = new AtomicInteger();
    private final AtomicInteger pictures = new AtomicInteger();

    DiscordCrowd() {
        this(0);
    }

    DiscordCrowd(int idleServers) {
        discord = new FakeDiscord(LongStream.rangeClosed(1, SERVERS + (long) idleServers)
                .map(server -> server * 10)
                .toArray());
    }

    @Override
    StandIn standIn() {
        return discord;
    }

    @Override
    Channel idleChannel(int number) {
        Where where = Where.general((SERVERS + 1L + number) * 10);
        return new Channel(new Server(Platform.DISCORD, "" + where.guild()), "" + where.channel());
    }

    @Override
    void begin() {
        discord.listen(call -> {
            notePost(call);
            discord.takeAnswer(call, board -> board.has("Again") && board.file().isEmpty())
                    .ifPresent(board -> {
                        if (!board.file().isEmpty()) {
                            pictures.incrementAndGet();
                        }
                        if (call.route().endsWith("/callback") || board.file().isEmpty()) {
                            play(board);
                        }
                    });
        });
        IntStream.rangeClosed(1, SERVERS).forEach(server -> type(server, "new"));
    }

    @Override
    JsonNode typicalAnswer() {
        return medianSample();
    }

    /** Of the games that have ended. */
    double percentWithAPicture() {
        return 100.0 * pictures.get() / games.get();
    }

    private void play(Message board) {
        int server = Integer.parseInt(board.channel()) / 10;
        answered(server, !board.hidden());
        sample(board.raw());
        if (board.has("Again")) {
            games.incrementAndGet();
        }
        if (!board.hidden()) {
            next(() -> press(server, board));
        }
    }

    private void press(int server, Message board) {
        pressed(server);
        discord.press(
                Where.general(server * 10L),
                server,
                "Player",
                board,
                board.button(board.has("Again") ? "Again" : board.has("Hold ") ? "Hold" : "Roll"));
    }

    private void type(int server, String command) {
        pressed(server);
        discord.slash(Where.general(server * 10L), server, "Player", command);
    }
}
