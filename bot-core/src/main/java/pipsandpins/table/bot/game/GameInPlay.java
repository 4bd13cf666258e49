package pipsandpins.table.bot.game;

import java.util.List;
import java.util.Optional;
import pipsandpins.chat.Text;
import pipsandpins.coach.Judgement;
import pipsandpins.coach.Yardstick;
import pipsandpins.engine.Refusal;
import pipsandpins.table.Level;
import pipsandpins.table.Move;
import pipsandpins.table.Play;
import pipsandpins.table.Table;
import pipsandpins.table.Together;
import pipsandpins.text.Words;

/** A table together with its game. Shared code asks this, so that the game is given its own type of state. */
public record GameInPlay<P extends Play>(TableGame<P> game, Table table) {
    /**
     * The game's state. Where everyone plays at once, it is their own games merged by {@link AllAtOnce#sideBySide}.
     */
    public P state() {
        return table.together()
                .map(together -> game.allAtOnce()
                        .orElseThrow()
                        .sideBySide(
                                together.scores(),
                                together.ownGames().stream()
                                        .map(ownGame -> game.stateType().cast(ownGame.play()))
                                        .toList()))
                .orElseGet(() -> game.stateType().cast(table.play()));
    }

    public List<Move> choices() {
        return game.choices(state());
    }

    public Move computer(Level level) {
        return game.computer(state(), level);
    }

    public Move roll() {
        return game.roll(state(), table.tapped());
    }

    public Move rollButton(int variant) {
        return game.rollButton(state(), table.tapped(), variant);
    }

    public boolean tappable() {
        return game.tappable(state());
    }

    /** Why the rules refuse this move, if they do. */
    public Optional<Text> objection(Move move, Words words) {
        return table.play().objection(move).map(reason -> game.explain(state(), reason, words));
    }

    public Text hint(ShownTable shown) {
        return game.hints().atTheTable(state(), shown);
    }

    public GameView view(ShownTable shown) {
        return game.view(state(), shown);
    }

    /** Whether it is played without any option changed, so that its results can be records. */
    public boolean standard() {
        return table.together()
                .map(Together::rules)
                .orElseGet(() -> table.play().reset(1))
                .equals(game.standard());
    }

    /** Whether there are ladder points to lose. Where everyone plays at once, the others may come later. */
    public boolean forLadderPoints() {
        return standard() && (table.people() > 1 || table.together().isPresent());
    }

    /** What the player to move faces, if it is a choice in a solved game. */
    public Optional<String> position() {
        return game.coach().flatMap(coach -> coach.position(state()));
    }

    public Optional<Judgement> judge(Move move) {
        return position()
                .map(position ->
                        new Judgement(position, game.coach().orElseThrow().cost(state(), move)));
    }

    /** The table with the move on its player's report card. Refuses a move that is not allowed. */
    public Table judged(Move move, Words words) {
        objection(move, words).ifPresent(why -> {
            throw new Refusal("text", why);
        });
        return judged(move);
    }

    public Table judged(Move move) {
        return judge(move)
                .map(made -> table.withCard(table.play().scores().turn(), card -> card.after(made)))
                .orElse(table);
    }

    public Optional<Yardstick> yardstick() {
        return game.coach().map(coach -> coach.yardstick(state()));
    }

    public Optional<Runnable> slowStart() {
        return game.slowStart(state());
    }
}
