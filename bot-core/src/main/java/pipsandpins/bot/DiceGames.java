package pipsandpins.bot;

import java.util.List;
import pipsandpins.game.GameList;

/** The one list of dice games. Each is named in full, so that it takes this one line and no import. */
public final class DiceGames {
    public static final GameList ALL = new GameList(List.of(
            pipsandpins.dice100.bot.Dice100Game.DICE100,
            pipsandpins.dice100.bot.Dice100Game.PIG,
            pipsandpins.dice100.bot.Dice100Game.PICK,
            new pipsandpins.twos.bot.TwosGame(),
            new pipsandpins.yatzy.bot.YatzyGame(),
            new pipsandpins.snyd.bot.SnydGame()));

    private DiceGames() {}
}
