package pipsandpins.sheet.merge;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Origin;
import pipsandpins.bowling.Report;
import pipsandpins.bowling.Telling;
import pipsandpins.sheet.OpenSheet;
import pipsandpins.sheet.SheetEntry;
import pipsandpins.sheet.Skip;

/** Turns a file into reports, each pointing to its game. A new bowler's pass straight through, and the others' wait until all are read. */
public final class Merge {
    /** The server's stored reports. */
    public interface Book {
        /** False only for someone who has none. */
        boolean mayHave(String player);

        List<Report> of(String player);

        List<String> bowlersOfUndatedRows();

        /** Whether it is a file's that no Undo can take away any more. */
        boolean lasts(Report report);
    }

    /** Is told what the file comes to. */
    public interface Outcome {
        /** A report to store. {@code first} if its bowler has had no games. */
        void report(Report report, boolean first);

        /** What its bowler gains. */
        void gain(Bowled bowled);

        void skip(Skip skip);
    }

    /**
     * What the admin has said.
     *
     * @param correcting whether changed scores replace the old ones
     * @param totalsApart whether season totals and single games are different games, where their figures leave that open
     */
    public record Answers(boolean correcting, boolean totalsApart) {}

    final Book book;
    final Outcome outcome;
    final Answers answers;
    final Origin origin;
    final Telling telling;
    final Findings findings = new Findings();

    /** The entries of the sheets that the file replaces. */
    final Set<String> leaving;

    /** Our own export has every game once and names its night, so nothing in it needs guessing at. */
    boolean ours;

    /** The entries of earlier files that this one is again. */
    Set<String> sentAgain = Set.of();

    private final Map<String, List<SheetEntry>> waiting = new LinkedHashMap<>();
    private final Map<String, List<SheetLine>> lines;
    private boolean standings;

    public Merge(
            Book book, Outcome outcome, Answers answers, Origin origin, List<SheetLine> lines, Set<String> leaving) {
        this.leaving = leaving;
        this.book = book;
        this.outcome = outcome;
        this.answers = answers;
        this.origin = origin;
        this.lines =
                lines.stream().collect(groupingBy(line -> line.games().get(0).player()));
        this.lines.keySet().forEach(player -> waiting.put(player, new ArrayList<>()));
        telling = new Telling(origin);
    }

    /** Takes the file's games, beside the league's lines. */
    public void read(OpenSheet sheet, Function<SheetEntry, String> playerOf) {
        ours = sheet.ourGames();
        standings = sheet.standings();
        findings.doubts.putAll(sheet.read(
                entry -> {
                    String player = playerOf.apply(entry);
                    if (entry.bowled().summary() || book.mayHave(player) || lines.containsKey(player)) {
                        waiting.computeIfAbsent(player, first -> new ArrayList<>())
                                .add(entry);
                    } else {
                        Report report = telling.of(entry.bowled().by(player));
                        outcome.report(report, true);
                        outcome.gain(report.bowled());
                    }
                },
                outcome::skip));
    }

    public Findings finish() {
        sentAgain = ours ? Set.of() : UndatedRows.filesSentAgain(waiting, book);
        waiting.forEach((player, entries) -> {
            List<Report> saved = book.mayHave(player) ? book.of(player) : List.of();
            if (standings && !saved.isEmpty()) {
                entries.forEach(entry -> outcome.skip(entry.skipped(Skip.Reason.ALREADY_RECORDED)));
            } else {
                new BowlerMerge(this, player, saved, lines.getOrDefault(player, List.of())).run(entries);
            }
            entries.clear();
        });
        return findings;
    }
}
