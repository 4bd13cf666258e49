package pipsandpins.bowling.bot;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Notation;
import pipsandpins.bowling.Origin;
import pipsandpins.bowling.Reading;
import pipsandpins.bowling.Report;
import pipsandpins.bowling.Score;
import pipsandpins.bowling.Telling;
import pipsandpins.bowling.bot.card.CardText;
import pipsandpins.bowling.bot.records.BowlingDays;
import pipsandpins.bowling.bot.records.BowlingRecords;
import pipsandpins.bowling.bot.records.NewNames;
import pipsandpins.bowling.bot.records.Recording;
import pipsandpins.bowling.bot.records.Reporting;
import pipsandpins.bowling.bot.records.Reports;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Server;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.feature.DayOption;
import pipsandpins.feature.Days;
import pipsandpins.feature.ZoneQuestion;
import pipsandpins.people.Roster;
import pipsandpins.picture.Painter;
import pipsandpins.store.Change;
import pipsandpins.text.Ids;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Scores a game or a series, and records what is finished. */
record BowlCommand(Painter painter) implements Command {
    private static final int MOST_GAMES = 12;

    @Override
    public Declaration declaration() {
        return Declaration.of(
                        "bowl",
                        Declaration.Access.ANYONE,
                        Option.text("throws").needed(),
                        Option.text("for"),
                        Recording.FORMAT,
                        Option.text("date"))
                .asFavourite();
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return Map.of("for", Roster.suggesting(user -> true));
    }

    @Override
    public Reply run(Call call) {
        Reading.Games games = read(call);
        Optional<User> bowler = bowler(call);
        Optional<LocalDate> given = DayOption.past(call, "date");
        LocalDate day = given.or(() -> bowler.flatMap(user -> BowlingDays.tonight(call, user.id())))
                .orElseGet(call::today);
        List<Bowled> finished =
                bowler.map(user -> finished(call, user, games, day)).orElse(List.of());
        if (finished.isEmpty()) {
            return new BowlView(call, painter, games, bowler, day).unrecorded();
        }
        User user = bowler.orElseThrow();
        String name = Names.quote(user.name());
        Recording.requireRightToRecord(call, List.of(user));
        Reporting reporting = new Reporting(call, entry(call));
        List<Report> told =
                new Telling(Reporting.origin(call, Origin.Source.TYPED, entry(call), given.isEmpty())).of(finished);
        List<Report> saved = reporting.near(user.id(), new Days(day, day), Optional.empty());
        List<Bowled> news = reporting.take(user.id(), new Repeats(call, name, saved).adding(told));
        Text record = BowlingRecords.line(call, call.words(), news, id -> name);
        ZoneQuestion zone = ZoneQuestion.ifDue(call);
        call.save(reporting.saving(NewNames.introducing(call.server(), List.of(user), entry(call))), zone.noting());
        Reply card = new BowlView(call, painter, games, bowler, day)
                .recorded(entry(call))
                .withLine(record)
                .withLine(Recording.notice(call, List.of(user)));
        return zone.askedIn(reporting.toldIn(card, id -> name));
    }

    @Override
    public Reply repeated(Call call) {
        return call.read(Reports.PART, reports -> reports.inEntry(call.server(), entry(call))).stream()
                .findFirst()
                .map(report -> report.bowled().day())
                .map(day -> new BowlView(call, painter, read(call), bowler(call), day).recorded(entry(call)))
                .orElseGet(() -> Command.super.repeated(call));
    }

    /** The Undo button: takes the command's reports away. A game stays if something else has told of it. */
    @Override
    public Reply press(Call call, ButtonData data) {
        Server server = call.server();
        String entry = data.text(0);
        List<Report> told = call.read(Reports.PART, reports -> reports.inEntry(server, entry));
        Report first = told.stream()
                .filter(report -> report.origin().source() == Origin.Source.TYPED)
                .findFirst()
                .orElseThrow(() -> new Refusal("bowl.already-undone"));
        String bowler = first.bowled().player();
        if (!List.of(bowler, first.origin().author()).contains(call.user().id()) && !call.admin()) {
            throw new Refusal("bowl.not-author");
        }
        boolean stay = call.read(
                Reports.PART,
                reports -> told.stream()
                        .anyMatch(report ->
                                reports.ofGame(server, bowler, report.game()).size() > 1));
        call.save(
                Change.to(Reports.PART, reports -> {
                    reports.remove(server, entry);
                    reports.restoreDays(server, bowler);
                }),
                NewNames.takingBack(call, entry, Set.of(entry)));
        Text undone = call.words()
                .text(
                        stay ? "bowl.undone-joined" : "bowl.undone",
                        Names.quote(call.user().name()));
        return Reply.replacing(undone).withToast(undone);
    }

    private static Reading.Games read(Call call) {
        String typed = Repeats.scores(call);
        Reading reading = Notation.read(typed, Recording.format(call));
        if (reading instanceof Reading.Fault fault) {
            throw refusal(fault, typed, call.words());
        }
        Reading.Games games = (Reading.Games) reading;
        if (games.scores().size() > MOST_GAMES) {
            throw new Refusal("bowl.too-many-games", MOST_GAMES, games.scores().size());
        }
        return games;
    }

    private static Refusal refusal(Reading.Fault fault, String typed, Words words) {
        Text reason = CardText.fault(fault, words);
        if (fault.cause() != Reading.Cause.LAST_IS_SUM) {
            return new Refusal(
                    "text",
                    Text.lines(
                            reason,
                            Notation.asTotals(typed)
                                    .map(totals -> words.text("bowl.if-totals", totals))
                                    .orElse(Text.EMPTY)));
        }
        List<String> repairs = fault.game() == 0 ? fault.details().subList(1, 3) : List.of();
        return new Refusal("text", reason)
                .offering(repairs.stream()
                        .map(repair -> new Refusal.Choice(repair, Map.of("throws", repair)))
                        .toList());
    }

    private static Optional<User> bowler(Call call) {
        return Roster.toRecord(call, "for").or(call::caller);
    }

    /** A bare total of 0 is a game that was not bowled, as in an imported sheet. */
    private static List<Bowled> finished(Call call, User bowler, Reading.Games games, LocalDate day) {
        return games.scores().stream()
                .filter(score -> score.finished() && !score.equals(Score.of(0)))
                .map(score -> Bowled.game(bowler.id(), day, "", Recording.format(call), score))
                .toList();
    }

    private static String entry(Call call) {
        return Ids.of(call.eventId());
    }
}
