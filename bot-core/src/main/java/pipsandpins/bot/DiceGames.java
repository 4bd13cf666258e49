package pipsandpins.bot;

import java.util.ArrayList;
import java.util.List;
import pipsandpins.table.bot.game.GameList;
import pipsandpins.table.bot.game.TableGame;

/** The one list of dice games. Each is named in full, so that it takes this one line and no import. */
public final class DiceGames {
    public static final GameList ALL = listed();

    private DiceGames() {}

    private static GameList listed() {
        List<TableGame<?>> games = new ArrayList<>();
        games.addAll(pipsandpins.dice100.bot.Dice100Game.VARIANTS);
        games.add(new pipsandpins.twos.bot.TwosGame());
        games.addAll(pipsandpins.yatzy.bot.YatzyGame.VARIANTS);
        games.add(new pipsandpins.snyd.bot.SnydGame());
        return new GameList(List.copyOf(games));
    }
}
