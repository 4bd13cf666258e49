package pipsandpins.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import pipsandpins.ChatTest;

public class DatabaseTest extends ChatTest {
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
                            store.handle()
                                    .execute(
                                            name.equals("bad")
                                                    ? "INSERT INTO nowhere VALUES (1)"
                                                    : "DELETE FROM inbox");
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
        Saved<Sitting> read =
                chat.database().read(store -> store.tables().on(chat.server())).get(0);
        chat.say("Bo", "/join");
        assertThatThrownBy(() ->
                        chat.database().write(store -> store.tables().save(read.next(read.game()), Optional.empty())))
                .isInstanceOf(Conflict.class);
        assertThatThrownBy(() -> chat.database().write(store -> store.tables().save(read, Optional.empty())))
                .isInstanceOf(Conflict.class);
        assertThat(chat.database().<Integer>read(store -> store.tables().running()))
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
}
