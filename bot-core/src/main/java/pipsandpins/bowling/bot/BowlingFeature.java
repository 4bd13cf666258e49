package pipsandpins.bowling.bot;

import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.bowling.Report;
import pipsandpins.bowling.ToldTwice;
import pipsandpins.bowling.bot.lane.AddCommand;
import pipsandpins.bowling.bot.lane.BallCommand;
import pipsandpins.bowling.bot.lane.CloseCommand;
import pipsandpins.bowling.bot.lane.LaneActions;
import pipsandpins.bowling.bot.lane.LaneCommand;
import pipsandpins.bowling.bot.lane.LaneNight;
import pipsandpins.bowling.bot.lane.ScoresMatches;
import pipsandpins.bowling.bot.lane.SkipCommand;
import pipsandpins.bowling.bot.lane.SwapCommand;
import pipsandpins.bowling.bot.lane.UndoCommand;
import pipsandpins.bowling.bot.records.BowlingBoards;
import pipsandpins.bowling.bot.records.BowlingDays;
import pipsandpins.bowling.bot.records.BowlingHighlights;
import pipsandpins.bowling.bot.records.BowlingSettings;
import pipsandpins.bowling.bot.records.BowlingStats;
import pipsandpins.bowling.bot.records.GivesHandicaps;
import pipsandpins.bowling.bot.records.Namesakes;
import pipsandpins.bowling.bot.records.PartCommand;
import pipsandpins.bowling.bot.records.Reporting;
import pipsandpins.bowling.bot.records.Reports;
import pipsandpins.bowling.bot.records.StatsPages;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Server;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.feature.Category;
import pipsandpins.feature.Days;
import pipsandpins.feature.Feature;
import pipsandpins.feature.FeatureList;
import pipsandpins.feature.FollowsTimeZone;
import pipsandpins.feature.HasGames;
import pipsandpins.feature.HasHighlights;
import pipsandpins.feature.HasSettings;
import pipsandpins.feature.HasStarters;
import pipsandpins.feature.HasStats;
import pipsandpins.feature.Highlight;
import pipsandpins.feature.KeepsGuests;
import pipsandpins.feature.KeepsPeople;
import pipsandpins.feature.ListedGame;
import pipsandpins.feature.Period;
import pipsandpins.feature.Setting;
import pipsandpins.people.Roster;
import pipsandpins.picture.Painter;
import pipsandpins.store.Change;
import pipsandpins.store.HasTables;
import pipsandpins.store.Sql;
import pipsandpins.store.SqlTable;
import pipsandpins.text.Ids;
import pipsandpins.text.Names;

/** Scored games, live lanes and the book of results. */
public record BowlingFeature(Painter painter, FeatureList features)
        implements Feature,
                KeepsPeople,
                KeepsGuests,
                HasSettings,
                HasGames,
                HasStats,
                HasHighlights,
                HasStarters,
                HasTables,
                FollowsTimeZone {
    @Override
    public String topic() {
        return "bowling";
    }

    @Override
    public Category category() {
        return BowlingBoards.CATEGORY;
    }

    @Override
    public List<Command> commands() {
        LaneActions actions = new LaneActions(painter, () -> features.taking(ScoresMatches.class));
        return List.of(
                new BowlCommand(painter),
                new LaneCommand(actions),
                new BallCommand(actions),
                new UndoCommand(actions),
                new CloseCommand(actions),
                new SkipCommand(actions),
                new AddCommand(actions),
                new SwapCommand(actions),
                new GamesCommand(),
                new CorrectCommand(),
                new RemoveCommand(),
                pages().command(),
                PartCommand.COMMAND);
    }

    @Override
    public List<Setting> settings() {
        return BowlingSettings.all();
    }

    @Override
    public List<ListedGame> listedGames() {
        return List.of(BowlingBoards.ALL);
    }

    @Override
    public List<Block> stats(Call call, User player, Painter charts) {
        return statsIn(Period.ALL, call, player, charts);
    }

    @Override
    public List<Block> statsIn(Period period, Call call, User player, Painter charts) {
        Namesakes namesakes = Namesakes.of(call, player);
        return Stream.concat(
                        pages().summary(BowlingStats.of(call, namesakes.toShow(), period), charts).stream(),
                        Stream.of(Block.smallPrint(namesakes.note())))
                .toList();
    }

    @Override
    public List<Button> statsButtons(Period period, Call call, User player) {
        Namesakes namesakes = Namesakes.of(call, player);
        return Stream.concat(
                        StatsPages.buttons(BowlingStats.of(call, namesakes.toShow(), period)).stream(),
                        namesakes.buttons().stream())
                .toList();
    }

    private StatsPages pages() {
        return new StatsPages(painter, () -> features.taking(GivesHandicaps.class));
    }

    @Override
    public Change forget(Call call, String player) {
        return Change.all(
                call
                        .read(
                                LaneNight.FORM::in,
                                lanes -> lanes.mentioning(call.server().platform(), player))
                        .stream()
                        .map(saved ->
                                LaneActions.saving(saved.next(saved.game().replace(player, Roster.forgottenId(), ""))))
                        .toList());
    }

    @Override
    public Change handOver(Call call, User guest, Optional<User> heir) {
        return Change.all(call.read(LaneNight.FORM::in, lanes -> lanes.on(call.server())).stream()
                .filter(saved -> saved.game().seatOf(guest.id()).isPresent())
                .map(saved -> LaneActions.saving(saved.next(handedOver(call, saved.game(), guest, heir))))
                .toList());
    }

    /**
     * Gives a guest's seat to the heir. If the heir is on that lane too, an open lane refuses and an ended one makes
     * the seat anonymous.
     */
    private static LaneNight handedOver(Call call, LaneNight night, User guest, Optional<User> heir) {
        Optional<User> seated = heir.filter(other -> !other.id().equals(guest.id())
                && night.lane().has(other.id())
                && night.lane().has(guest.id()));
        if (seated.isPresent() && !night.closed() && !night.idle(call.now())) {
            throw new Refusal(
                    "link.on-one-lane",
                    Names.quote(guest.name()),
                    Names.quote(seated.get().name()),
                    night.number());
        }
        User next = heir.filter(other -> seated.isEmpty()).orElseGet(() -> new User(Roster.forgottenId(), "", ""));
        return night.replace(guest.id(), next.id(), next.name());
    }

    /** Points the games that both have to one. Nobody sees that before the link, since a game is one bowler's. */
    @Override
    public Reply prepareLink(Call call, User guest, User heir, Reply answer) {
        String request = Ids.fresh();
        ToldTwice twice = call.read(
                Reports.PART,
                reports -> ToldTwice.between(
                        reports.of(call.server(), heir.id()), reports.of(call.server(), guest.id()), request));
        Reporting.changeInPieces(call, twice.changed());
        return PartCommand.toldIn(answer, call, Names.quote(heir.name()), twice, request);
    }

    @Override
    public Change changingTimeZone(Call call, ZoneId next) {
        List<Report> redated = BowlingDays.inFirstZone(call, next);
        Stream<Change> lanes = call.read(LaneNight.FORM::in, all -> all.on(call.server())).stream()
                .filter(saved -> !call.settings().hasZone()
                        && !saved.game().closed()
                        && !saved.game().idle(call.now()))
                .map(saved -> LaneActions.saving(saved.next(saved.game().datedIn(next))));
        return Change.to(Reports.PART, reports -> reports.change(call.server(), redated))
                .and(Change.all(lanes.toList()));
    }

    @Override
    public List<Button> starters(Call call) {
        return List.of(BowlingBoards.ALL.starter(call));
    }

    @Override
    public List<Highlight> highlights(Call call, Days days) {
        return BowlingHighlights.of(call, days);
    }

    @Override
    public List<SqlTable> tables() {
        return List.of(SqlTable.ofEntries("bowling_reports", SqlTable.Rows.RESULTS));
    }

    @Override
    public void eraseMentions(Sql sql, Server server, String player) {
        new Reports(sql).eraseAuthor(server, player);
    }
}
