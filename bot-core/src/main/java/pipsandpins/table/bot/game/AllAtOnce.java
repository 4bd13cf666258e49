package pipsandpins.table.bot.game;

import java.util.List;
import pipsandpins.table.Scoreboard;
import pipsandpins.table.Turn;

/** What the table needs of a game for everyone to play it at once, each alone and on the same dice. */
public interface AllAtOnce<P> {
    /** How many turns each player has. */
    int turns();

    int throwsATurn();

    /** The players' own games as one game with these seats, for the last board and Details. */
    P sideBySide(Scoreboard scores, List<P> ownGames);

    /** The points that each of one player's turns gave away, on average, against best play. */
    List<Double> costs(List<Turn> turns);
}
