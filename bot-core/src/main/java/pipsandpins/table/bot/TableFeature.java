package pipsandpins.table.bot;

import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Server;
import pipsandpins.chat.User;
import pipsandpins.dice.DiceSource;
import pipsandpins.dice.bot.DiceFeature;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.feature.Category;
import pipsandpins.feature.Days;
import pipsandpins.feature.Deadline;
import pipsandpins.feature.Feature;
import pipsandpins.feature.HasDeadlines;
import pipsandpins.feature.HasGames;
import pipsandpins.feature.HasHighlights;
import pipsandpins.feature.HasProofs;
import pipsandpins.feature.HasSettings;
import pipsandpins.feature.HasStarters;
import pipsandpins.feature.HasStats;
import pipsandpins.feature.Highlight;
import pipsandpins.feature.KeepsPeople;
import pipsandpins.feature.ListedGame;
import pipsandpins.feature.Period;
import pipsandpins.feature.Prunes;
import pipsandpins.feature.Setting;
import pipsandpins.feature.Takeover;
import pipsandpins.ladder.bot.Contests;
import pipsandpins.ladder.bot.HasContests;
import pipsandpins.ladder.bot.LadderFeature;
import pipsandpins.picture.Painter;
import pipsandpins.store.Change;
import pipsandpins.store.HasTables;
import pipsandpins.store.Reads;
import pipsandpins.store.Saved;
import pipsandpins.store.Sql;
import pipsandpins.store.SqlTable;
import pipsandpins.table.Table;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.GameList;
import pipsandpins.table.bot.game.TableGame;
import pipsandpins.table.bot.moves.KeptOut;
import pipsandpins.table.bot.moves.KeptOutBook;
import pipsandpins.table.bot.moves.TableActions;
import pipsandpins.table.bot.moves.TableBell;
import pipsandpins.table.bot.moves.TurnBoards;
import pipsandpins.table.bot.records.ListedDiceGame;
import pipsandpins.table.bot.records.Rivals;
import pipsandpins.table.bot.records.TableContests;
import pipsandpins.table.bot.records.TableHighlights;
import pipsandpins.table.bot.records.TableStats;

/** The feature at which every listed dice game is played. */
public final class TableFeature
        implements Feature,
                KeepsPeople,
                Prunes,
                HasSettings,
                HasDeadlines,
                HasGames,
                HasStats,
                HasHighlights,
                HasProofs,
                HasStarters,
                HasTables,
                HasContests {
    private final DiceSource dice;
    private final TableActions actions;

    private final Command freeRolls;

    /** What is no move at a table, such as {@code /roll 2d6}, goes to {@code freeRolls}. */
    public TableFeature(GameList games, DiceSource dice, LadderFeature ladder, Painter painter, Command freeRolls) {
        this.freeRolls = freeRolls;
        this.dice = dice;
        actions = new TableActions(games, dice, ladder, painter);
    }

    @Override
    public List<Button> starters(Call call) {
        return Stream.concat(
                        Stream.of(actions.games().usual(call.settings())),
                        actions.games().all().stream().filter(TableGame::featured))
                .distinct()
                .map(game -> new ListedDiceGame(game).starter(call))
                .toList();
    }

    @Override
    public String topic() {
        return "dice";
    }

    @Override
    public Category category() {
        return DiceFeature.CATEGORY;
    }

    @Override
    public List<Command> commands() {
        List<Command> commands = new ArrayList<>(
                List.of(new NewCommand(actions), new RollCommand(actions, freeRolls), new HoldCommand(actions)));
        for (TableGame<?> game : actions.games().all()) {
            commands.addAll(GameCommand.of(actions, game));
        }
        commands.addAll(List.of(
                new JoinCommand(actions),
                new LeaveCommand(actions),
                new StatusCommand(actions),
                new ComputerCommand(actions),
                new HintCommand(actions),
                new ResetCommand(actions),
                new AgainCommand(actions),
                new KickCommand(actions),
                new PauseCommand(actions),
                new PageButton(actions).command(),
                new LobbyOptions(actions).command(),
                new Peek(actions).command(),
                new TakeBack(actions).buttonCommand(),
                new TurnBoards(actions).command(),
                TableBell.COMMAND,
                KeptOut.COMMAND));
        return commands;
    }

    @Override
    public List<Takeover> takeovers() {
        return List.of(new TakeBack(actions), new OddsOfAGame(actions));
    }

    @Override
    public List<Setting> settings() {
        return TableSettings.all(actions.games());
    }

    @Override
    public List<ListedGame> listedGames() {
        return ListedDiceGame.of(actions.games());
    }

    @Override
    public Optional<String> gameAtHand(Call call) {
        return Optional.of(actions.tables()
                .behindTypedMoves(call)
                .or(() ->
                        actions.tables().latest(call).map(saved -> saved.game().table()))
                .map(Table::game)
                .orElseGet(() -> actions.games().usual(call.settings()).key()));
    }

    @Override
    public List<Block> stats(Call call, User player, Painter painter) {
        return List.of(Block.paragraph(TableStats.of(call, player, actions.games())));
    }

    @Override
    public List<Block> statsIn(Period period, Call call, User player, Painter painter) {
        return List.of(Block.paragraph(TableStats.in(period.days(call.today()), call, player, actions.games())));
    }

    @Override
    public List<Highlight> highlights(Call call, Days days) {
        return TableHighlights.of(call, days, actions.games());
    }

    @Override
    public List<Block> proofs(Call call) {
        return new TableProof(actions.tables(), actions.games(), dice).blocks(call);
    }

    @Override
    public List<Deadline> due(Reads reads, Instant now, Predicate<Server> owned, int most) {
        return actions.tables().read(reads, games -> games.overdue(now, owned, most)).stream()
                .map(due -> new Deadline(
                        due.channel(),
                        due.id(),
                        "",
                        (call, upSince) -> actions.tables()
                                .read(call, games -> games.withId(call.server(), due.id()))
                                .flatMap(saved -> saved.game().postDue()
                                        ? actions.post(call, saved)
                                        : actions.mode(saved)
                                                .deadline(call, saved, due.restarted() ? call.now() : upSince))))
                .toList();
    }

    @Override
    public Change forget(Call call, String player) {
        List<Change> changes = new ArrayList<>();
        for (Saved<ChannelTable> saved : actions.tables()
                .read(call, games -> games.mentioning(call.server().platform(), player))) {
            Table table = actions.maker().computersPlay(saved.game().table().forget(player));
            boolean seated = saved.game().running()
                    && saved.game().table().seatOf(player).isPresent();
            Saved<ChannelTable> next = saved.next(
                    seated ? saved.game().toBePosted(table) : saved.game().with(table));
            // The table may be in another server. It is saved as due now, so that the clock posts its board and works
            // out its deadline.
            changes.add(
                    saved.game().running()
                            ? actions.tables()
                                    .saving(next, Optional.of(call.now()))
                                    .and(actions.results().saving(next, call.now()))
                            : actions.tables().saving(next, Optional.empty()));
        }
        return Change.all(changes);
    }

    @Override
    public Change prune(Reads reads, Instant now) {
        // Remembered tables hold names, which must not stay in memory long after an erasure.
        actions.tables().forgetRemembered();
        return Change.NONE;
    }

    @Override
    public List<SqlTable> tables() {
        return List.of(
                SqlTable.ofResults("dice_results", "id"),
                SqlTable.ofPlayer("rivals", "player", "rival"),
                SqlTable.ofPlayer("kept_out", "player"),
                SqlTable.ofServer("kept_out_erased", "mark"),
                SqlTable.ofServer("proofs", "channel"));
    }

    @Override
    public void eraseMentions(Sql sql, Server server, String player) {
        new Rivals(sql, server).eraseAsRival(player);
        new KeptOutBook(sql).outlastErasure(server, player);
    }

    @Override
    public void mergeAfterMove(Sql sql, Server from, Server to) {
        new Rivals(sql, to).addThoseOf(from);
    }

    @Override
    public Contests contests(Sql sql, Server server, ZonedDateTime now) {
        return new TableContests(sql, server, now.getZone());
    }
}
