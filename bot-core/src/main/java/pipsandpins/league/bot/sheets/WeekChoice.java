package pipsandpins.league.bot.sheets;

import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.bowling.Report;
import pipsandpins.bowling.bot.records.Reports;
import pipsandpins.engine.Refusal;
import pipsandpins.league.Match;
import pipsandpins.league.TeamSheet;
import pipsandpins.league.bot.season.Lineup;
import pipsandpins.league.bot.season.OpenSeason;

/** Finds the week that a team means when it names none. */
record WeekChoice(OpenSeason league, int team) {
    private static final int RECENT_DAYS = 6;
    private static final int OFFERED = 3;

    /** With {@code correcting}, the lines take the place of their bowlers' own, and the rest of the sheet stays. */
    record Chosen(int week, boolean correcting) {}

    /** The one that the team is in the middle of, or else the latest whose date has come, or with no dates its first open one. */
    int tonight() {
        return recent().filter(TeamSheet::inParts)
                .map(TeamSheet::week)
                .findFirst()
                .or(this::current)
                .or(() -> open().findFirst())
                .or(() -> weeks().max(Integer::compare))
                .orElseThrow(
                        () -> new Refusal("match.not-playing", league.teams().shown(team), 1));
    }

    int latestStored() {
        return sheets().map(TeamSheet::week)
                .findFirst()
                .orElseThrow(
                        () -> new Refusal("match.nothing-stored", league.teams().shown(team)));
    }

    /** Throws a question where the lines would replace other scores. */
    Chosen forLines(List<Lineup.Entry> entries, String typed) {
        Stream<TeamSheet> latest = entries.stream()
                .flatMap(entry -> sheets().filter(sheet -> sheet.byBowler().containsKey(entry.bowler()))
                        .limit(1));
        return Stream.concat(latest, recent())
                .filter(sheet -> corrects(entries, sheet))
                .findFirst()
                .map(sheet -> new Chosen(unlessAwaitedLater(sheet, entries, typed), true))
                .or(() -> Stream.concat(
                                recent(), league.season().sheet(team, current().orElseGet(this::tonight)).stream())
                        .filter(sheet -> league.lineup(league.season(), team, sheet.week())
                                .adding(sheet, entries, sheet.day())
                                .isPresent())
                        .findFirst()
                        .map(sheet -> new Chosen(sheet.week(), false)))
                .orElseGet(() -> new Chosen(
                        ifOpen(leftOutOf(entries).or(() -> sentToday(entries)).orElseGet(this::tonight), typed),
                        false));
    }

    /** Throws a question if a later sheet waits for one of these bowlers, since tonight's scores may resemble last week's. */
    private int unlessAwaitedLater(TeamSheet corrected, List<Lineup.Entry> entries, String typed) {
        Optional<TeamSheet> waiting = recent().filter(sheet -> sheet.week() > corrected.week()
                        && entries.stream().anyMatch(entry -> sheet.awaited().contains(entry.place())))
                .findFirst();
        if (waiting.isPresent()) {
            throw question(corrected.week(), List.of(waiting.get().week(), corrected.week()), typed);
        }
        return corrected.week();
    }

    /** With no calendar, absences and substitutes on the day of a sheet are likelier to mend it than to begin the next week. */
    private Optional<Integer> sentToday(List<Lineup.Entry> entries) {
        return recent().filter(sheet -> league.terms().start().isEmpty()
                        && sheet.day().equals(Optional.of(league.call.today()))
                        && entries.size() < league.season().size()
                        && entries.stream().allMatch(entry -> entry.absent() || !entry.own()))
                .map(TeamSheet::week)
                .findFirst();
    }

    /** The week of a full sheet that still waits for the opponents, and that has none of these bowlers. One line too many is likelier than a new week. */
    private Optional<Integer> leftOutOf(List<Lineup.Entry> entries) {
        return recent().filter(sheet -> !sheet.lines().isEmpty()
                        && entries.stream().noneMatch(entry -> sheet.byBowler().containsKey(entry.bowler()))
                        && league.results()
                                .match(team, sheet.week())
                                .orElseThrow()
                                .waits())
                .map(TeamSheet::week)
                .findFirst();
    }

    /** Throws a question if the week has a sheet. */
    int ifOpen(int week, String typed) {
        if (league.season().sheet(team, week).isEmpty()) {
            return week;
        }
        List<Integer> open = open().limit(OFFERED).toList();
        // A match that was put off is likelier than a wholly new sheet for tonight, and that than bowling ahead.
        List<Integer> answers = Stream.of(
                        open.stream().filter(each -> each < week),
                        Stream.of(week),
                        open.stream().filter(each -> each > week).limit(1))
                .flatMap(some -> some)
                .toList();
        throw question(week, answers, typed);
    }

    /** Of the answers, the likeliest first, {@code week} has other scores. */
    private Refusal question(int week, List<Integer> answers, String typed) {
        return new Refusal("match.which-week", league.teams().shown(team), week)
                .offering(answers.stream()
                        .map(answer -> {
                            String label = league.words.plain(
                                    answer == week ? "button.replace-week" : "button.open-week",
                                    answer,
                                    opponent(answer));
                            return new Refusal.Choice(
                                    answer.equals(answers.get(0))
                                            ? league.words.plain("button.likeliest", label)
                                            : label,
                                    Map.of("team", league.teams().full(team), "week", "" + answer, "scores", typed));
                        })
                        .toList());
    }

    /** One line may share two scores with last week's by chance, so most of those that can be compared must. */
    private boolean corrects(List<Lineup.Entry> entries, TeamSheet sheet) {
        boolean tonights = justNow(sheet.day());
        Map<String, TeamSheet.Line> stored = sheet.byBowler();
        List<Boolean> sharing = entries.stream()
                .filter(entry -> !entry.absent())
                .flatMap(entry -> Stream.ofNullable(stored.get(entry.bowler())).map(line -> {
                    long shared = IntStream.range(0, line.scores().size())
                            .filter(game -> line.scores().get(game) > 0
                                    && line.scores()
                                            .get(game)
                                            .equals(entry.scores().get(game)))
                            .count();
                    // It may only fill in the games that were still to be bowled, or put the same ones in order.
                    return (shared >= 2 && 2 * shared >= line.games())
                            || (tonights
                                    && shared == line.games()
                                    && line.games() < line.scores().size())
                            || (tonights
                                    && line.games() > 1
                                    && sorted(line.scores()).equals(sorted(entry.scores())));
                }))
                .toList();
        return 2 * Collections.frequency(sharing, true) > sharing.size();
    }

    private static List<Integer> sorted(List<Integer> scores) {
        return scores.stream().sorted().toList();
    }

    /** The latest week whose date has come. */
    private Optional<Integer> current() {
        return weeks().filter(this::hasCome).max(Integer::compare);
    }

    /** Whether a week that is bowled ahead must wait, since the current one is coming in parts, or is due tonight and has no sheet. */
    private boolean behindCurrent(int week) {
        return current()
                .filter(current -> current < week)
                .filter(current -> league.season()
                        .sheet(team, current)
                        .map(TeamSheet::inParts)
                        .orElseGet(() -> justNow(league.terms().day(current))))
                .isPresent();
    }

    /** Today or yesterday. */
    private boolean justNow(Optional<LocalDate> day) {
        return day.filter(known -> !known.isBefore(league.call.today().minusDays(1)))
                .isPresent();
    }

    /** The team's sheets of the last few days, unless a league night has come since, or the team has gone on to a later week. */
    private Stream<TeamSheet> recent() {
        LocalDate today = league.call.today();
        LocalDate since = Stream.concat(
                        Stream.of(today.minusDays(RECENT_DAYS)),
                        weeks().filter(this::hasCome).flatMap(week -> league.terms().day(week).stream()))
                .max(LocalDate::compareTo)
                .orElseThrow();
        return sheets().filter(sheet ->
                        sheet.inParts() || sheet.week() == league.season().nextWeek(team) - 1)
                .filter(sheet -> !behindCurrent(sheet.week()))
                .filter(sheet -> days(sheet).anyMatch(day -> !day.isBefore(since)));
    }

    /** A postponed match has its week's date, so one that is coming in parts also goes by the day of its sending. */
    private Stream<LocalDate> days(TeamSheet sheet) {
        Stream<Report> sent = Stream.ofNullable(league.stored().sheets().get(sheet.teamWeek()))
                .filter(entry -> sheet.inParts())
                .flatMap(entry ->
                        league
                                .call
                                .read(Reports.PART, reports -> reports.inEntry(league.call.server(), entry))
                                .stream());
        return Stream.concat(
                sheet.day().stream(),
                sent.flatMap(report -> Stream.ofNullable(report.origin().toldOn())));
    }

    private String opponent(int week) {
        Match match = league.results().match(team, week).orElseThrow();
        return match.opponent(team)
                .map(league.teams()::shown)
                .orElseGet(() -> match.paired() ? league.words.plain("schedule.bye") : "?");
    }

    private boolean hasCome(int week) {
        return league.terms()
                .day(week)
                .filter(day -> !day.isAfter(league.call.today()))
                .isPresent();
    }

    /** A Swedish bye is no match, and so never open. */
    private Stream<Integer> open() {
        return weeks().filter(week -> league.season().sheet(team, week).isEmpty()
                && league.results().match(team, week).orElseThrow().waits());
    }

    private Stream<Integer> weeks() {
        return IntStream.rangeClosed(1, league.terms().lastWeek())
                .boxed()
                .filter(week -> league.terms().rollOff(week)
                        ? league.season().latestWeek() >= week - 1
                                && league.results().match(team, week).isPresent()
                        : league.season().tenure(team).plays(week));
    }

    /** The latest first. */
    private Stream<TeamSheet> sheets() {
        return IntStream.iterate(league.season().latestWeek(), week -> week > 0, week -> week - 1)
                .boxed()
                .flatMap(week -> league.season().sheet(team, week).stream());
    }
}
