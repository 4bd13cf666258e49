package pipsandpins.game;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;
import pipsandpins.engine.Settings;
import pipsandpins.table.Table;

/** The dice games on offer. The first is the default. */
@API(status = INTERNAL)
public record GameList(List<TableGame> all) {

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
