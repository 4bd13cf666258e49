package pipsandpins.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import pipsandpins.standin.BotProcess;
import pipsandpins.standin.FakeTelegram;
import pipsandpins.standin.StandIn.Message;

/** Four people of one Telegram group play a whole Yatzy at once, with the flood limits on. Each taps every 1.2 s. */
final class YatzyGroup {
    private static final long GROUP = -1;
    private static final List<Long> PLAYERS = List.of(1L, 2L, 3L, 4L);
    private static final Duration A_MOVE = Duration.ofMillis(1200);

    /** Each turn's taps. */
    private static final List<String> TAPS = List.of("roll", "die 0", "die 1", "roll", "die 2", "roll", "box");

    /** How long each tap waited for its board, and how many messages Telegram refused. */
    record Outcome(List<Duration> waits, int refused) {
        double percentWithin(Duration time) {
            return 100.0
                    * waits.stream().filter(wait -> wait.compareTo(time) <= 0).count()
                    / waits.size();
        }
    }

    private final FakeTelegram telegram;

    private YatzyGroup(FakeTelegram telegram) {
        this.telegram = telegram;
    }

    @SuppressWarnings("try") // The process only has to be running.
    static Outcome play(Path home, List<String> java) throws IOException, InterruptedException, ExecutionException {
        ExecutorService people = Executors.newCachedThreadPool();
        try (FakeTelegram telegram = new FakeTelegram(Clock.systemUTC());
                BotProcess bot = new BotProcess(home, telegram.environment(), java)) {
            telegram.awaitThat(telegram::ready);
            telegram.say(GROUP, 1, "/new yatzy pace=together");
            Message board = telegram.awaitMessage("all at once");
            PLAYERS.forEach(player -> telegram.follow(player, telegram.press(player, board, board.button("Play"))));
            List<Duration> waits = new ArrayList<>();
            for (Future<List<Duration>> sheet : people.invokeAll(PLAYERS.stream()
                    .<Callable<List<Duration>>>map(player -> () -> new YatzyGroup(telegram).fillSheet(player))
                    .toList())) {
                waits.addAll(sheet.get());
            }
            telegram.awaitMessage("🏆");
            return new Outcome(waits, telegram.floods() + telegram.violations().size());
        } finally {
            people.shutdownNow();
        }
    }

    private List<Duration> fillSheet(long player) throws InterruptedException {
        List<Duration> waits = new ArrayList<>();
        Message board = next(player, null);
        for (int step = 0; board.has("Roll"); ) {
            String data = button(board, TAPS.get(step % TAPS.size()));
            step += data.contains(":page:") ? 0 : 1;
            long pressed = System.nanoTime();
            telegram.press(player, board, data);
            board = next(player, board);
            Duration wait = Duration.ofNanos(System.nanoTime() - pressed);
            waits.add(wait);
            Thread.sleep(Math.max(0, A_MOVE.minus(wait).toMillis()));
        }
        return waits;
    }

    private static String button(Message board, String tap) {
        Stream<String> all = board.raw().findValuesAsText("callback_data").stream();
        return switch (tap) {
            case "roll" -> board.button("Roll");
            case "box" ->
                all.filter(data -> data.contains(":score:")).findFirst().orElseGet(() -> board.button("Strike"));
            default ->
                all.filter(data -> data.matches(".*:die:\\d+:" + tap.substring("die ".length())))
                        .findFirst()
                        .orElseThrow();
        };
    }

    private Message next(long player, Message before) {
        return telegram.await(() -> telegram.messages().stream()
                .filter(message -> message.channel().equals("" + player) && !message.equals(before))
                .findFirst());
    }
}
