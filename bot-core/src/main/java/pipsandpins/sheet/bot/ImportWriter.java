package pipsandpins.sheet.bot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.bot.records.BowlingBook;
import pipsandpins.bowling.bot.records.ImportedTotals;
import pipsandpins.chat.Server;
import pipsandpins.engine.Call;
import pipsandpins.sheet.Corrections;
import pipsandpins.sheet.OpenSheet;
import pipsandpins.store.Change;
import pipsandpins.store.Store;

/** Saves a confirmed sheet in pieces, which stay hidden until the last write shows them all. New names are saved just before it. */
final class ImportWriter {
    /** Small enough that other channels' moves slip in between two pieces without a noticeable wait. */
    private static final int ROWS_A_WRITE = 2500;

    /** Games are sorted by bowler in batches of this size, so that each write touches few pages of the index. */
    private static final int ROWS_SORTED = 25_000;

    private final Call call;
    private final String id;
    private int written;
    private List<Bowled> held = new ArrayList<>();
    private CompletableFuture<Void> saving = CompletableFuture.completedFuture(null);

    ImportWriter(Call call, String id) {
        this.call = call;
        this.id = id;
    }

    /** Merges again, since the book may have changed after the preview. The write that shows it all goes to {@code last}. */
    ImportPlan save(OpenSheet sheet, boolean correcting, Consumer<Change> last) {
        Server server = call.server();
        int importsBefore = call.read(Imports.PART, imports -> imports.completed(server));
        call.saveInPieces(Imports.PART, imports -> imports.clearSomeHidden(id));
        ImportedTotals totals = new ImportedTotals(call);
        ImportPlan plan;
        try {
            plan = new ImportPlan(call, sheet, game -> {
                totals.add(game);
                hold(game);
            });
            saveHeld();
        } finally {
            awaitSaved();
        }
        inPieces(
                List.copyOf(plan.bowlers.values()),
                bowlers -> Change.to(
                        Store::players, players -> bowlers.forEach(bowler -> players.introduce(server, bowler))));
        List<Corrections.Correction> corrections = correcting ? plan.corrections : List.of();
        List<Long> gone = Stream.concat(
                        plan.replaced.stream(), corrections.stream().map(Corrections.Correction::id))
                .toList();
        DoneImport done = new DoneImport(
                id,
                call.now().toEpochMilli(),
                importsBefore + 1,
                call.read(
                        BowlingBook.PART,
                        book -> gone.stream()
                                .flatMap(row -> book.withId(server, row).stream())
                                .toList()));
        List<String> uncounted = plan.gains.keySet().stream()
                .filter(player -> !totals.covers(player))
                .toList();
        last.accept(Change.all(List.of(
                Change.to(Imports.PART, imports -> imports.requireHidden(id, written)),
                Change.to(Imports.PART, imports -> imports.complete(server, id, importsBefore, uncounted)),
                totals.saving(),
                Change.to(BowlingBook.PART, book -> {
                    gone.forEach(book::remove);
                    corrections.forEach(made -> book.moveTo(made.id(), server, id, made.corrected()));
                }),
                done.saving(call),
                Change.to(
                        Store::players,
                        players -> plan.links.forEach((guest, member) -> players.link(server, guest, member))))));
        return plan;
    }

    private void hold(Bowled game) {
        written++;
        held.add(game);
        if (held.size() == ROWS_SORTED) {
            saveHeld();
        }
    }

    /** On a thread of its own, while the next games are read. The sort keeps each bowler's games in order. */
    private void saveHeld() {
        List<Bowled> sorted = held;
        held = new ArrayList<>();
        sorted.sort(Comparator.comparing(Bowled::player));
        awaitSaved();
        saving = CompletableFuture.runAsync(
                () -> inPieces(
                        sorted, games -> Change.to(BowlingBook.PART, book -> book.addHidden(call.server(), id, games))),
                task -> new Thread(task, "import").start());
    }

    private void awaitSaved() {
        try {
            saving.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException own ? own : e;
        }
    }

    private <T> void inPieces(List<T> all, Function<List<T>, Change> write) {
        for (int from = 0; from < all.size(); from += ROWS_A_WRITE) {
            List<T> piece = all.subList(from, Math.min(all.size(), from + ROWS_A_WRITE));
            call.savePiece(Change.to(Imports.PART, imports -> imports.requireWaiting(id))
                    .and(write.apply(piece)));
        }
    }
}
