package pipsandpins.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.bot.DiceGames;
import pipsandpins.chat.Input;
import pipsandpins.chat.Reply;
import pipsandpins.table.Pace;
import pipsandpins.table.TableControls;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.moves.TableForm;

public class DatabaseTest extends ChatTest {
    private static final StoredForm<ChannelTable> TABLES = new TableForm(DiceGames.ALL);

    private Map<String, String> settings() {
        return chat.database().visit(chat.server(), "").settings();
    }

    @Test
    @Timeout(60)
    void oneFailingWriteUndoesItselfAndNoOtherInItsGroup() {
        Database database = chat.database();
        ExecutorService threads = Executors.newCachedThreadPool();
        CompletableFuture<Void> holding = new CompletableFuture<>();
        CompletableFuture<Void> release = new CompletableFuture<>();
        threads.execute(() -> database.write(store -> {
            holding.complete(null);
            release.join();
        }));
        holding.join();
        List<CompletableFuture<Void>> group = Stream.of("a", "bad", "c")
                .map(name -> CompletableFuture.runAsync(
                        () -> database.write(store -> {
                            store.servers().set(chat.server(), name, "'; DROP TABLE settings; --");
                            store.sql()
                                    .update(name.equals("bad") ? "INSERT INTO nowhere VALUES (1)" : "DELETE FROM inbox")
                                    .execute();
                        }),
                        threads))
                .toList();
        while (database.queued() < 3) {
            Thread.onSpinWait();
        }
        release.complete(null);
        assertThatThrownBy(group.get(1)::join).hasCauseInstanceOf(StorageException.class);
        List.of(group.get(0), group.get(2)).forEach(CompletableFuture::join);
        threads.shutdown();
        assertThat(settings()).containsOnlyKeys("a", "c").containsValue("'; DROP TABLE settings; --");
    }

    @Test
    void aGameCannotBeSavedOverANewerOne() {
        chat.say("Ann", "/new");
        Saved<ChannelTable> read = chat.database()
                .read(store -> TABLES.in(store).on(chat.server()))
                .get(0);
        chat.say("Bo", "/join");
        assertThatThrownBy(() ->
                        chat.database().write(store -> TABLES.in(store).save(read.next(read.game()), Optional.empty())))
                .isInstanceOf(Conflict.class);
        assertThatThrownBy(() -> chat.database().write(store -> TABLES.in(store).save(read, Optional.empty())))
                .isInstanceOf(Conflict.class);
        assertThat(chat.database().<Integer>read(store -> store.games().running("table")))
                .isOne();
    }

    @Test
    void theInboxKeepsEventsInOrderAcrossARestart() {
        chat.bot().inbox("one").keep(List.of("c", "a", "b"));
        chat.bot().inbox("one").drop("a");
        chat.restart();
        assertThat(chat.bot().inbox("one").kept()).containsExactly("c", "b");
        assertThat(chat.bot().inbox("other").kept()).isEmpty();
        assertThat(chat.database().healthy()).isTrue();
    }

    @Test
    void aChannelHoldsSeveralGamesEachWithItsOwnBoardAndClock() {
        Reply first = chat.dice(5, 6).say("Ann", "/new pig");
        chat.say("Bo", "/join");
        Saved<ChannelTable> one = chat.database()
                .read(TABLES::in, games -> games.on(chat.server()))
                .get(0);
        ChannelTable other = new ChannelTable(
                "other",
                one.game().table().rename(0, "Twin"),
                "en",
                one.game().touched(),
                one.game().waitingSince(),
                false,
                TableControls.of(0, Pace.NORMAL));
        chat.database()
                .write(store -> TABLES.in(store)
                        .save(new Saved<>(one.channel(), 1, other), Optional.of(Instant.ofEpochMilli(1))));

        assertThat(chat.pass(Duration.ofMinutes(1)))
                .extracting(Reply::place)
                .hasSize(2)
                .doesNotHaveDuplicates();
        assertThat(Chat.shown(chat.tap("Ann", first, "Roll"))).contains("5 at stake");
        assertThat(Chat.shown(chat.send("Ann", new Input.Press("roll:other:1:0"))))
                .contains("6 at stake");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SUBSTR(state, 1, LENGTH(state) - 9)",
                "REPLACE(state, '\"touched\":', '\"moved\":')",
                "REPLACE(REPLACE(state, '\"turn\":0', '\"turn\":7'), 'TRADITIONAL', 'CANDLEPIN')",
                "REPLACE(REPLACE(state, '\"pig\"', '\"chess\"'), '\"closed\":false', '\"closed\":0')"
            })
    void aGameThatCannotBeReadIsSetAsideAndBlocksNothing(String damage) {
        chat.expect("Zelda: /new pig\nZelda: /lane").in("club", "elsewhere").expect("Zelda: /new pig\nZelda: /lane");
        Jdbi database = Jdbi.create(location.url());
        database.useHandle(handle -> handle.execute("UPDATE games SET state = " + damage));
        Supplier<List<String>> kinds = () -> database.withHandle(handle ->
                handle.select("SELECT kind FROM games").mapTo(String.class).list());

        chat.expect("""
        Admin: /reset
        > (private) No dice game is running here. /roll starts one.
        Bo: /new
        Bo: /lane
        """);
        assertThat(kinds.get()).contains("unreadable table", "unreadable lane").hasSize(6);
        chat.expect("Zelda: /forget\nZelda taps [Confirm]");
        assertThat(kinds.get()).containsExactlyInAnyOrder("table", "lane");
    }

    @Test
    @Timeout(60)
    void theWriterNeedsNoneOfTheReadersConnections() {
        CompletableFuture<Void> release = new CompletableFuture<>();
        Semaphore reading = new Semaphore(0);
        ExecutorService threads = Executors.newCachedThreadPool();
        IntStream.range(0, 8)
                .forEach(reader -> threads.execute(() -> chat.database().read(store -> {
                    reading.release();
                    return release.join();
                })));
        reading.acquireUninterruptibly(8);
        chat.database().write(store -> store.servers().set(chat.server(), "game", "pig"));
        release.complete(null);
        threads.shutdown();
        assertThat(settings()).containsKey("game");
    }

    @Test
    @Timeout(60)
    void aStuckWriterIsUnhealthyAndWhatWaitsBehindItIsWithdrawn() {
        CompletableFuture<Void> holding = new CompletableFuture<>();
        CompletableFuture<Void> release = new CompletableFuture<>();
        CompletableFuture<Void> stuck =
                CompletableFuture.runAsync(() -> chat.database().write(store -> {
                    holding.complete(null);
                    release.join();
                }));
        holding.join();
        assertThat(answer("Ann", "/bowl 187")).contains("not saved");
        assertThat(chat.database().healthy()).isFalse();
        release.complete(null);
        stuck.exceptionally(timedOut -> null).join();
        assertThat(answer("Ann", "/stats")).contains("no results");
        chat.say("Ann", "/new");
        assertThat(chat.database().healthy()).isTrue();
    }
}
