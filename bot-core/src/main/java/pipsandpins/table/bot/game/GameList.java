package pipsandpins.table.bot.game;

import java.util.List;
import java.util.Optional;
import pipsandpins.engine.Settings;
import pipsandpins.table.Table;

/** The dice games on offer. The first is the default. */
public record GameList(List<TableGame<?>> all) {
    /** Empty for a game that has been taken off the list, which stored results may still name. */
    public Optional<TableGame<?>> find(String key) {
        for (TableGame<?> game : all) {
            if (game.key().equals(key)) {
                return Optional.of(game);
            }
        }
        return Optional.empty();
    }

    public TableGame<?> named(String key) {
        return find(key).orElseThrow(() -> new IllegalArgumentException("No such game: " + key));
    }

    /** The other games of its family. */
    public List<TableGame<?>> variantsOf(TableGame<?> game) {
        return all.stream()
                .filter(other ->
                        other.family().equals(game.family()) && !other.key().equals(game.key()))
                .toList();
    }

    public GameInPlay<?> of(Table table) {
        return new GameInPlay<>(named(table.game()), table);
    }

    /** What a bare {@code /new} or {@code /roll} opens in this server. */
    public TableGame<?> usual(Settings settings) {
        return settings.get("game").flatMap(this::find).orElse(all.get(0));
    }
}
