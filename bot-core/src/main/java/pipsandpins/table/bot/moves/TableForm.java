package pipsandpins.table.bot.moves;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import pipsandpins.coach.ReportCard;
import pipsandpins.dice.Secret;
import pipsandpins.store.Fields;
import pipsandpins.store.StoredForm;
import pipsandpins.table.Level;
import pipsandpins.table.Pace;
import pipsandpins.table.Play;
import pipsandpins.table.Seat;
import pipsandpins.table.Table;
import pipsandpins.table.TableControls;
import pipsandpins.table.Turn;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.GameList;

/** A dice table as it is stored. */
public record TableForm(GameList games) implements StoredForm<ChannelTable> {
    @Override
    public String kind() {
        return "table";
    }

    /** Version 1 had no tapped dice, no race and no detail of a turn, version 2 no party and no seat's part, and version 3
     * no breaks, hints, report cards, play at once or settled history. */
    @Override
    public int version() {
        return 4;
    }

    @Override
    public void write(ChannelTable channelTable, ObjectNode json) {
        json.put("id", channelTable.id())
                .put("language", channelTable.language())
                .put("touched", channelTable.touched())
                .put("waitingSince", channelTable.waitingSince())
                .put("reminded", channelTable.reminded());
        PartyForm.write(channelTable.controls(), json.putObject("party"));
        Table table = channelTable.table();
        ObjectNode out = json.putObject("table")
                .put("game", table.game())
                .put("status", table.status().name());
        out.putObject("secret").put("hex", table.secret().hex());
        table.tapped().forEach(out.putArray("tapped")::add);
        ArrayNode seats = out.putArray("seats");
        table.seats().forEach(seat -> write(seat, seats.addObject()));
        HistoryForm.write(table.history(), out.putObject("history"));
        new PlayForm<>(games.named(table.game())).write(table.play(), out.putObject("play"));
    }

    @Override
    public Optional<Settled> settled(ChannelTable channelTable) {
        return HistoryForm.settled(channelTable.table().history());
    }

    @Override
    public ChannelTable read(Fields json, int version) {
        Fields in = json.get("table");
        String game = in.get("game").text();
        Play play = new PlayForm<>(games.named(game)).read(in.get("play"));
        Turn latest = play.latest();
        String thrower = latest.hands().isEmpty()
                ? ""
                : in.get("seats").get(latest.seat()).get("id").text();
        Table table = new Table(
                game,
                new Secret(in.get("secret").get("hex").text()),
                in.get("seats").list(seat -> seat(seat, thrower)),
                play,
                HistoryForm.read(in.get("history"), json.optional("settled")),
                Table.Status.valueOf(in.get("status").text()),
                Set.copyOf(in.optional("tapped").map(Fields::integers).orElse(List.of())));
        requireSound(table);
        long touched = json.get("touched").number();
        return new ChannelTable(
                json.get("id").text(),
                table,
                json.get("language").text(),
                touched,
                json.get("waitingSince").number(),
                json.get("reminded").flag(),
                json.optional("party")
                        .map(PartyForm::read)
                        .orElseGet(() -> new TableControls(
                                0,
                                Pace.NORMAL,
                                Set.of(),
                                table.peopleSeated().stream()
                                        .collect(Collectors.toMap(seat -> seat, seat -> touched)))));
    }

    /** A table whose parts do not fit together would fail at every command, the ones that end it too. */
    private static void requireSound(Table table) {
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

    private static void write(Seat seat, ObjectNode json) {
        json.put("id", seat.id())
                .put("name", seat.name())
                .put("turns", seat.turns())
                .put("missed", seat.missed())
                .put("bestTurn", seat.bestTurn())
                .put("luck", seat.luck())
                .put("part", seat.part().name());
        if (!seat.card().equals(ReportCard.EMPTY)) {
            CardForm.write(seat.card(), json.putObject("card"));
        }
        if (seat.level() != null) {
            json.put("level", seat.level().name());
        }
    }

    /** Where no part is stored, someone has moved if they made the latest throw or did not miss all their turns. */
    private static Seat seat(Fields json, String thrower) {
        boolean moved = json.get("id").text().equals(thrower)
                || json.get("turns").integer() > json.get("missed").integer()
                || json.get("bestTurn").integer() > 0;
        return new Seat(
                json.get("id").text(),
                json.get("name").text(),
                json.optional("level").map(level -> Level.valueOf(level.text())).orElse(null),
                json.get("turns").integer(),
                json.get("missed").integer(),
                json.get("bestTurn").integer(),
                json.get("luck").decimal(),
                json.optional("part")
                        .map(part -> Seat.Part.valueOf(part.text()))
                        .orElse(moved ? Seat.Part.MOVED : Seat.Part.NONE_YET),
                json.optional("card").map(CardForm::read).orElse(ReportCard.EMPTY));
    }
}
