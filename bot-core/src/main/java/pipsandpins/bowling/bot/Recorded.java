package pipsandpins.bowling.bot;

import static java.util.stream.Collectors.partitioningBy;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Origin;
import pipsandpins.bowling.Report;
import pipsandpins.bowling.Score;
import pipsandpins.bowling.Telling;
import pipsandpins.bowling.ToldTwice;
import pipsandpins.bowling.bot.records.BowlingBook;
import pipsandpins.bowling.bot.records.PartCommand;
import pipsandpins.bowling.bot.records.Reporting;
import pipsandpins.bowling.bot.records.Reports;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.feature.Days;
import pipsandpins.store.Change;
import pipsandpins.store.Store;
import pipsandpins.text.Ids;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** A stored result that the caller may correct or remove. */
record Recorded(Call call, BowlingBook.Row row) {
    /** Refuses unless the caller may change it. */
    static Recorded toChange(Call call, long id) {
        return toChange(
                call,
                call.read(BowlingBook.PART, book -> book.reportedBy(call.server(), id))
                        .orElseThrow(() -> new Refusal("bowl.already-undone")));
    }

    private static Recorded toChange(Call call, BowlingBook.Row row) {
        requireRight(call, row.bowled().player());
        return new Recorded(call, row).outsideTheLeague();
    }

    Recorded outsideTheLeague() {
        if (row.inMatch()) {
            throw new Refusal("games.in-match");
        }
        return this;
    }

    /** The game with this number in the bowler's {@code /games}. It may be a league game, which can still be given its balls. */
    static Recorded listedAs(Call call, User bowler, int number) {
        requireRight(call, bowler.id());
        return call.read(BowlingBook.PART, book -> book.latest(call.server(), bowler.id(), number - 1, 1)).stream()
                .findFirst()
                .map(row -> new Recorded(call, row))
                .orElseThrow(() -> new Refusal("games.no-number", Names.quote(bowler.name()), number));
    }

    static void requireRight(Call call, String bowler) {
        if (!call.callerId().equals(bowler) && !call.admin()) {
            throw new Refusal("remove.not-yours");
        }
    }

    Bowled game() {
        return row.bowled();
    }

    /** Whether imported season totals include it. */
    boolean inTotals() {
        return reports().stream().anyMatch(report -> report.partOf() != 0);
    }

    int number() {
        return 1 + call.read(BowlingBook.PART, book -> book.newerThan(call.server(), row));
    }

    String bowler() {
        return Names.quote(call.read(Store::players, players -> players.name(call.server(), game().player())));
    }

    String describe() {
        return describe(game(), call.words());
    }

    static String describe(Bowled bowled, Words words) {
        String what =
                bowled.summary() ? words.plain("remove.summary", bowled.games(), bowled.pins()) : "" + bowled.pins();
        String format = bowled.format() == Format.TRADITIONAL
                ? ""
                : " · " + words.plain("format." + Words.key(bowled.format()));
        return (bowled.day() == null ? what : what + " · " + bowled.day()) + format;
    }

    /** Saves the change, and says what it was. A new total without balls drops the old balls, which no longer add up. */
    Reply correct(Optional<Score> score, Optional<LocalDate> day) {
        if (game().summary()) {
            throw new Refusal("games.summary");
        }
        Score kept = new Score(game().pins(), game().card());
        Bowled corrected = Bowled.game(
                game().player(),
                day.orElse(game().day()),
                game().night(),
                game().format(),
                score.filter(given -> !given.equals(Score.of(kept.total()))).orElse(kept));
        boolean scoreOnly = Objects.equals(corrected.day(), game().day());
        if (row.inMatch()
                && scoreOnly
                && corrected.pins() == game().pins()
                && !corrected.balls().isEmpty()) {
            return addBalls(corrected);
        }
        outsideTheLeague();
        Text done = call.words()
                .text(
                        "games.corrected",
                        bowler(),
                        scoreOnly ? "" + game().pins() : describe(),
                        scoreOnly ? "" + corrected.pins() : describe(corrected, call.words()));
        List<Report> own =
                reports().stream().map(report -> report.with(corrected)).toList();
        String request = Ids.fresh();
        Reporting reporting = new Reporting(call, request);
        ToldTwice twice = toldTwice(reporting, own, request);
        call.save(reporting.saving(Change.to(Reports.PART, reports -> {
            reports.change(call.server(), own);
            reports.change(call.server(), twice.changed());
        })));
        return PartCommand.toldIn(Reply.publicly(done), call, bowler(), twice, request);
    }

    /** With its right score or date, the game's night may turn out to be on a sheet or in another report. */
    private ToldTwice toldTwice(Reporting reporting, List<Report> own, String request) {
        Report latest = own.get(own.size() - 1);
        LocalDate day = latest.bowled().day();
        Stream<Report> others = day == null
                ? Stream.empty()
                : reporting.near(game().player(), new Days(day, day), Optional.empty()).stream();
        Map<Boolean, List<Report>> byEntry = Stream.concat(
                        others.filter(report -> report.game() != row.game()), own.stream())
                .collect(partitioningBy(
                        report -> report.origin().entry().equals(latest.origin().entry())));
        return ToldTwice.afterCorrecting(
                byEntry.getOrDefault(true, List.of()), byEntry.getOrDefault(false, List.of()), request);
    }

    /** The balls go in the bowler's own report, and so stay if the sheet is taken away. */
    private Reply addBalls(Bowled withBalls) {
        List<Report> earlier = reports().stream()
                .filter(report -> report.pins() == withBalls.pins()
                        && (!report.bowled().balls().isEmpty() || !(report.onSheet() || report.fromFile())))
                .map(report -> report.with(
                        withBalls.on(report.bowled().day(), report.bowled().night())))
                .toList();
        Report own = new Telling(Reporting.origin(call, Origin.Source.TYPED, Ids.fresh(), false))
                .of(withBalls.on(withBalls.day(), ""))
                .pointingTo(row.game(), "");
        call.save(Change.to(Reports.PART, reports -> {
            reports.change(call.server(), earlier);
            reports.add(call.server(), earlier.isEmpty() ? List.of(own) : List.of());
        }));
        return Reply.publicly(call.words().text("games.balls-added", bowler(), withBalls.pins()));
    }

    private List<Report> reports() {
        return call.read(Reports.PART, reports -> reports.ofGame(call.server(), game().player(), row.game()));
    }
}
