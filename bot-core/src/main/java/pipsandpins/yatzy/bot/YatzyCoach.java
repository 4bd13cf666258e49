package pipsandpins.yatzy.bot;

import java.util.Optional;
import pipsandpins.coach.Yardstick;
import pipsandpins.feature.Puzzles;
import pipsandpins.table.Move;
import pipsandpins.table.bot.game.Coach;
import pipsandpins.yatzy.Position;
import pipsandpins.yatzy.Yatzy;
import pipsandpins.yatzy.YatzyRules;

/** Judges keeps and boxes. */
record YatzyCoach(YatzyRules rules) implements Coach<Yatzy> {

    @Override
    public Optional<String> position(Yatzy game) {
        return game.midTurn() ? Optional.of(YatzyPuzzles.written(Position.of(game))) : Optional.empty();
    }

    @Override
    public double cost(Yatzy game, Move move) {
        return Position.of(game).cost(move);
    }

    /** The normal and the easy computer's mean cost of a choice, in points, over seeded games. A test checks them. */
    @Override
    public Yardstick yardstick(Yatzy game) {
        return switch (rules) {
            case SCANDINAVIAN -> new Yardstick(0.45, 1.12);
            case AMERICAN -> new Yardstick(0.42, 0.99);
        };
    }

    @Override
    public Puzzles puzzles() {
        return new YatzyPuzzles(rules);
    }
}
