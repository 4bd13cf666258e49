package pipsandpins.store;

import static java.util.stream.Collectors.toMap;

import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jdbi.v3.core.statement.Update;
import pipsandpins.chat.Server;

/**
 * What each player's results of one kind add up to, so that a leaderboard need not read them all.
 *
 * <p>A new result is added by the write that stores it. Any other change only marks the totals as outdated, and the next
 * reader counts them afresh, so the writer never reads a long history. Totals that cannot be read are counted
 * afresh too, so adding or renaming a field of {@code T} needs no migration. Changing what a field means does.
 */
public final class RunningTotals<T> {
    /** Stands for the player in totals that rest on everyone's results. */
    private static final String EVERYONE = "";

    private static final String SELECT = "SELECT player, state FROM totals WHERE server = :server AND kind = :kind";

    private static final Json JSON = new Json(UnaryOperator.identity());

    private final Sql sql;
    private final Server server;
    private final String kind;
    private final Class<T> type;

    /** Whether stored totals will do, and otherwise how to count a player's. */
    public record Recount<T>(Predicate<T> stillValid, Function<String, T> count) {
        public static <T> Recount<T> by(Function<String, T> count) {
            return new Recount<>(totals -> true, count);
        }
    }

    private record Row(String player, String state) {}

    /** {@code T} is a record of numbers, texts, lists and such records. */
    public RunningTotals(Sql sql, Server server, String kind, Class<T> type) {
        this.sql = sql;
        this.server = server;
        this.kind = kind;
        this.type = type;
    }

    /** By player. */
    public Map<String, T> all(Recount<T> recount) {
        return sql.query(server, SELECT).bind("kind", kind).mapTo(Row.class).list().stream()
                .collect(toMap(Row::player, row -> current(row, recount)));
    }

    public Optional<T> of(String player, Recount<T> recount) {
        return row(player).map(row -> current(row, recount));
    }

    /** The totals that rest on everyone's results, as last saved, if no erasure has outdated them since. */
    public Optional<T> ofEveryone() {
        return row(EVERYONE).flatMap(this::parse);
    }

    /**
     * The server-wide totals, brought up to date by {@code update} and saved. It is given the stored totals, or empty
     * if they must be counted afresh.
     */
    public T ofEveryone(Function<Optional<T>, T> update) {
        Optional<Row> row = row(EVERYONE);
        Optional<T> stored = row.flatMap(this::parse);
        T current = update.apply(stored);
        if (!stored.equals(Optional.of(current))) {
            sql.repair(Change.to(Store::sql, writer -> {
                RunningTotals<T> totals = new RunningTotals<>(writer, server, kind, type);
                // An erasure marks only an existing row as outdated, so a count made without a row may have missed one.
                // The first count therefore only creates the row.
                row.ifPresentOrElse(known -> totals.replace(known, current), () -> totals.outdate(EVERYONE));
            }));
        }
        return current;
    }

    static void outdateThoseOfEveryone(Sql sql, Server server) {
        sql.update(server, "UPDATE totals SET state = :mark WHERE server = :server AND player = :everyone")
                .bind("mark", newOutdatedMark())
                .bind("everyone", EVERYONE)
                .execute();
    }

    /** Deletes a guest's totals, and has the heir's of the same kinds counted afresh. */
    static void handOver(Sql sql, Server server, String guest, String heir) {
        for (String statement : List.of("""
                INSERT INTO totals (server, kind, player, state)
                SELECT server, kind, :heir, :mark FROM totals WHERE server = :server AND player = :guest
                ON CONFLICT (server, kind, player) DO UPDATE SET state = excluded.state""", "DELETE FROM totals WHERE server = :server AND player = :guest")) {
            sql.update(server, statement)
                    .bind("guest", guest)
                    .bind("heir", heir)
                    .bind("mark", newOutdatedMark())
                    .execute();
        }
    }

    /** Call it in the write that stores a result. If {@code addition} gives nothing, the player is marked for a recount. */
    public void add(String player, Function<T, Optional<T>> addition) {
        boolean added = row(player)
                .flatMap(row -> parse(row).flatMap(addition).map(next -> replace(row, next)))
                .orElse(false);
        if (!added) {
            outdate(player);
        }
    }

    /**
     * Stores totals that were worked out from {@code before}, which is empty for a new player. If the stored ones have
     * changed since, the player is marked for a recount instead.
     */
    public void advance(String player, Optional<T> before, T after) {
        Optional<Row> row = row(player);
        boolean unchanged = row.isPresent() == before.isPresent()
                && row.flatMap(this::parse).equals(before);
        store(player, unchanged ? JSON.write(after) : newOutdatedMark());
    }

    public void outdate(String player) {
        store(player, newOutdatedMark());
    }

    /** Quicker than one by one, where they are thousands. It adds no row for a player who has none. */
    public void outdateAll() {
        update("UPDATE totals SET state = :mark WHERE server = :server AND kind = :kind")
                .bind("mark", newOutdatedMark())
                .execute();
    }

    private void store(String player, String state) {
        update("""
            INSERT INTO totals (server, kind, player, state) VALUES (:server, :kind, :player, :state)
            ON CONFLICT (server, kind, player) DO UPDATE SET state = :state""").bind("player", player).bind("state", state).execute();
    }

    /** A random mark, so that {@link #replace} rejects a recount that began before the latest change. */
    static String newOutdatedMark() {
        return "outdated " + ThreadLocalRandom.current().nextLong();
    }

    private T current(Row row, Recount<T> recount) {
        return parse(row).filter(recount.stillValid()).orElseGet(() -> {
            T counted = recount.count().apply(row.player());
            sql.repair(Change.to(
                    Store::sql, writer -> new RunningTotals<>(writer, server, kind, type).replace(row, counted)));
            return counted;
        });
    }

    /** Does nothing if the row has changed since it was read. */
    private boolean replace(Row row, T next) {
        return update(
                                "UPDATE totals SET state = :next WHERE server = :server AND kind = :kind AND player = :player AND state = :state")
                        .bind("player", row.player())
                        .bind("state", row.state())
                        .bind("next", JSON.write(next))
                        .execute()
                > 0;
    }

    private Optional<Row> row(String player) {
        return sql.query(server, SELECT + " AND player = :player")
                .bind("kind", kind)
                .bind("player", player)
                .mapTo(Row.class)
                .findFirst();
    }

    /** Empty if they are marked as outdated, or were written with other fields. */
    private Optional<T> parse(Row row) {
        try {
            return row.state().startsWith("{") ? Optional.of(JSON.read(row.state(), type)) : Optional.empty();
        } catch (UncheckedIOException otherFields) {
            return Optional.empty();
        }
    }

    private Update update(String text) {
        return sql.update(server, text).bind("kind", kind);
    }
}
