package pipsandpins.table.bot.moves;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pipsandpins.coach.Judgement;
import pipsandpins.dice.Die;
import pipsandpins.store.Json;
import pipsandpins.store.StoredForm;
import pipsandpins.table.Decision;
import pipsandpins.table.History;
import pipsandpins.table.Level;
import pipsandpins.table.Move;
import pipsandpins.table.Play;
import pipsandpins.table.Table;
import pipsandpins.table.Together;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.GameList;

/** A dice table as it is stored. */
public final class TableForm implements StoredForm<ChannelTable> {

    /** A die is stored as its face. */
    private record AsFace(@JsonValue int face) {
        @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
        AsFace {}
    }

    private final GameList games;
    private final Json json;

    public TableForm(GameList games) {
        this.games = games;
        json = new Json(builder -> {
            return builder.registerSubtypes(storedTypes(games))
                    .addMixIn(Play.class, Json.WithType.class)
                    .addMixIn(Move.class, Json.WithType.class)
                    .addMixIn(Die.class, AsFace.class)
                    .addMixIn(Decision.class, Json.AsArray.class)
                    .addMixIn(History.Stride.class, Json.AsArray.class)
                    .addMixIn(Judgement.class, Json.AsArray.class)
                    .withConfigOverride(Level.class, Json::mayBeNull);
        });
    }

    @Override
    public String kind() {
        return "table";
    }

    @Override
    public Written write(ChannelTable stored) {
        Table table = stored.table();
        SettledHistory settled = SettledHistory.of(table.history());
        return settled.none()
                ? new Written(json.write(stored))
                : new Written(
                        json.write(stored.with(table.with(settled.takenFrom(table.history())))),
                        settled.extent(),
                        () -> json.write(settled));
    }

    @Override
    public ChannelTable read(String state, String settled) {
        ChannelTable stored = json.read(state, ChannelTable.class);
        Table table = settled.isEmpty()
                ? stored.table()
                : stored.table()
                        .with(json.read(settled, SettledHistory.class)
                                .before(stored.table().history()));
        requireSound(table);
        return stored.with(table);
    }

    /** A table whose parts do not fit together would fail at every command, the ones that end it too. */
    private void requireSound(Table table) {
        games.of(table).state();
        int seats = table.seats().size();
        Objects.checkIndex(table.play().scores().turn(), seats);
        Objects.checkIndex(table.play().latest().seat(), seats);
        table.history().turns().forEach(turn -> Objects.checkIndex(turn.seat(), seats));
        table.history().race().forEach(stride -> Objects.checkIndex(stride.seat(), seats));
        table.tapped()
                .forEach(die ->
                        Objects.checkIndex(die, table.play().latest().lastHand().size()));
        if (table.play().scores().totals().size() != seats
                || HexFormat.of().parseHex(table.secret().hex()).length == 0) {
            throw new IllegalArgumentException("Not a whole table");
        }
    }

    /** Each is stored under its simple name, so two of one name would be read as each other. */
    private static Collection<Class<?>> storedTypes(GameList games) {
        return Stream.<Class<?>>concat(
                        Stream.of(Together.class),
                        games.all().stream()
                                .flatMap(game -> Stream.<Class<?>>concat(
                                        Stream.of(game.stateType()), game.storedMoves().stream())))
                .distinct()
                .collect(Collectors.<Class<?>, String, Class<?>>toMap(
                        Class::getSimpleName, type -> type, (one, other) -> {
                            throw new IllegalArgumentException(
                                    "Rename " + other.getName() + ": it would be stored like " + one.getName());
                        }))
                .values();
    }
}
