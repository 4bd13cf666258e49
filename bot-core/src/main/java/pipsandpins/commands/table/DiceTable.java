package pipsandpins.commands.table;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apiguardian.api.API;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Server;
import pipsandpins.chat.User;
import pipsandpins.dice.DiceSource;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.feature.Days;
import pipsandpins.feature.Deadline;
import pipsandpins.feature.Feature;
import pipsandpins.feature.Highlight;
import pipsandpins.feature.Pastime;
import pipsandpins.feature.Setting;
import pipsandpins.game.Faces;
import pipsandpins.game.TableGame;
import pipsandpins.games.GameList;
import pipsandpins.picture.Painter;
import pipsandpins.store.Change;
import pipsandpins.store.Reads;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.store.Store;
import pipsandpins.table.Table;

/** The feature at which every listed dice game is played. */
public final class DiceTable implements Feature {
    private final DiceSource dice;
    private final Dealer dealer;

    private final Command freeRolls;

    /** @deprecated say what takes the rolls that are no move */
    @Deprecated
    public DiceTable(DiceSource dice) {
        this(dice, Painter.NONE, pipsandpins.bot.FirstRelease.freeRolls());
    }

    @API(status = INTERNAL)
    public DiceTable(DiceSource dice, Painter painter, Command freeRolls) {
        this.freeRolls = freeRolls;
        this.dice = dice;
        dealer = new Dealer(GameList.standard(), dice, painter);
    }

    @Override
    public List<Button> starters(Call call) {
        return pastimes().stream().map(game -> game.starter(call)).toList();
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
    public List<Command> commands() {
        List<Command> commands = new ArrayList<>(
                List.of(new NewCommand(dealer), new RollCommand(dealer, freeRolls), new HoldCommand(dealer)));
        for (TableGame game : dealer.games.all()) {
            game.commands().forEach(move -> commands.add(new GameCommand(dealer, game, move)));
        }
        commands.addAll(List.of(
                new JoinCommand(dealer),
                new LeaveCommand(dealer),
                new StatusCommand(dealer),
                new ComputerCommand(dealer),
                new HintCommand(dealer),
                new ResetCommand(dealer),
                new AgainCommand(dealer),
                new KickCommand(dealer)));
        return commands;
    }

    @Override
    public List<Setting> settings() {
        return TableSettings.all(dealer.games);
    }

    @Override
    public List<Pastime> pastimes() {
        return TableBoards.of(dealer.games);
    }

    @Override
    public Optional<String> pastimeAtHand(Call call) {
        return Optional.of(dealer.tables
                .latest(call)
                .map(saved -> saved.game().table().game())
                .orElseGet(() -> dealer.games.usual(call.settings()).key()));
    }

    @Override
    public List<Block> stats(Call call, User player, Painter painter) {
        return List.of(Block.paragraph(TableStats.of(call, player, dealer.games)));
    }

    @Override
    public List<Highlight> highlights(Call call, Days days) {
        return TableHighlights.of(call, days, dealer.games);
    }

    @Override
    public List<Block> proofs(Call call) {
        return new TableProof(dealer.tables, dice).blocks(call);
    }

    @Override
    public List<Deadline> due(Reads reads, Instant now, Predicate<Server> owned, int most) {
        return dealer.tables.read(reads, games -> games.overdue(now, owned, most)).stream()
                .map(due -> new Deadline(
                        due.channel(),
                        due.id(),
                        "",
                        (call, upSince) -> dealer.tables
                                .read(call, games -> games.withId(call.server(), due.id()))
                                .flatMap(saved -> new TurnDeadline(dealer).run(call, saved, upSince))))
                .toList();
    }

    @Override
    public Change forget(Call call, String player) {
        List<Change> changes = new ArrayList<>();
        for (Saved<Sitting> saved :
                dealer.tables.read(call, games -> games.mentioning(call.server().platform(), player))) {
            Table table = dealer.computersPlay(saved.game().table().forget(player));
            Saved<Sitting> next = saved.next(saved.game().waitingFrom(table, call.now()));
            // Another server's turn time is not known here. Due at once, its own clock sets that right.
            changes.add(
                    saved.game().running()
                            ? dealer.tables
                                    .saving(next, Optional.of(call.now()))
                                    .and(Tables.ending(next, dealer.results(table), call.now()))
                            : dealer.tables.saving(next, Optional.empty()));
        }
        return Change.all(changes);
    }

    @Override
    public Change prune(Reads reads, Instant now) {
        // So that no name stays in memory long after its owner has been erased.
        dealer.tables.forgetRemembered();
        return Change.NONE;
    }

    /** @deprecated use {@link #due} */
    @Deprecated
    public Optional<Reply> clockRanOut(Call call, Instant upSince) {
        return dealer.tables.latest(call).flatMap(saved -> new TurnDeadline(dealer).run(call, saved, upSince));
    }

    /** @deprecated use {@link #forget} */
    @Deprecated
    @SuppressWarnings("InlineMeSuggester")
    public Consumer<Store> forgetting(Call call, String player) {
        return forget(call, player)::applyTo;
    }
}
