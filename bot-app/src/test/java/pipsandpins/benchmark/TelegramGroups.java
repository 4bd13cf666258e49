package pipsandpins.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import pipsandpins.standin.BotProcess;
import pipsandpins.standin.FakeTelegram;
import pipsandpins.standin.StandIn.Message;

/** Four Telegram groups play side by side with the flood limits on. Whoever is to move taps every 1.2 s, for three minutes. */
final class TelegramGroups {
    private static final int PLAYERS = 4;
    private static final int TAPS = 150;
    private static final Duration A_TAP = Duration.ofMillis(1200);
    private static final Duration A_COMMAND = Duration.ofSeconds(15);

    private static final List<String> YATZY_TURN = List.of("roll", "die 0", "die 1", "roll", "die 2", "roll", "box");
    private static final List<String> SNYD_ROUND = Stream.concat(
                    Collections.nCopies(19, "bid").stream(), Stream.of("Lift"))
            .toList();

    /** How long each tap or command of one group waited to be shown, and how long it should at most. */
    record Waits(String what, Duration target, List<Duration> all) {
        int inTime() {
            return (int)
                    all.stream().filter(wait -> wait.compareTo(target) <= 0).count();
        }
    }

    /** With how many messages Telegram refused. */
    record Outcome(List<Waits> groups, int refused) {}

    private final FakeTelegram telegram;
    private final ExecutorService people;
    private final long group;
    private final List<Long> players;

    private TelegramGroups(FakeTelegram telegram, ExecutorService people, int number) {
        this.telegram = telegram;
        this.people = people;
        group = -number;
        players = LongStream.range(0, PLAYERS)
                .mapToObj(player -> 10L * number + player)
                .toList();
    }

    @SuppressWarnings("try") // The process only has to be running.
    static Outcome play(Path home, List<String> java) throws IOException {
        ExecutorService people = Executors.newCachedThreadPool();
        try (FakeTelegram telegram = new FakeTelegram(Clock.systemUTC());
                BotProcess bot = new BotProcess(home, telegram.environment(), java)) {
            telegram.awaitThat(telegram::ready);
            IntFunction<TelegramGroups> group = number -> new TelegramGroups(telegram, people, number);
            List<CompletableFuture<Waits>> games = Stream.<Supplier<Waits>>of(
                            () -> group.apply(1).inTurns("yatzy", YATZY_TURN),
                            () -> group.apply(2).inTurns("snyd dice=6", SNYD_ROUND),
                            group.apply(3)::allAtOnce,
                            group.apply(4)::commandsBesideAGame)
                    .map(game -> CompletableFuture.supplyAsync(game, people))
                    .toList();
            return new Outcome(
                    games.stream().map(CompletableFuture::join).toList(),
                    telegram.floods() + telegram.violations().size());
        } finally {
            people.shutdownNow();
        }
    }

    private Waits inTurns(String game, List<String> taps) {
        openBoards(game, "Own board");
        Message lobby = telegram.await(() -> toMove(players.subList(0, 1), false));
        telegram.press(players.get(0), lobby, lobby.button("Roll"));
        return new Waits(
                game + " in turns, on own boards",
                Duration.ofSeconds(1),
                tap(players, lobby, taps, taps.indexOf("roll") + 1));
    }

    private Waits allAtOnce() {
        openBoards("yatzy pace=together", "Play");
        List<CompletableFuture<List<Duration>>> sheets = players.stream()
                .map(player -> CompletableFuture.supplyAsync(() -> tap(List.of(player), null, YATZY_TURN, 0), people))
                .toList();
        return new Waits(
                "yatzy all at once",
                Duration.ofSeconds(1),
                sheets.stream().flatMap(sheet -> sheet.join().stream()).toList());
    }

    /** Nearly every throw of six dice ends the turn, so each wants an edit. The last command comes just after the last tap. */
    private Waits commandsBesideAGame() {
        Message board = open("dice=6 goal=250");
        var unused = people.submit(() -> IntStream.range(0, TAPS).forEach(tap -> {
            telegram.press(players.get(0), board, board.button("Roll"));
            pause(A_TAP);
        }));
        List<Duration> waits = new ArrayList<>();
        for (int command = 0; command <= A_TAP.multipliedBy(TAPS).dividedBy(A_COMMAND); command++) {
            String guest = "Guest" + (char) ('A' + command) + (char) ('a' + command) + (char) ('a' + command);
            waits.add(timed(A_COMMAND, () -> {
                telegram.say(group, players.get(1), "/bowl X 7/ 9- X -8 8/ -6 X X X81 for=" + guest);
                telegram.awaitMessage(guest);
            }));
        }
        return new Waits("`/bowl` beside a game on the group's board", Duration.ofSeconds(3), waits);
    }

    private Message open(String options) {
        telegram.say(group, players.get(0), "/new " + options);
        return telegram.await(() -> latest(group));
    }

    private void openBoards(String options, String button) {
        Message lobby = open(options);
        for (long player : players) {
            telegram.follow(player, telegram.press(player, lobby, lobby.button(button)));
            telegram.await(() -> latest(player));
        }
    }

    /** A tap counts as shown once its own board has changed, and whoever is next has their buttons. */
    private List<Duration> tap(List<Long> tappers, Message pressed, List<String> taps, int first) {
        List<Duration> waits = new ArrayList<>();
        Message before = pressed;
        for (int step = first; waits.size() < TAPS; ) {
            Message last = before;
            Message board = telegram.await(() -> next(tappers, last));
            if (over(board)) {
                break;
            }
            String data = button(board, taps.get(step % taps.size()));
            step += data.contains(":page:") ? 0 : 1;
            waits.add(timed(A_TAP, () -> {
                telegram.press(Long.parseLong(board.channel()), board, data);
                telegram.await(() -> next(tappers, board));
            }));
            before = board;
        }
        return waits;
    }

    private Optional<Message> next(List<Long> tappers, Message pressed) {
        return pressed != null && latest(Long.parseLong(pressed.channel())).equals(Optional.of(pressed))
                ? Optional.empty()
                : toMove(tappers, true);
    }

    private Optional<Message> toMove(List<Long> tappers, boolean begun) {
        return tappers.stream()
                .flatMap(player -> latest(player).stream())
                .filter(board -> over(board)
                        || board.has("Lift")
                        || (board.has("Roll") && !(begun && board.has("Roll to start"))))
                .findFirst();
    }

    private static boolean over(Message board) {
        return board.has("Again") || board.has("Result");
    }

    private Optional<Message> latest(long chat) {
        return telegram.messages().stream()
                .filter(message -> message.channel().equals("" + chat))
                .max(Comparator.comparingLong(Message::id));
    }

    private static String button(Message board, String tap) {
        Stream<String> all = board.raw().findValuesAsText("callback_data").stream();
        return switch (tap) {
            case "roll" -> board.button("Roll");
            case "Lift" -> board.button("Lift");
            case "bid" -> all.filter(data -> data.contains(":bid:")).findFirst().orElseGet(() -> board.button("Lift"));
            case "box" ->
                all.filter(data -> data.contains(":score:")).findFirst().orElseGet(() -> board.button("Strike"));
            default ->
                all.filter(data -> data.matches(".*:die:\\d+:" + tap.substring("die ".length())))
                        .findFirst()
                        .orElseThrow();
        };
    }

    /** How long the work took. It then waits out the rest of the period. */
    private static Duration timed(Duration period, Runnable work) {
        long begun = System.nanoTime();
        work.run();
        Duration took = Duration.ofNanos(System.nanoTime() - begun);
        pause(period.minus(took));
        return took;
    }

    private static void pause(Duration time) {
        try {
            Thread.sleep(Math.max(0, time.toMillis()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
