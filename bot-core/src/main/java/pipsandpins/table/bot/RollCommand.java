package pipsandpins.table.bot;

import java.util.Optional;
import java.util.regex.Pattern;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.store.PrivateBoard;
import pipsandpins.store.Saved;
import pipsandpins.table.Move;
import pipsandpins.table.Objection;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.GameInPlay;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.table.bot.moves.ChannelTables;
import pipsandpins.table.bot.moves.Seating;
import pipsandpins.table.bot.moves.TableActions;
import pipsandpins.table.bot.moves.TableStore;

/** Throws: in the game, opening or joining one if need be, or freely beside it. */
final class RollCommand extends TableCommand {
    private static final Pattern POSITIONS = Pattern.compile("[\\d ,]{1,20}");

    private static final Pattern TABLE_ID = Pattern.compile("[a-z0-9]*");

    private final Command free;

    /** Whatever is no move at a table goes to {@code free}. */
    RollCommand(TableActions actions, Command free) {
        super(
                actions,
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
            Saved<ChannelTable> saved = actions.tables()
                    .inChannel(call)
                    .atHand()
                    .orElseThrow(() -> Seating.refusal(Objection.ALL_DICE_ONLY));
            return actions.move(
                    call,
                    saved,
                    game -> new Move.Roll(dice.get()
                            .chars()
                            .filter(Character::isDigit)
                            .mapToObj(digit -> digit - '1')
                            .toList()));
        }
        return free.run(call);
    }

    @Override
    public boolean playsOn(Call call, PrivateBoard board) {
        return call.arguments()
                        .text("dice")
                        .map(text -> POSITIONS.matcher(text).matches())
                        .orElse(true)
                && actions.tables().behind(call, board).isPresent();
    }

    /** A lone number is a die's sides, unless the caller has dice to pick. */
    private boolean picksDice(Call call, String text) {
        return POSITIONS.matcher(text).matches()
                && (!text.matches("\\d+")
                        || actions.tables()
                                .inChannel(call)
                                .own()
                                .map(saved -> actions.seenBy(call, saved))
                                .filter(table ->
                                        table.current().id().equals(call.user().id()))
                                .filter(table -> actions.games().of(table).tappable())
                                .isPresent());
    }

    @Override
    public Reply repeated(Call call) {
        boolean atTable = actions.tables().latest(call).isPresent()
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
        return actions.tables().onPressedMove(call, data, saved -> {
            if (data.text(2).equals(ShownTable.TAP)) {
                actions.requireThrow(call, saved, data.number(3));
                return actions.tap(call, saved, data.number(4, 0, Integer.MAX_VALUE));
            }
            if (saved.game().abandoned(call.now())) {
                return seating.openRolling(
                        actions.tables().inChannel(call, saved.channel()),
                        actions.games().named(saved.game().table().game()));
            }
            if (saved.game().table().seatOf(call.user().id()).isEmpty()) {
                return seating.join(call, saved);
            }
            return actions.move(call, saved, game -> game.rollButton(data.number(2, 0, 9)));
        });
    }

    private Reply roll(Call call) {
        return actions.tables()
                .onTypedMove(call, own -> actions.move(call, own, GameInPlay::roll))
                .orElseGet(() -> rollAtAnyTable(call));
    }

    private Reply rollAtAnyTable(Call call) {
        ChannelTables here = actions.tables().inChannel(call);
        return here.own()
                .filter(own -> TableStore.takesTypedMove(own.game(), call))
                .map(own -> actions.move(call, own, GameInPlay::roll))
                .or(() -> here.inviting().map(table -> seating.join(call, table)))
                .orElseGet(() -> seating.openRolling(here, actions.games().usual(call.settings())));
    }
}
