package pipsandpins.sheet.bot;

import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.stream.Stream;
import pipsandpins.bowling.Report;
import pipsandpins.bowling.bot.records.ImportedTotals;
import pipsandpins.bowling.bot.records.NewNames;
import pipsandpins.bowling.bot.records.Reports;
import pipsandpins.chat.Server;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.sheet.OpenSheet;
import pipsandpins.store.Change;
import pipsandpins.store.Conflict;
import pipsandpins.store.Entries;
import pipsandpins.store.Store;
import pipsandpins.text.Ids;

/** Saves a confirmed file, with its league if it has one, in pieces that stay hidden until the last write shows them all. */
final class ImportWriter {
    /** Small enough that other channels' moves slip in between two pieces without a noticeable wait. */
    private static final int ROWS_A_WRITE = 1500;

    /** Reports are sorted by bowler in batches of this size, so that each write touches few pages of the index. */
    private static final int ROWS_SORTED = 25_000;

    /** Longer than any import takes. The rows of one that was interrupted are deleted after this. */
    private static final Duration WRITING = Duration.ofHours(1);

    /** New with each attempt, so that what an interrupted one has left never shows. */
    final String entry = Ids.fresh();

    private final Call call;
    private final UploadStep step;
    private final Optional<KeepsTeams> teams;
    private final Set<String> bowlers = new HashSet<>();
    private List<Report> held = new ArrayList<>();
    private CompletableFuture<Void> saving = CompletableFuture.completedFuture(null);

    ImportWriter(Call call, UploadStep step, Optional<KeepsTeams> teams) {
        this.call = call;
        this.step = step;
        this.teams = teams;
    }

    /** Merges again, since the book may have changed after the preview. */
    ImportPlan save(OpenSheet sheet, boolean correcting, Optional<KeepsTeams.Plan> league) {
        Server server = call.server();
        int importsBefore = call.read(Imports.PART, imports -> imports.completed(server));
        Set<Report> sentBefore = Set.copyOf(call.read(Reports.PART, this::sentLately));
        DoneImport done = new DoneImport(
                step.id(),
                call.now().toEpochMilli(),
                Stream.concat(Stream.of(entry), league.stream().flatMap(plan -> plan.arriving().stream()))
                        .toList(),
                league.map(KeepsTeams.Plan::leaving).orElse(List.of()),
                league.map(KeepsTeams.Plan::stamps));
        savePiece(Change.to(
                Entries.PART,
                entries -> entries.hide(server, done.shown(), call.now().plus(WRITING))));
        ImportedTotals totals = new ImportedTotals(call);
        ImportPlan plan = new ImportPlan(call, sheet, entry, (report, first) -> {
            if (first) {
                totals.add(report.bowled());
            } else {
                totals.leaveOut(report.bowled().player());
            }
            hold(report);
        });
        try {
            plan.merge(step.answers(correcting), league);
            saveHeld();
        } finally {
            awaitSaved();
        }
        league.stream().flatMap(own -> own.pieces().stream()).forEach(this::savePiece);
        saveNames(plan, league);
        Swap swap = new Swap(
                call,
                done.shown(),
                done.hidden(),
                call.now().plus(DoneImport.UNDOABLE).plus(WRITING));
        league.ifPresent(own -> bowlers.addAll(own.formerBowlers()));
        Change unlessOvertaken = Change.to(
                Reports.PART,
                reports -> Conflict.unless(sentLately(reports).stream()
                        .allMatch(report -> sentBefore.contains(report)
                                || !bowlers.contains(report.bowled().player()))));
        call.save(
                Change.to(Imports.PART, imports -> imports.complete(server, step.id(), importsBefore)),
                unlessOvertaken,
                done.league()
                        .map(stamps -> teams.orElseThrow().restamping(server, stamps))
                        .orElse(Change.NONE),
                swap.saving(bowlers.stream()
                        .filter(player -> !totals.covers(player))
                        .collect(toSet())),
                totals.saving(),
                done.saving(call));
        return plan;
    }

    /** A game that someone reports during the import may be one of the file's, and then it must start again. */
    private List<Report> sentLately(Reports reports) {
        return reports.sentSince(call.server(), call.today());
    }

    private void saveNames(ImportPlan plan, Optional<KeepsTeams.Plan> league) {
        Server server = call.server();
        List<User> named = Stream.concat(
                        plan.bowlers.values().stream(), league.stream().flatMap(own -> own.bowlers().stream()))
                .toList();
        inPieces(named, Swap.NAMES_A_WRITE, some -> NewNames.introducing(server, some, entry));
        // An earlier import's Undo looks only at games, and must not take a name that is now on a roster.
        inPieces(
                named.stream()
                        .filter(user -> plan.knew(user) && !bowlers.contains(user.id()) && league.isPresent())
                        .toList(),
                Swap.NAMES_A_WRITE,
                some -> NewNames.introducing(server, some, ""));
        inPieces(
                Stream.concat(Stream.of(plan.aliases), league.map(KeepsTeams.Plan::aliases).stream())
                        .flatMap(some -> some.entrySet().stream())
                        .toList(),
                Swap.NAMES_A_WRITE,
                some -> Change.to(
                        Store::players,
                        players ->
                                some.forEach(alias -> players.alias(server, alias.getKey(), alias.getValue(), entry))));
    }

    private void hold(Report report) {
        bowlers.add(report.bowled().player());
        held.add(report);
        if (held.size() == ROWS_SORTED) {
            saveHeld();
        }
    }

    /** On a thread of its own, while the next games are read. The sort keeps each bowler's reports in order. */
    private void saveHeld() {
        List<Report> sorted = held;
        held = new ArrayList<>();
        sorted.sort(Comparator.comparing(report -> report.bowled().player()));
        awaitSaved();
        saving = CompletableFuture.runAsync(
                () -> inPieces(
                        sorted,
                        ROWS_A_WRITE,
                        some -> Change.to(Reports.PART, reports -> reports.addUncounted(call.server(), some))),
                task -> new Thread(task, "import").start());
    }

    private void awaitSaved() {
        try {
            saving.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException own ? own : e;
        }
    }

    private <T> void inPieces(List<T> all, int aWrite, Function<List<T>, Change> write) {
        call.saveInPieces(all, aWrite, some -> stillWaiting().and(write.apply(some)));
    }

    private void savePiece(Change piece) {
        call.savePiece(stillWaiting().and(piece));
    }

    /** An erasure drops the waiting file, and nothing of it may be written after that. */
    private Change stillWaiting() {
        return Change.to(Imports.PART, imports -> imports.requireWaiting(step.id()));
    }
}
