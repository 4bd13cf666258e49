package pipsandpins.snyd.bot;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import pipsandpins.chat.Option;
import pipsandpins.chat.Text;
import pipsandpins.engine.Arguments;
import pipsandpins.snyd.Action;
import pipsandpins.snyd.Bid;
import pipsandpins.snyd.Computer;
import pipsandpins.snyd.Snyd;
import pipsandpins.snyd.SnydReason;
import pipsandpins.table.Level;
import pipsandpins.table.Move;
import pipsandpins.table.Reason;
import pipsandpins.table.bot.game.GameView;
import pipsandpins.table.bot.game.Hints;
import pipsandpins.table.bot.game.Measure;
import pipsandpins.table.bot.game.MoveCommand;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.table.bot.game.TableGame;
import pipsandpins.text.Words;

/** Snyd as a plug-in. */
public final class SnydGame implements TableGame<Snyd> {
    private static final String DICE = "dice";

    @Override
    public String key() {
        return "snyd";
    }

    @Override
    public Class<Snyd> stateType() {
        return Snyd.class;
    }

    @Override
    public List<Option> options() {
        return List.of(Option.number(DICE, 1, Snyd.MOST_DICE));
    }

    @Override
    public Snyd start(Arguments chosen) {
        return Snyd.start(chosen.number(DICE).orElse(Snyd.STANDARD_DICE), 1);
    }

    @Override
    public List<Move> choices(Snyd game) {
        return Stream.<Move>concat(Stream.of(Action.Plain.values()), game.sight().raises().stream())
                .filter(move -> game.objection(move).isEmpty())
                .toList();
    }

    @Override
    public Action computer(Snyd game, Level level) {
        return game.round().thrown() ? Computer.move(game.sight(), level) : Action.Plain.START;
    }

    @Override
    public Action roll(Snyd game, Set<Integer> tapped) {
        return Action.Plain.START;
    }

    @Override
    public List<MoveCommand<Snyd>> commands() {
        return List.of(new BidCommand(), new LiftCommand());
    }

    @Override
    public Text explain(Snyd game, Reason reason, Words words) {
        if (reason == SnydReason.TOO_LOW) {
            return words.text(
                    "snyd.too-low", Wording.bid(game.sight().standing().orElse(Bid.LOWEST), words));
        }
        return reason == SnydReason.TOO_HIGH
                ? words.text(
                        "snyd.too-high",
                        game.sight().highestCount(),
                        game.sight().dice())
                : TableGame.super.explain(game, reason, words);
    }

    @Override
    public Hints<Snyd> hints() {
        return new SnydHints();
    }

    @Override
    public boolean featured() {
        return true;
    }

    @Override
    public GameView view(Snyd game, ShownTable shown) {
        return new SnydView(game, shown);
    }

    @Override
    public List<Measure> measures() {
        return List.of(Measure.WINS, Measure.GAMES, Measure.RATE, Measure.EDGE, Measure.COMPUTER);
    }
}
