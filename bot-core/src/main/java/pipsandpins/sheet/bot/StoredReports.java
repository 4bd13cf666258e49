package pipsandpins.sheet.bot;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import pipsandpins.bowling.Report;
import pipsandpins.bowling.bot.records.Reports;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.people.Roster;
import pipsandpins.sheet.merge.Merge;

/** A server's reports, as an import reads them. */
final class StoredReports implements Merge.Book {
    private final Call call;
    private final Set<String> known;
    private final Set<String> undoable;

    StoredReports(Call call, Roster roster) {
        this.call = call;
        known = roster.everyone().stream().map(User::id).collect(toSet());
        undoable = DoneImport.undoable(call).stream()
                .map(saved -> saved.game().shown().get(0))
                .collect(toSet());
    }

    @Override
    public boolean mayHave(String player) {
        return known.contains(player);
    }

    @Override
    public List<Report> of(String player) {
        return call.read(Reports.PART, reports -> reports.of(call.server(), player));
    }

    @Override
    public List<String> bowlersOfUndatedRows() {
        return call.read(Reports.PART, reports -> reports.bowlersOfUndatedRows(call.server()));
    }

    @Override
    public boolean lasts(Report report) {
        return report.fromFile() && !undoable.contains(report.origin().entry());
    }
}
