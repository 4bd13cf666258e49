package pipsandpins.sheet.bot;

import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import pipsandpins.bowling.bot.records.NewNames;
import pipsandpins.bowling.bot.records.Reports;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Change;
import pipsandpins.store.ChannelGame;
import pipsandpins.store.Json;
import pipsandpins.store.RecordForm;
import pipsandpins.store.Saved;
import pipsandpins.store.StoredForm;

/**
 * An import that can still be undone.
 *
 * @param shown the entries that it brought, the file's own first
 * @param hidden those that it replaced
 * @param league present if it changed the league
 */
record DoneImport(String id, long touched, List<String> shown, List<String> hidden, Optional<KeepsTeams.Stamps> league)
        implements ChannelGame {
    static final StoredForm<DoneImport> FORM =
            new RecordForm<>("import", DoneImport.class, new Json(UnaryOperator.identity()));

    static final Duration UNDOABLE = Duration.ofDays(1);

    private static final int KEPT = 20;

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

    static List<Saved<DoneImport>> undoable(Call call) {
        return call.read(FORM::in, all -> all.on(call.server())).stream()
                .filter(saved -> call.now().toEpochMilli() - saved.game().touched <= UNDOABLE.toMillis())
                .toList();
    }

    /** Hides what the import brought and shows what it replaced, in one write. Its rows are then left to be swept. */
    static void undo(Call call, String id, Optional<KeepsTeams> teams) {
        List<Saved<DoneImport>> undoable = undoable(call);
        Saved<DoneImport> saved = undoable.stream()
                .filter(each -> each.game().id.equals(id))
                .findFirst()
                .orElseThrow(() -> new Refusal("import.undo-gone"));
        DoneImport done = saved.game();
        Change league = done.league
                .map(stamps -> teams.filter(keeper -> keeper.stamp(call).equals(stamps.after()))
                        .orElseThrow(() -> new Refusal("import.undo-overtaken"))
                        .restamping(call.server(), new KeepsTeams.Stamps(stamps.after(), stamps.before())))
                .orElse(Change.NONE);
        Map<String, String> importOf = new HashMap<>();
        undoable.forEach(other -> other.game()
                .shown
                .forEach(entry -> importOf.put(entry, other.game().shown.get(0))));
        call.saveInPieces(
                NewNames.keepingUsed(call, done.shown.get(0), Set.copyOf(done.shown), importOf),
                Swap.NAMES_A_WRITE,
                Change::all);
        Set<String> bowlers = call.read(
                Reports.PART,
                reports -> Stream.concat(done.shown.stream(), done.hidden.stream())
                        .flatMap(entry -> reports.bowlersIn(call.server(), entry).stream())
                        .collect(toSet()));
        call.save(
                league,
                new Swap(call, done.hidden, done.shown, call.now()).saving(bowlers),
                Change.to(FORM::in, all -> all.delete(saved)));
    }
}
