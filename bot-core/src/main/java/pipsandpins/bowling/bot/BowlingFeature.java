package pipsandpins.bowling.bot;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.User;
import pipsandpins.commands.Roster;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.feature.Days;
import pipsandpins.feature.Feature;
import pipsandpins.feature.Highlight;
import pipsandpins.feature.Interest;
import pipsandpins.feature.ListedGame;
import pipsandpins.feature.Period;
import pipsandpins.feature.Setting;
import pipsandpins.picture.Painter;
import pipsandpins.store.Change;
import pipsandpins.store.LaneNight;
import pipsandpins.store.Reads;
import pipsandpins.text.Names;

/** Scored games, live lanes and the book of results. */
public record BowlingFeature(Painter painter) implements Feature {
    @Override
    public String topic() {
        return "bowling";
    }

    @Override
    public Interest interest() {
        return Interest.BOWLING;
    }

    @Override
    public List<Command> commands() {
        Scorer scorer = new Scorer(painter);
        return List.of(
                new BowlCommand(painter),
                new LaneCommand(scorer),
                new BallCommand(scorer),
                new UndoCommand(scorer),
                new CloseCommand(scorer),
                new SkipCommand(scorer),
                new AddCommand(scorer),
                new SwapCommand(scorer),
                new GamesCommand(),
                new CorrectCommand(),
                new RemoveCommand());
    }

    @Override
    public List<Setting> settings() {
        return BowlingSettings.all();
    }

    @Override
    public List<ListedGame> listedGames() {
        return List.of(new BowlingBoards());
    }

    @Override
    public List<Block> stats(Call call, User player, Painter charts) {
        return figures(call, player, charts, bowler -> BowlingStats.of(call, bowler));
    }

    @Override
    public List<Block> statsIn(Period period, Call call, User player, Painter charts) {
        return figures(call, player, charts, bowler -> BowlingStats.in(period.days(call.today()), call, bowler));
    }

    private static List<Block> figures(Call call, User player, Painter charts, Function<User, BowlingStats> counted) {
        Namesakes namesakes = Namesakes.of(call, player);
        BowlingStats stats = counted.apply(namesakes.toShow());
        return List.of(
                Block.paragraph(stats.text()),
                Block.smallPrint(namesakes.note()),
                stats.chart(charts).map(call::attach).orElse(Block.NOTHING));
    }

    @Override
    public Change forget(Call call, String player) {
        return Change.all(
                call
                        .read(
                                LaneForm.LANES::in,
                                lanes -> lanes.mentioning(call.server().platform(), player))
                        .stream()
                        .map(saved -> Scorer.saving(saved.next(saved.game().replace(player, Roster.forgottenId(), ""))))
                        .toList());
    }

    @Override
    public Change handOver(Call call, User guest, Optional<User> heir) {
        return Change.all(call.read(LaneForm.LANES::in, lanes -> lanes.on(call.server())).stream()
                .filter(saved -> saved.game().seatOf(guest.id()).isPresent())
                .map(saved -> Scorer.saving(saved.next(handedOver(call, saved.game(), guest, heir))))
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

    @Override
    public Change prune(Reads reads, Instant now) {
        return Change.NONE;
    }

    @Override
    public List<Button> starters(Call call) {
        return List.of(new BowlingBoards().starter(call));
    }

    @Override
    public List<Highlight> highlights(Call call, Days days) {
        return BowlingHighlights.of(call, days);
    }
}
