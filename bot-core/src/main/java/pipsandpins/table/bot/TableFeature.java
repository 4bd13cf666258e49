package pipsandpins.table.bot;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Server;
import pipsandpins.chat.User;
import pipsandpins.dice.DiceSource;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.feature.Days;
import pipsandpins.feature.Deadline;
import pipsandpins.feature.Feature;
import pipsandpins.feature.Highlight;
import pipsandpins.feature.Interest;
import pipsandpins.feature.ListedGame;
import pipsandpins.feature.Period;
import pipsandpins.feature.Setting;
import pipsandpins.feature.Takeover;
import pipsandpins.game.Faces;
import pipsandpins.game.GameList;
import pipsandpins.game.TableGame;
import pipsandpins.picture.Painter;
import pipsandpins.store.Change;
import pipsandpins.store.Reads;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.table.Table;

/** The feature at which every listed dice game is played. */
public final class TableFeature implements Feature {
    private final DiceSource dice;
    private final TableActions actions;

    private final Command freeRolls;

    /** What is no move at a table, such as {@code /roll 2d6}, goes to {@code freeRolls}. */
    public TableFeature(GameList games, DiceSource dice, Painter painter, Command freeRolls) {
        this.freeRolls = freeRolls;
        this.dice = dice;
        actions = new TableActions(games, dice, painter);
    }

    @Override
    public List<Button> starters(Call call) {
        return Stream.concat(
                        Stream.of(actions.games.usual(call.settings())),
                        actions.games.all().stream().filter(TableGame::featured))
                .distinct()
                .map(game -> new TableBoards(game).starter(call))
                .toList();
    }

    @Override
    public Map<String, Supplier<byte[]>> icons() {
        return Faces.pictures();
    }

    @Override
    public String topic() {
        return "dice";
    }

    @Override
    public Interest interest() {
        return Interest.DICE;
    }

    @Override
    public List<Command> commands() {
        List<Command> commands = new ArrayList<>(
                List.of(new NewCommand(actions), new RollCommand(actions, freeRolls), new HoldCommand(actions)));
        for (TableGame<?> game : actions.games.all()) {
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
                KeptOut.COMMAND));
        return commands;
    }

    @Override
    public List<Takeover> takeovers() {
        return List.of(new TakeBack(actions), new OddsOfAGame(actions));
    }

    @Override
    public List<Setting> settings() {
        return TableSettings.all(actions.games);
    }

    @Override
    public List<ListedGame> listedGames() {
        return TableBoards.of(actions.games);
    }

    @Override
    public Optional<String> gameAtHand(Call call) {
        return Optional.of(actions.tables
                .latest(call)
                .map(saved -> saved.game().table().game())
                .orElseGet(() -> actions.games.usual(call.settings()).key()));
    }

    @Override
    public List<Block> stats(Call call, User player, Painter painter) {
        return List.of(Block.paragraph(TableStats.of(call, player, actions.games)));
    }

    @Override
    public List<Block> statsIn(Period period, Call call, User player, Painter painter) {
        return List.of(Block.paragraph(TableStats.in(period.days(call.today()), call, player, actions.games)));
    }

    @Override
    public List<Highlight> highlights(Call call, Days days) {
        return TableHighlights.of(call, days, actions.games);
    }

    @Override
    public List<Block> proofs(Call call) {
        return new TableProof(actions.tables, actions.games, dice).blocks(call);
    }

    @Override
    public List<Deadline> due(Reads reads, Instant now, Predicate<Server> owned, int most) {
        return actions.tables.read(reads, games -> games.overdue(now, owned, most)).stream()
                .map(due -> new Deadline(
                        due.channel(),
                        due.id(),
                        "",
                        (call, upSince) -> actions.tables
                                .read(call, games -> games.withId(call.server(), due.id()))
                                .flatMap(saved -> actions.moves(saved).deadline(call, saved, upSince))))
                .toList();
    }

    @Override
    public Change forget(Call call, String player) {
        List<Change> changes = new ArrayList<>();
        for (Saved<Sitting> saved : actions.tables.read(
                call, games -> games.mentioning(call.server().platform(), player))) {
            Table table = actions.maker.computersPlay(saved.game().table().forget(player));
            Saved<Sitting> next = saved.next(saved.game().waitingFrom(table, call.now()));
            // The table may be in a server whose turn time is not known here. It is saved as due now, so that the clock
            // works out its real deadline.
            changes.add(
                    saved.game().running()
                            ? actions.tables
                                    .saving(next, Optional.of(call.now()))
                                    .and(actions.results.saving(next, call.now()))
                            : actions.tables.saving(next, Optional.empty()));
        }
        return Change.all(changes);
    }

    @Override
    public Change prune(Reads reads, Instant now) {
        // Remembered tables hold names, which must not stay in memory long after an erasure.
        actions.tables.forgetRemembered();
        return Change.NONE;
    }
}
