package pipsandpins.table;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pipsandpins.dice.Dice;

/**
 * A game that everyone plays at once, each on their own and on the same dice. {@link OwnTables} makes its moves.
 *
 * @param scores its totals stay 0 until the game is over, so that nothing shows them early
 * @param ownGames by seat
 *
 * @param erased a mark for each person who saw dice and has since been erased
 */
public record Together(Scoreboard scores, List<OwnGame> ownGames, Set<Integer> erased, Cut cut) implements Play {
    /** What ended the game. It stays open for newcomers when everyone has finished. */
    public enum Cut {
        NOT_CUT,
        OUT_OF_TIME,
        ENDED_EARLY
    }

    public Together {
        ownGames = List.copyOf(ownGames);
        erased = Set.copyOf(erased);
        if (ownGames.size() != scores.totals().size()) {
            throw new IllegalArgumentException("Not a game for each seat");
        }
        if (cut != Cut.NOT_CUT) {
            scores = new Scoreboard(
                    ownGames.stream().map(OwnGame::total).toList(),
                    scores.out(),
                    scores.turn(),
                    scores.round(),
                    scores.lap());
            erased = Set.of();
        }
    }

    /** These rules, for one player so far. */
    public static Together of(Play rules) {
        return new Together(Scoreboard.of(1), List.of(OwnGame.of(rules)), Set.of(), Cut.NOT_CUT);
    }

    /** The game that each plays, at its start. */
    public Play rules() {
        return ownGames.get(0).play().reset(1);
    }

    @Override
    public int dice() {
        return rules().dice();
    }

    @Override
    public int goal() {
        return rules().goal();
    }

    /** Each player's own game has the turns, so the table has none. */
    @Override
    public Turn latest() {
        return Turn.of(scores.turn());
    }

    @Override
    public List<Integer> winners() {
        return cut != Cut.NOT_CUT ? scores.leaders() : List.of();
    }

    @Override
    public boolean done(int seat) {
        return ownGames.get(seat).play().over();
    }

    @Override
    public boolean lastPlayerWins() {
        return false;
    }

    @Override
    public boolean tooLateToJoin() {
        return false;
    }

    @Override
    public Optional<Reason> objection(Move move) {
        return Optional.of(over() ? Objection.GAME_OVER : Objection.NOT_ALLOWED);
    }

    @Override
    public Together play(Move move, Dice dice) {
        throw new IllegalStateException("Moves are made on a seat's own table");
    }

    /** Nobody has a turn that could run out, only the game as a whole. */
    @Override
    public Together timeOut(Dice dice) {
        return ended(Cut.OUT_OF_TIME);
    }

    @Override
    public Together with(Scoreboard next) {
        List<OwnGame> all = Stream.concat(ownGames.stream(), Stream.generate(() -> OwnGame.of(rules())))
                .limit(next.totals().size())
                .toList();
        return new Together(next, all, erased, cut);
    }

    @Override
    public Together reset(int players) {
        return of(rules()).with(Scoreboard.of(players));
    }

    Together ended(Cut why) {
        return new Together(scores, ownGames, erased, why);
    }
}
