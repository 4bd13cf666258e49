package pipsandpins.sheet.bot;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import pipsandpins.bowling.bot.records.BowlingBook;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Change;
import pipsandpins.store.ChannelGame;
import pipsandpins.store.Json;
import pipsandpins.store.RecordForm;
import pipsandpins.store.Saved;
import pipsandpins.store.StoredForm;

/**
 * An import that can still be undone. Its games are stored under its id.
 *
 * @param number how many imports the server had completed with it
 * @param replaced the older totals and corrected games that it took away
 */
record DoneImport(String id, long touched, int number, List<BowlingBook.Row> replaced) implements ChannelGame {

    static final StoredForm<DoneImport> FORM = new RecordForm<>(
            "import", DoneImport.class, new Json(json -> json.withConfigOverride(LocalDate.class, Json::mayBeNull)));

    private static final int KEPT = 20;
    private static final Duration UNDOABLE = Duration.ofDays(1);

    @Override
    public boolean running() {
        return false;
    }

    Change saving(Call call) {
        return Change.to(FORM::in, all -> {
            all.save(new Saved<>(call.channel(), 1, this), Optional.empty());
            all.keepFinished(call.channel(), KEPT);
        });
    }

    static Saved<DoneImport> find(Call call, String id) {
        return call.read(FORM::in, all -> all.withId(call.server(), id))
                .filter(saved -> call.now().toEpochMilli() - saved.game().touched <= UNDOABLE.toMillis())
                .orElseThrow(() -> new Refusal("import.undo-gone"));
    }

    /**
     * Removes the import's games and restores those that it replaced. If it replaced any, a later import makes this
     * refuse.
     */
    static Change undoing(Call call, Saved<DoneImport> saved) {
        DoneImport done = saved.game();
        if (!done.replaced.isEmpty()
                && call.read(Imports.PART, imports -> imports.completed(call.server())) != done.number) {
            throw new Refusal("import.undo-overtaken");
        }
        return deleting(List.of(saved)).and(Change.to(BowlingBook.PART, book -> {
            book.remove(call.server(), done.id);
            book.restore(call.server(), done.replaced);
        }));
    }

    /** An Undo must not bring back the games of someone who has been erased since. */
    static Change forgetting(Call call, String player) {
        return deleting(call.read(FORM::in, all -> all.mentioning(call.server().platform(), player)));
    }

    /**
     * Drops the Undo of imports that replaced this guest's games, so that it cannot restore them after an erasure or a
     * link.
     */
    static Change handingOver(Call call, String guest) {
        return deleting(call.read(FORM::in, all -> all.on(call.server())).stream()
                .filter(saved -> saved.game().replaced.stream()
                        .anyMatch(row -> row.bowled().player().equals(guest)))
                .toList());
    }

    private static Change deleting(List<Saved<DoneImport>> imports) {
        return Change.all(imports.stream()
                .map(saved -> Change.to(FORM::in, all -> all.delete(saved)))
                .toList());
    }
}
