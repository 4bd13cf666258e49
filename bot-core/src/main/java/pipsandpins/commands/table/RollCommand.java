package pipsandpins.commands.table;

import java.util.Optional;
import java.util.regex.Pattern;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.dice.FreeRoll;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.game.Scene;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.table.Move;
import pipsandpins.table.Objection;
import pipsandpins.table.Table;

/** Throws: in the game, opening or joining one if need be, or freely beside it. */
final class RollCommand extends TableCommand {
    private static final Pattern POSITIONS = Pattern.compile("[\\d ,]{1,20}");

    RollCommand(Dealer dealer) {
        super(dealer, declared("roll", Option.text("dice")).asFavourite());
    }

    @Override
    public Reply run(Call call) {
        Optional<String> dice = call.arguments().text("dice");
        if (dice.isEmpty()) {
            return roll(call);
        }
        if (POSITIONS.matcher(dice.get()).matches()) {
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
        return FreeRolls.roll(call, dice.get());
    }

    @Override
    public Reply repeated(Call call) {
        boolean free = call.arguments().text("dice").flatMap(FreeRoll::parse).isPresent();
        return free ? Reply.privately(call.words().text("engine.repeated")) : super.repeated(call);
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        if (data.values().isEmpty()) {
            return roll(call);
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
        Room room = dealer.tables.room(call);
        return room.own()
                .filter(own -> !own.game().abandoned(call.now()))
                .map(own -> dealer.move(call, own, this::plainRoll))
                .or(() -> room.inviting().map(table -> seating.join(call, table)))
                .orElseGet(() -> seating.openRolling(room, dealer.games.usual(call.settings())));
    }

    private Move plainRoll(Table table) {
        return dealer.games.of(table).roll(table);
    }
}
