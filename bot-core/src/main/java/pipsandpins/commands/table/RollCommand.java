package pipsandpins.commands.table;

import java.util.Optional;
import java.util.regex.Pattern;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.dice.FreeRoll;
import pipsandpins.dice100.Game;
import pipsandpins.dice100.Rules;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.table.Move;
import pipsandpins.table.Objection;
import pipsandpins.table.Table;

/** Throws: in the game, opening or joining one if need be, or freely beside it. */
final class RollCommand extends TableCommand {
    private static final Pattern POSITIONS = Pattern.compile("[\\d ,]{1,20}");

    RollCommand(Dealer dealer) {
        super(dealer, "roll", Option.text("dice"));
    }

    @Override
    public Reply run(Call call) {
        Optional<String> dice = call.arguments().text("dice");
        if (dice.isEmpty()) {
            return roll(call);
        }
        if (POSITIONS.matcher(dice.get()).matches()) {
            Saved<Sitting> saved = dealer.latest(call)
                    .filter(found -> found.game().running())
                    .orElseThrow(() -> Dealer.refusal(Objection.ALL_DICE_ONLY));
            return dealer.move(
                    call,
                    saved,
                    new Move.Roll(dice.get()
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

        int lowest = data.number(2, 0, Rules.MAX_DICE);
        // A lagging board may offer a pick where a turn opens, or a plain roll where a pick is due.
        return dealer.pressedMove(
                call,
                data,
                play -> play instanceof Game game && game.mostToPick() > 0
                        ? game.rollLowest(lowest > 0 ? lowest : Math.min(2, game.mostToPick()))
                        : Move.ROLL);
    }

    private Reply roll(Call call) {
        Optional<Saved<Sitting>> latest = dealer.latest(call);
        if (latest.isEmpty() || !latest.get().game().running()) {
            Table table = dealer.defaultTable(call);
            return dealer.open(
                    call,
                    latest,
                    table.play().objection(Move.ROLL).isEmpty() ? dealer.play(call, table, Move.ROLL) : table);
        }
        boolean seated = latest.get().game().table().seatOf(call.user().id()).isPresent();
        return seated
                ? dealer.move(call, latest.get(), Move.ROLL)
                : JoinCommand.seat(dealer, call, latest.get(), Dealer.seatFor(call));
    }
}
