package pipsandpins.commands.table;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.time.Instant;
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
import pipsandpins.feature.ListedGame;
import pipsandpins.feature.Pastime;
import pipsandpins.feature.Setting;
import pipsandpins.feature.StandardFeatures;
import pipsandpins.game.GameList;
import pipsandpins.notation.bot.FreeRolls;
import pipsandpins.picture.Painter;
import pipsandpins.store.Change;
import pipsandpins.store.Reads;
import pipsandpins.store.Store;
import pipsandpins.table.bot.TableFeature;

/**
 * The dice table under its released name.
 *
 * @deprecated {@code GameBot} has the table with every other feature
 */
@Deprecated
public final class DiceTable implements Feature {
    private final TableFeature table;

    public DiceTable(DiceSource dice) {
        table = new TableFeature(listedDiceGames(), dice, Painter.NONE, FreeRolls.roller());
    }

    static GameList listedDiceGames() {
        return StandardFeatures.load().stream()
                .filter(TableFeature.class::isInstance)
                .map(TableFeature.class::cast)
                .findFirst()
                .orElseThrow()
                .games();
    }

    /** The listed features, with this as their table. */
    @API(status = INTERNAL)
    public List<Feature> amongTheStandardFeatures() {
        return StandardFeatures.load().stream()
                .map(feature -> feature instanceof TableFeature ? this : feature)
                .toList();
    }

    public Optional<Reply> clockRanOut(Call call, Instant upSince) {
        return table.checkDeadline(call, upSince);
    }

    public Consumer<Store> forgetting(Call call, String player) {
        return forget(call, player)::applyTo;
    }

    public List<Pastime> pastimes() {
        return List.copyOf(listedGames());
    }

    public Optional<String> pastimeAtHand(Call call) {
        return gameAtHand(call);
    }

    @Override
    public String topic() {
        return table.topic();
    }

    @Override
    public List<Command> commands() {
        return table.commands();
    }

    @Override
    public List<Button> starters(Call call) {
        return table.starters(call);
    }

    @Override
    public Map<String, Supplier<byte[]>> icons() {
        return table.icons();
    }

    @Override
    public List<Setting> settings() {
        return table.settings();
    }

    @API(status = INTERNAL)
    @Override
    public List<ListedGame> listedGames() {
        return table.listedGames();
    }

    @API(status = INTERNAL)
    @Override
    public Optional<String> gameAtHand(Call call) {
        return table.gameAtHand(call);
    }

    @Override
    public List<Block> stats(Call call, User player, Painter painter) {
        return table.stats(call, player, painter);
    }

    @Override
    public List<Highlight> highlights(Call call, Days days) {
        return table.highlights(call, days);
    }

    @Override
    public List<Block> proofs(Call call) {
        return table.proofs(call);
    }

    @Override
    public List<Deadline> due(Reads reads, Instant now, Predicate<Server> owned, int most) {
        return table.due(reads, now, owned, most);
    }

    @Override
    public Change forget(Call call, String player) {
        return table.forget(call, player);
    }

    @Override
    public Change prune(Reads reads, Instant now) {
        return table.prune(reads, now);
    }
}
