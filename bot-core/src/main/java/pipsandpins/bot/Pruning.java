package pipsandpins.bot;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import pipsandpins.store.Database;
import pipsandpins.store.Games;
import pipsandpins.store.Store;

/** Deletes what is no longer needed, a little at a time so that moves do not wait. docs/privacy.md states these times. */
public final class Pruning {
    /** Twice as long as Telegram may deliver an update again. */
    private static final Duration EVENTS = Duration.ofDays(2);

    private static final Duration IMPORTS = Duration.ofHours(1);
    private static final Duration GAMES = Duration.ofDays(30);
    private static final Duration REMOVED_SERVERS = Duration.ofDays(30);
    private static final int PIECE = 500;

    private Pruning() {}

    public static void run(Database database, Instant now) {
        inPieces(
                database,
                store -> store.events().olderThan(now.minus(EVENTS), PIECE),
                (store, id) -> store.events().forget(id));
        inPieces(
                database,
                store -> store.imports().olderThan(now.minus(IMPORTS)),
                (store, id) -> store.imports().discard(id));
        for (Function<Store, Games<?>> kind : List.<Function<Store, Games<?>>>of(Store::tables, Store::lanes)) {
            inPieces(
                    database,
                    store -> kind.apply(store).untouchedSince(now.minus(GAMES), PIECE),
                    (store, channel) -> kind.apply(store).deleteIfUntouchedSince(channel, now.minus(GAMES)));
        }
        inPieces(
                database,
                store -> store.servers().removedBefore(now.minus(REMOVED_SERVERS)).stream()
                        .limit(1)
                        .toList(),
                (store, server) -> store.servers().erase(server));
    }

    private static <T> void inPieces(Database database, Function<Store, List<T>> find, BiConsumer<Store, T> delete) {
        while (!Thread.currentThread().isInterrupted()) {
            List<T> piece = database.read(find);
            if (piece.isEmpty()) {
                return;
            }
            database.write(store -> piece.forEach(item -> delete.accept(store, item)));
        }
    }
}
