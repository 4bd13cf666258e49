package pipsandpins.commands.table;

import java.util.Optional;
import java.util.regex.Pattern;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.game.Scene;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.table.Move;
import pipsandpins.table.Objection;
import pipsandpins.table.Table;

/** Throws: in the game, opening or joining one if need be, or freely beside it. */
final class RollCommand extends TableCommand {
    private static final Pattern POSITIONS = Pattern.compile("[\\d ,]{1,20}");

    private static final Pattern TABLE_ID = Pattern.compile("[a-z0-9]*");

    private final Command free;

    /** Whatever is no move at a table goes to {@code free}. */
    RollCommand(Dealer dealer, Command free) {
        super(
                dealer,
                declared("roll", Option.text("dice", Option.Content.FORMULA))
                        .alias("r")
                        .asFavourite());
        this.free = free;
    }

    @Override
    public Reply run(Call call) {
        Optional<String> dice = call.arguments().text("dice");
        if (dice.isEmpty()) {
            return roll(call);
        }
        if (picksDice(call, dice.get())) {
            Saved<Sitting> saved =
                    dealer.tables.room(call).atHand().orElseThrow(() -> Dealer.refusal(Objection.ALL_DICE_ONLY));
            return dealer.move(
                    call,
                    saved,
                    table -> new Move.Roll(dice.get()
                            .chars()
                            .filter(Character::isDigit)
                            .mapToObj(digit -> digit - '1')
                            .toList()));
        }
        return free.run(call);
    }

    /** A lone number is a die's sides, unless the caller has dice to pick. */
    private boolean picksDice(Call call, String text) {
        return POSITIONS.matcher(text).matches()
                && (!text.matches("\\d+")
                        || dealer.tables
                                .room(call)
                                .own()
                                .map(saved -> saved.game().table())
                                .filter(table ->
                                        table.current().id().equals(call.user().id()))
                                .filter(table -> dealer.games.of(table).choices(table).stream()
                                        .anyMatch(move -> move instanceof Move.Roll && !move.equals(Move.ROLL)))
                                .isPresent());
    }

    @Override
    public Reply repeated(Call call) {
        boolean atTable = dealer.tables.latest(call).isPresent()
                && call.arguments()
                        .text("dice")
                        .map(text -> POSITIONS.matcher(text).matches())
                        .orElse(true);
        return atTable ? super.repeated(call) : free.repeated(call);
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        if (data.values().isEmpty()) {
            return roll(call);
        }

        if (!TABLE_ID.matcher(data.text(0)).matches()) {
            return free.press(call, data);
        }
        return dealer.tables.onPressedMove(call, data, saved -> {
            if (data.text(2).equals(Scene.TAP)) {
                dealer.requireThrow(call, saved, data.number(3));
                return dealer.tap(call, saved, data.number(4, 0, Integer.MAX_VALUE));
            }
            if (saved.game().abandoned(call.now())) {
                return seating.openRolling(
                        dealer.tables.room(call, saved.channel()),
                        dealer.games.of(saved.game().table()));
            }
            if (saved.game().table().seatOf(call.user().id()).isEmpty()) {
                return seating.join(call, saved);
            }
            return dealer.move(call, saved, table -> dealer.games.of(table).rollButton(table, data.number(2, 0, 9)));
        });
    }

    private Reply roll(Call call) {
        return dealer.tables
                .onTypedMove(call, own -> dealer.move(call, own, this::plainRoll))
                .orElseGet(() -> rollInRoom(call));
    }

    private Reply rollInRoom(Call call) {
        Room room = dealer.tables.room(call);
        return room.own()
                .filter(own -> Tables.takesTypedMove(own.game(), call))
                .map(own -> dealer.move(call, own, this::plainRoll))
                .or(() -> room.inviting().map(table -> seating.join(call, table)))
                .orElseGet(() -> seating.openRolling(room, dealer.games.usual(call.settings())));
    }

    private Move plainRoll(Table table) {
        return dealer.games.of(table).roll(table);
    }
}
