package pipsandpins.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyBoolean;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pipsandpins.Chat;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Input;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.Monitor.Outcome;
import pipsandpins.store.Conflict;
import pipsandpins.store.Servers;
import pipsandpins.store.StorageException;
import pipsandpins.text.Words;

class CommandEngineTest extends EngineWithMocks {
    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            quoteCharacter = '^',
            value = {
                "/new > {}",
                "/NEW@PipsBot   Pig  > {game=pig}",
                "/new pig 2 30 > {dice=2, game=pig, goal=30}",
                "/new twos 60 > {game=twos, goal=60}",
                "/new goal=30 pig > {game=pig, goal=30}",
                "/new GOAL = 10 dice:6 > {dice=6, goal=10}",
                "/score X 7/ = 20 for=Bo Berg > {for=Bo Berg, throws=X 7/ = 20}",
                "/bowl for=Bo Berg X 7/ > {for=Bo Berg, throws=X 7/}",
                "/bowl for=\"Lane 2\" 187 > {for=Lane 2, throws=187}",
                "/bowl for=Lane 2 throws=187 > {for=Lane 2, throws=187}",
                "/bowl 9 9 No-Tap > {format=notap, throws=9 9}",
                "/bowl 150 for Bo > {for=Bo, throws=150}",
                "/bowl X X = 0 > {throws=X X = 0}",
                "/bowl notap > {throws=notap}",
                "/bowl format=notap 9 9 > {format=notap, throws=9 9}",
                "/bowl \"X X\" Bo > {for=Bo, throws=X X}"
            })
    void optionsGoByOrderOrByName(String text, String options) {
        assertThat(say(text)).isEqualTo(options);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "/new dice=7 > dice must be a whole number from 1 to 6, not “7”. Try /new dice=2 goal=30",
                "/new 300 > dice must be a whole number from 1 to 6, not “300”. Try /new dice=2 goal=30",
                "/new chess > game cannot be “chess”. Choose from pig, twos. Try /new pig",
                "/new pig 2 30 more > /new has no use for “more”. Try /new pig",
                "/new dice=1 dice=2 > dice is given twice. Try /new pig",
                "/bowl > /bowl needs throws. Try /bowl X 7/ 9- X -8 8/ -6 X X X81",
                "/bwol > There is no /bwol. Did you mean /bowl?",
                "/bxxl > There is no /bxxl. Did you mean /bowl?",
                "/rease > There is no /rease. Did you mean /erase?",
                "/obwlx > There is no /obwlx. Did you mean /bowl?",
                "/bowling > There is no /bowling. Did you mean /bowl?",
                "/xyzzy > There is no /xyzzy. /help shows what I can do."
            })
    void aUsageErrorNamesItsCauseAndRunsNothing(String text, String reason) {
        assertThat(say(text)).isEqualTo(reason);
        verify(open, never()).run(any());
        verify(bowl, never()).run(any());
    }

    @Test
    void slashOptionsAreCheckedLikeTypedOnes() {
        assertThat(send(request(
                                HERE,
                                ANN,
                                new Input.Slash("new", Map.of("game", "PIG"), Input.Attached.NOTHING),
                                false))
                        .text())
                .hasToString("{game=pig}");
        assertThat(send(request(
                                HERE,
                                ANN,
                                new Input.Slash("bowl", Map.of("throws", "X".repeat(4001)), Input.Attached.NOTHING),
                                false))
                        .text()
                        .toString())
                .contains("4000 characters");
        clock.pass(Duration.ofMinutes(1));
        assertThat(say("/bowl " + "X".repeat(3994))).startsWith("{throws");
        assertThat(say("/bowl " + "X".repeat(3995))).contains("4000 characters");
    }

    @Test
    void anUnknownCommandThatMayBeAnotherBotsGetsSilence() {
        assertThat(send(request(HERE, ANN, new Input.Typed("/weather", false, Input.Attached.NOTHING), false)))
                .isEqualTo(Reply.SILENCE);
        verifyNoInteractions(database);
    }

    @Test
    void aPressGoesToItsCommand() {
        assertThat(press("new:abc:7")).isEqualTo("done");
        verify(open).press(any(), eq(new ButtonData("new", List.of("abc", "7"))));
        verify(monitor).handled(eq(Platform.DISCORD), eq("new"), eq(Outcome.OK), any());
        assertThat(press("nonsense")).startsWith("That button no longer");
        verifyNoInteractions(admin);
    }

    @Test
    void adminRightsAreCheckedOnCommandsAndOnTheirButtons() {
        assertThat(List.of(say("/erase"), press("erase:1"))).containsOnly("Only an admin can use /erase.");
        verify(erase, never()).press(any(), any());
        when(admin.getAsBoolean()).thenReturn(true);
        assertThat(press("erase:1")).isEqualTo("done");
    }

    @Test
    void anAnonymousSenderIsNoPlayer() {
        assertThat(send(request(HERE, null, typed("/new"), false)).text().toString())
                .contains("anonymously");
        assertThat(send(request(HERE, null, typed("/bowl X"), false)).text()).hasToString("{throws=X}");
    }

    @Test
    void aRefusalIsPrivateAndWritesNothing() {
        doThrow(new Refusal("table.no-game")).when(open).run(any());
        assertThat(send(request(HERE, ANN, typed("/new"), false)).place()).isEqualTo(Reply.Simply.PRIVATE);
        Stream.of("/new chess", "/erase", "/new", "/new").forEach(this::say);
        verify(database, never()).write(any());
    }

    @Test
    void aWriteSavesTheEventTheNameAndTheEffectTogether() {
        saving(open);
        assertThat(say("/new")).isEqualTo("done");
        verify(database, times(1)).write(any());
        verify(store.players()).save(HERE.server(), ANN);
        verify(store).games();
    }

    @Test
    void aRepeatedEventHasNoEffectWhetherItWouldNowBeAllowedOrRefused() {
        saving(open);
        when(open.repeated(any())).thenReturn(Reply.publicly(Text.plain("as before")));
        when(store.events().record(any(), any())).thenReturn(false);
        when(store.events().seen(any())).thenReturn(true);
        assertThat(List.of(say("/new"), say("/new chess"))).containsOnly("as before");
        verify(store, never()).games();
    }

    @Test
    void aFailedWriteSaysNotSaved() {
        saving(open);
        doThrow(new StorageException("disk full")).when(database).write(any());
        assertThat(say("/new")).contains("not saved");
        assertThat(say("/new chess")).contains("cannot be");
        verify(monitor).handled(any(), eq("new"), eq(Outcome.NOT_SAVED), any());
    }

    @Test
    void aBugGetsAnApologyWithoutItsMessage() {
        doThrow(new NoClassDefFoundError("secret")).when(open).run(any());
        assertThat(say("/new")).contains("went wrong").doesNotContain("secret");
        verify(monitor).handled(any(), eq("new"), eq(Outcome.FAILED), any());
    }

    @Test
    void aConflictIsRetriedButNotForEver() {
        when(open.press(any(), any()))
                .thenThrow(new Conflict())
                .thenReturn(DONE)
                .thenThrow(new Conflict());
        assertThat(press("new:1")).isEqualTo("done");
        assertThat(press("new:2")).contains("not saved");
        verify(open, times(7)).press(any(), any());
    }

    @Test
    void theSameButtonWithinHalfASecondIsADoubleTap() {
        press("new:1");
        clock.pass(Duration.ofMillis(499));
        assertThat(press("new:1")).contains("already counted");
        assertThat(send(request(HERE, new User("2", "Bo", ""), new Input.Press("new:1"), false)))
                .isEqualTo(DONE);
        clock.pass(Duration.ofMillis(1));
        assertThat(List.of(press("new:1"), press("new:2"))).containsOnly("done");
    }

    @Test
    void aTypedCommandBetweenTwoPressesMakesThemNoDoubleTap() {
        press("new:1");
        send(request(HERE, ANN, new Input.Typed("/new", true, Input.Attached.NOTHING), false));
        assertThat(press("new:1")).isEqualTo("done");
    }

    @Test
    void eachUserHasALimitAMinuteThatSparesABacklog() {
        assertThat(Stream.generate(() -> say("/new")).limit(4))
                .containsExactly("{}", "{}", "{}", "Slow down a little: the limit is 3 commands a minute.");
        assertThat(send(request(HERE, ANN, typed("/new"), true)).text()).hasToString("{}");
        assertThat(send(request(HERE, new User("2", "Bo", ""), typed("/new"), false))
                        .text())
                .hasToString("{}");
        clock.pass(Duration.ofSeconds(20));
        assertThat(say("/new")).isEqualTo("{}");
    }

    @Test
    @Timeout(60)
    void aSlowRequestHoldsUpItsOwnChannelOnlyAndTheQueueIsBounded() {
        CompletableFuture<Reply> slow = new CompletableFuture<>();
        doAnswer(call -> slow.join()).when(open).run(any());
        List<Reply> replies = new CopyOnWriteArrayList<>();
        var unused = engine.handle(request(HERE, ANN, typed("/new"), true), replies::add);
        CompletableFuture<Void> second = engine.handle(request(HERE, ANN, typed("/bowl X"), true), replies::add);
        assertThat(send(request(Chat.channel("club", "there"), ANN, typed("/bowl 7"), true))
                        .text())
                .hasToString("{throws=7}");
        ObjIntConsumer<Channel> fill = (channel, queued) -> {
            while (engine.queued() < queued) {
                var unusedToo = engine.handle(request(channel, ANN, typed("/new"), true), reply -> {});
            }
        };
        fill.accept(HERE, CommandEngine.MOST_WAITING_A_SERVER);
        assertThat(say("/bowl X")).contains("too much to do");
        Supplier<Text> elsewhere =
                () -> send(request(Chat.channel("another club", "here"), ANN, typed("/bowl 7"), true))
                        .text();
        assertThat(elsewhere.get()).hasToString("{throws=7}");
        for (int queued = 2000; queued <= CommandEngine.MOST_WAITING; queued += 1000) {
            fill.accept(Chat.channel("club " + queued, "here"), queued);
        }
        assertThat(elsewhere.get().toString()).contains("too much to do");
        assertThat(replies).isEmpty();
        slow.complete(DONE);
        second.join();
        assertThat(replies).extracting(reply -> reply.text().toString()).containsExactly("done", "{throws=X}");
    }

    @Test
    void buttonDataIsCheckedBeforeUse() {
        ButtonData data = ButtonData.parse(
                ButtonData.button("Label", "new", 3, 7, Outcome.OK).data());
        assertThat(List.of(data.number(0, 3, 6), data.number(1, 0, 7), data.choice(2, Outcome.class)))
                .containsExactly(3, 7, Outcome.OK);
        Stream.<Runnable>of(
                        () -> data.number(0, 4, 6),
                        () -> data.number(1, 0, 6),
                        () -> data.number(2),
                        () -> data.text(3),
                        () -> data.choice(0, Outcome.class))
                .forEach(misuse -> assertThatThrownBy(misuse::run).isInstanceOf(Refusal.class));
    }

    @Test
    void aServerInUseLongAfterItsRemovalIsBack() {
        saving(open);
        when(database.visit(any(), any()))
                .thenReturn(new Servers.Visit(
                        Map.of("language", "sv"), Optional.of(ANN), Optional.of(clock.instant()), false, false, ""));
        say("/new");
        verify(store.servers(), never()).seen(any(), anyBoolean());
        clock.pass(Duration.ofMinutes(6));
        say("/new");
        verify(store.servers()).seen(HERE.server(), false);
        assertThat(press("nonsense")).isEqualTo(Words.in("sv").plain("engine.unknown-button"));
    }

    @Test
    void aFloodGetsOneNoticeAMinute() {
        Supplier<Long> notices = () -> Stream.generate(() -> say("/xyzzy"))
                .limit(50)
                .filter(answer -> answer.startsWith("Slow down"))
                .count();
        assertThat(notices.get()).isOne();
        assertThat(send(request(HERE, ANN, typed("/new"), false)))
                .matches(reply ->
                        reply.place() == Reply.Simply.NOWHERE && reply.toast().startsWith("Slow down"));
        clock.pass(Duration.ofSeconds(59));
        assertThat(notices.get()).isZero();
        clock.pass(Duration.ofSeconds(1));
        assertThat(notices.get()).isOne();
    }

    @Test
    @Timeout(60)
    void aServersHeavyWorkTakesOneWorkerAndKeepsNobodyElseWaiting() {
        CompletableFuture<Reply> slow = new CompletableFuture<>();
        AtomicInteger running = new AtomicInteger();
        doAnswer(run -> {
                    Call call = run.getArgument(0);
                    call.needs(Weight.HEAVY);
                    return call.server().equals(HERE.server()) && running.incrementAndGet() > 0 ? slow.join() : DONE;
                })
                .when(open)
                .run(any());
        List<CompletableFuture<Void>> heavy = IntStream.range(0, 100)
                .mapToObj(channel -> engine.handle(
                        request(Chat.channel("club", "" + channel), ANN, typed("/new"), true), reply -> {}))
                .toList();

        assertThat(say("/bowl X")).isEqualTo("{throws=X}");
        assertThat(send(request(Chat.channel("another club", "here"), ANN, typed("/new"), true)))
                .isEqualTo(DONE);
        assertThat(running.get()).isLessThanOrEqualTo(1);
        slow.complete(DONE);
        heavy.forEach(CompletableFuture::join);
        assertThat(running).hasValue(100);
    }

    @Test
    void aCommandThatDeclaresItsWeightRunsOnceOnThoseWorkers() {
        List<String> threads = new CopyOnWriteArrayList<>();
        when(open.weight()).thenReturn(Weight.BULK);
        doAnswer(run -> {
                    threads.add(Thread.currentThread().getName());
                    return DONE;
                })
                .when(open)
                .run(any());

        assertThat(List.of(say("/new"), say("/new"), say("/new"))).containsOnly("done");
        assertThat(threads).containsExactly("bulk-worker", "bulk-worker", "bulk-worker");
    }
}
