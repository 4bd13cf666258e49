package pipsandpins.league.bot;

import static java.util.Objects.requireNonNull;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import pipsandpins.bowling.Report;
import pipsandpins.bowling.bot.lane.LaneActions;
import pipsandpins.bowling.bot.lane.LaneNight;
import pipsandpins.bowling.bot.lane.ScoresMatches;
import pipsandpins.bowling.bot.records.BowlingBoards;
import pipsandpins.bowling.bot.records.BowlingDays;
import pipsandpins.chat.Block;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Server;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.feature.Category;
import pipsandpins.feature.Feature;
import pipsandpins.feature.FollowsTimeZone;
import pipsandpins.feature.KeepsGuests;
import pipsandpins.league.Averages;
import pipsandpins.league.Results;
import pipsandpins.league.bot.files.SeasonExport;
import pipsandpins.league.bot.files.SeasonImport;
import pipsandpins.league.bot.season.Edit;
import pipsandpins.league.bot.season.EditBook;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.league.bot.season.SeasonBook;
import pipsandpins.league.bot.season.SeasonWriter;
import pipsandpins.league.bot.sheets.LaneScore;
import pipsandpins.league.bot.sheets.MatchCommand;
import pipsandpins.league.bot.sheets.SheetEdits;
import pipsandpins.league.bot.views.Rescoring;
import pipsandpins.league.bot.views.StandingsCommand;
import pipsandpins.people.Roster;
import pipsandpins.picture.Painter;
import pipsandpins.sheet.LeagueFile;
import pipsandpins.sheet.bot.KeepsTeams;
import pipsandpins.store.Change;
import pipsandpins.store.Conflict;
import pipsandpins.store.HasTables;
import pipsandpins.store.Saved;
import pipsandpins.store.Sql;
import pipsandpins.store.SqlTable;
import pipsandpins.text.Names;
import pipsandpins.yatzy.Plan;

/** A server's bowling league, season after season. */
public record League(Painter painter)
        implements Feature, KeepsGuests, KeepsTeams, HasTables, FollowsTimeZone, ScoresMatches {

    @Override
    public String topic() {
        return "league";
    }

    @Override
    public Category category() {
        return BowlingBoards.CATEGORY;
    }

    @Override
    public List<Command> commands() {
        return List.of(
                new LeagueCommand(),
                new TeamCommand(),
                new MatchCommand(new LaneActions(painter, () -> List.of(this))),
                new ScheduleCommand(),
                new StandingsCommand(),
                Edits.COMMAND);
    }

    @Override
    public List<SqlTable> tables() {
        return SeasonBook.tables();
    }

    /** Their scores stay under no name, since other teams' points rest on them. */
    @Override
    public void eraseMentions(Sql sql, Server server, String player) {
        new SeasonBook(sql).replace(server, player, Roster.forgottenId());
    }

    @Override
    public int dropBeforeMove(Sql sql, Server from, Server to) {
        return new SeasonBook(sql).dropSeasonsOf(to, from);
    }

    @Override
    public Change handOver(Call call, User guest, Optional<User> heir) {
        // An erased guest goes with the tables' other mentions.
        return heir.filter(other -> !other.id().equals(guest.id()))
                .map(other -> linking(call, guest, other))
                .orElse(Change.NONE);
    }

    private static Change linking(Call call, User guest, User heir) {
        List<Integer> shared =
                new ArrayList<>(call.read(SeasonBook.PART, book -> book.numbersWith(call.server(), guest.id())));
        shared.retainAll(call.read(SeasonBook.PART, book -> book.numbersWith(call.server(), heir.id())));
        if (shared.stream()
                .flatMap(number -> OpenSeason.find(call, number).stream())
                .anyMatch(league -> league.season().tellsApart(guest.id(), heir.id()))) {
            throw new Refusal("league.two-people", Names.quote(guest.name()), Names.quote(heir.name()));
        }
        return Change.to(SeasonBook.PART, book -> book.replace(call.server(), guest.id(), heir.id()));
    }

    @Override
    public Reply releaseHeld(Call call, User guest, User heir, Reply answer) {
        Reply told = answer;
        for (String id : call.read(
                EditBook.PART, edits -> edits.starting(call.server(), Edit.Held.idFor(guest.id(), heir.id())))) {
            OpenSeason league = OpenSeason.current(call);
            league.people.linking(guest.id());
            told = told.withAll(release(league, id));
        }
        return told;
    }

    /** Without its buttons, since the link outdates them. */
    private static List<Block> release(OpenSeason league, String id) {
        try {
            return league.edit(id)
                    .map(Edit.Held.class::cast)
                    .map(held -> new SheetEdits(league, held.team(), held.week())
                            .release(id, held)
                            .blocks())
                    .orElse(List.of());
        } catch (Refusal refusal) {
            return List.of(Block.paragraph(league.words.text("match.held-refused", refusal.text(league.words))));
        }
    }

    @Override
    public Reply prepareLink(Call call, User guest, User heir, Reply answer) {
        int latest = OpenSeason.latestNumber(call);
        if (!call.read(SeasonBook.PART, book -> book.numbersWith(call.server(), heir.id()))
                .contains(latest)) {
            return answer;
        }
        OpenSeason league = OpenSeason.current(call);
        return Rescoring.between(league, new Results(league.season().replacing(guest.id(), heir.id())), 1)
                .toldIn(answer);
    }

    @Override
    public Change changingTimeZone(Call call, ZoneId next) {
        List<Report> redated = BowlingDays.inFirstZone(call, next).stream()
                .filter(report -> report.onSheet() && report.origin().ownDay() == null)
                .toList();
        return Change.to(
                SeasonWriter.PART,
                writer -> redated.forEach(report -> writer.redateSheet(
                        call.server(),
                        report.origin().entry(),
                        requireNonNull(report.bowled().day()))));
    }

    /** A season that cannot be read gives none. */
    @Override
    public Map<String, Given> handicaps(Call call) {
        Map<String, Given> all = new HashMap<>();
        try {
            OpenSeason.forAverages(call).ifPresent(league -> {
                Averages averages = league.results().averages();
                int week = league.season().latestWeek();
                averages.bowlers(week)
                        .forEach(bowler -> averages.before(bowler, week + 1)
                                .ifPresent(average -> all.put(
                                        bowler,
                                        new Given(
                                                league.terms().name(),
                                                league.terms().handicap(),
                                                average))));
            });
        } catch (Refusal unreadable) {
            return Map.of();
        }
        return all;
    }

    /** The lane is saved by now, so nothing here may fail its request. */
    @Override
    public Text standing(Call call, Saved<LaneNight> lane) {
        try {
            return LaneScore.of(OpenSeason.current(call), lane);
        } catch (Refusal | Conflict unknown) {
            return Text.EMPTY;
        }
    }

    @Override
    public Exported exported(Call call, UnaryOperator<String> names) {
        int latest = OpenSeason.latestNumber(call);
        Exported all = new Exported(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (int number : call.read(SeasonBook.PART, book -> book.numbers(call.server()))) {
            try {
                OpenSeason.find(call, number)
                        .filter(league -> !league.season().teams().isEmpty())
                        .map(league -> new SeasonExport(league, names)
                                .tables(number == latest ? "" : "season-" + number + "-"))
                        .ifPresent((number == latest ? all.current() : all.earlier())::addAll);
            } catch (Refusal unreadable) {
                all.faults().add(unreadable.text(call.words()));
            }
        }
        return all;
    }

    @Override
    public Optional<Plan> plan(Call call, LeagueFile file) {
        return file.empty() ? Optional.empty() : SeasonImport.of(call, file).plan();
    }

    @Override
    public Change restamping(Server server, Stamps stamps) {
        return Change.to(SeasonBook.PART, book -> book.restamp(server, stamps.before(), stamps.after()));
    }

    @Override
    public String stamp(Call call) {
        return call.read(SeasonBook.PART, book -> book.stamp(call.server()));
    }
}
