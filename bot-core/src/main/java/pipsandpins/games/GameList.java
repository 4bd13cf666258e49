package pipsandpins.games;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;
import pipsandpins.dice100.bot.Dice100Game;
import pipsandpins.engine.Settings;
import pipsandpins.game.TableGame;
import pipsandpins.table.Table;
import pipsandpins.twos.bot.TwosGame;
import pipsandpins.yatzy.bot.YatzyGame;

/** The dice games on offer. The first is the default. */
@API(status = INTERNAL)
public record GameList(List<TableGame> all) {
    public static GameList standard() {
        return new GameList(List.of(
                Dice100Game.DICE100, //
                Dice100Game.PIG,
                Dice100Game.PICK,
                new TwosGame(),
                new YatzyGame()));
    }

    public TableGame named(String key) {
        for (TableGame game : all) {
            if (game.key().equals(key)) {
                return game;
            }
        }
        throw new IllegalArgumentException("No such game: " + key);
    }

    public TableGame of(Table table) {
        return named(table.game());
    }

    /** What a bare {@code /new} or {@code /roll} opens in this server. */
    public TableGame usual(Settings settings) {
        Optional<String> chosen = settings.get("game");
        return all.stream()
                .filter(game -> chosen.equals(Optional.of(game.key())))
                .findFirst()
                .orElse(all.get(0));
    }
}
