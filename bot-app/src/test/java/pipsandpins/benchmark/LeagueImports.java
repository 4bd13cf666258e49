package pipsandpins.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.standin.BotProcess;
import pipsandpins.standin.FakeTelegram;
import pipsandpins.standin.StandIn;

/** Imports the largest league on Telegram, corrects it and takes both back, while other chats bowl ten times a second. */
final class LeagueImports {
    static final List<String> STEPS = List.of("import", "its Undo", "a file that corrects every line", "its Undo");

    private static final long CLUB = FakeTelegram.ADMIN;
    private static final long PAUSE_MILLIS = 100;

    /** In milliseconds. A step that fails, or takes over a minute, took no number. */
    record Step(double took, double neighboursLongestWait) {}

    private final FakeTelegram telegram;
    private long neighbour = 1000;

    private LeagueImports(FakeTelegram telegram) {
        this.telegram = telegram;
    }

    @SuppressWarnings("try") // The process only has to be running.
    static List<Step> play(Path home, List<String> java) throws IOException {
        try (FakeTelegram telegram = new FakeTelegram(Clock.systemUTC());
                BotProcess bot = new BotProcess(home, telegram.environment(), java)) {
            telegram.awaitThat(telegram::ready);
            LeagueImports club = new LeagueImports(telegram);
            IntStream.range(0, 20).forEach(warmUp -> club.bowlNextDoor());
            List<Step> steps = new ArrayList<>(List.of(club.beside(() -> club.enter(0)), club.beside(club::undo)));
            club.enter(0);
            steps.add(club.beside(() -> club.enter(1)));
            steps.add(Double.isNaN(steps.get(2).took) ? steps.get(2) : club.beside(club::undo));
            return steps;
        }
    }

    private Step beside(Runnable work) {
        long begun = System.nanoTime();
        CompletableFuture<Double> took = CompletableFuture.runAsync(work, task -> new Thread(task).start())
                .handle((done, failure) -> failure == null ? (System.nanoTime() - begun) / 1e6 : Double.NaN);
        double longest = 0;
        while (!took.isDone()) {
            longest = Math.max(longest, bowlNextDoor());
        }
        return new Step(took.join(), longest);
    }

    /** Each time in a new chat, so that no flood limit is part of the wait. */
    private double bowlNextDoor() {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PAUSE_MILLIS));
        long chat = neighbour++;
        long begun = System.nanoTime();
        telegram.say(chat, chat, "/bowl 187");
        telegram.awaitThat(() -> in(chat).findAny().isPresent());
        return (System.nanoTime() - begun) / 1e6;
    }

    /** From sending the file to the answer that it is entered. */
    private void enter(int pinsMore) {
        telegram.push(
                "message", telegram.withFile(telegram.message(CLUB, CLUB, "/import"), LargestLeague.file(pinsMore)));
        press("league sheets");
        telegram.await(() -> withButton("Undo"));
    }

    private void undo() {
        long undone = press("Undo");
        telegram.awaitThat(() -> in(CLUB).anyMatch(
                        message -> message.id() >= undone && message.text().contains("undone")));
    }

    private long press(String label) {
        StandIn.Message message = telegram.await(() -> withButton(label));
        telegram.press(CLUB, message, message.button(label));
        return message.id();
    }

    /** The club's latest message, if it has such a button. */
    private Optional<StandIn.Message> withButton(String label) {
        return in(CLUB).filter(message -> !message.buttons().isEmpty())
                .reduce((older, newer) -> newer)
                .filter(message -> message.has(label));
    }

    private Stream<StandIn.Message> in(long chat) {
        return telegram.messages().stream().filter(message -> message.channel().equals("" + chat));
    }
}
