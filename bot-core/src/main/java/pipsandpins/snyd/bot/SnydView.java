package pipsandpins.snyd.bot;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Text;
import pipsandpins.chat.TextTable;
import pipsandpins.dice.bot.DiePicture;
import pipsandpins.dice.bot.Faces;
import pipsandpins.snyd.Cup;
import pipsandpins.snyd.Gamble;
import pipsandpins.snyd.Snyd;
import pipsandpins.table.Turn;
import pipsandpins.table.bot.game.GameView;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.text.Words;

/** Snyd's board. Of the round under way it shows only what everyone knows. */
record SnydView(Snyd game, ShownTable shown) implements GameView {
    @Override
    public Text heading() {
        return shown.words()
                .text(
                        "board.heading",
                        shown.words().text("game.snyd"),
                        Math.max(1, game.lifts().size() + (game.round().thrown() ? 1 : 0)));
    }

    @Override
    public List<Block> scores() {
        TextTable.Builder table = TextTable.aligned("<<<");
        for (int seat : game.scores().playing()) {
            table.row(List.of(shown.nameInRow(seat), "■".repeat(game.diceLeft(seat)), standing(seat)));
        }
        return Stream.concat(new LiftView(game, shown).blocks().stream(), Stream.of(table.build()))
                .toList();
    }

    /** The place of someone who is home, or else their latest bid in this round. */
    private String standing(int seat) {
        if (game.done(seat)) {
            return shown.words().plain("snyd.home", game.place(seat));
        }
        return game.round().claims().stream()
                .filter(claim -> claim.seat() == seat)
                .reduce((earlier, later) -> later)
                .map(claim -> Wording.bid(claim.bid(), shown.words()))
                .orElse("");
    }

    @Override
    public List<Block.Icons> dice(Turn turn) {
        return List.of();
    }

    @Override
    public Text line(Turn turn) {
        return turn.status() == Turn.Status.TIMED_OUT && game.round().thrown()
                ? shown.words().text("snyd.opened-late", shown.names().full(turn.seat()))
                : Text.EMPTY;
    }

    @Override
    public String brief(Turn turn) {
        return "";
    }

    @Override
    public Text prompt(Text name) {
        Words words = shown.words();
        if (!game.round().thrown()) {
            return words.text("board.your-turn", name);
        }
        return game.round()
                .standing()
                .map(claim -> words.text(
                        "snyd.raise-or-lift",
                        name,
                        shown.names().full(claim.seat()),
                        Wording.bid(claim.bid(), words),
                        game.sight().dice()))
                .orElseGet(() -> words.text("snyd.open", name, game.sight().dice()));
    }

    @Override
    public Text revealed() {
        return new LiftView(game, shown).freshOutcome();
    }

    @Override
    public Text aim() {
        return game.round().thrown() ? shown.words().text("snyd.aim") : Text.EMPTY;
    }

    @Override
    public Text finishedAlone(int seat) {
        return shown.words().text("snyd.board.won", shown.names().full(seat));
    }

    @Override
    public List<List<Button>> buttons() {
        return new BidButtons(game, shown).rows();
    }

    @Override
    public List<Block> glimpse() {
        Cup cup = game.round().cup(shown.viewer().orElseThrow());
        if (cup.size() == 0) {
            return List.of(Block.paragraph(shown.words().text("snyd.no-cup")));
        }
        return List.of(
                Faces.row(cup.dice(), position -> DiePicture.Look.PLAIN),
                Block.paragraph(
                        shown.words().text("snyd.peek", game.lifts().size() + 1),
                        cup.stairs() ? shown.words().text("snyd.peek.stairs", cup.size() + 1) : Text.EMPTY));
    }

    @Override
    public List<Block> review() {
        Text gambles = Text.lines(
                told("snyd.boldest-bluff", Gamble.boldestBluff(game.lifts())),
                told("snyd.worst-lift", Gamble.worstLift(game.lifts())));
        return List.of(Block.paragraph(gambles.empty() ? shown.words().text("snyd.no-gambles") : gambles));
    }

    private Text told(String key, Optional<Gamble> found) {
        return found.map(gamble -> shown.words()
                        .text(
                                key,
                                shown.names().full(gamble.seat()),
                                Wording.bid(gamble.bid(), shown.words()),
                                gamble.round(),
                                Faces.digits(gamble.cup().dice()),
                                Wording.percent(gamble.chance())))
                .orElse(Text.EMPTY);
    }
}
