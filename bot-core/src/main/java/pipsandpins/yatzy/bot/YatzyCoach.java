package pipsandpins.yatzy.bot;

import java.util.Optional;
import pipsandpins.coach.Yardstick;
import pipsandpins.feature.Puzzles;
import pipsandpins.table.Move;
import pipsandpins.table.bot.game.Coach;
import pipsandpins.yatzy.Position;
import pipsandpins.yatzy.Yatzy;

/** Judges keeps and boxes. */
final class YatzyCoach implements Coach<Yatzy> {
    /** The normal and the easy computer's mean cost of a choice, in points, over seeded games. A test checks them. */
    private static final Yardstick YARDSTICK = new Yardstick(0.45, 1.12);

    @Override
    public Optional<String> position(Yatzy game) {
        return game.midTurn() ? Optional.of(YatzyPuzzles.written(Position.of(game))) : Optional.empty();
    }

    @Override
    public double cost(Yatzy game, Move move) {
        return Position.of(game).cost(move);
    }

    @Override
    public Yardstick yardstick(Yatzy game) {
        return YARDSTICK;
    }

    @Override
    public Puzzles puzzles() {
        return new YatzyPuzzles();
    }
}
