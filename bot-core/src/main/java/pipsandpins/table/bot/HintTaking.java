package pipsandpins.table.bot;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Saved;
import pipsandpins.table.Table;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.moves.TableActions;

/** Gives a hint if the games that it helps in allow it, and notes in each that this player has had one. */
record HintTaking(TableActions actions, Call call) {
    Reply taken(List<Saved<ChannelTable>> games, Supplier<Text> advice) {
        for (Saved<ChannelTable> saved : games) {
            if (!saved.game().controls().hints().allowed()) {
                throw new Refusal(
                        saved.channel().equals(call.channel()) ? "hint.off" : "hint.off-in-yours",
                        actions.games().named(saved.game().table().game()).title(call.words()));
            }
        }
        Text hint = Text.lines(
                advice.get(),
                games.stream().anyMatch(this::costsPoints) ? call.words().text("hint.costs-points") : Text.EMPTY);
        games.forEach(this::note);
        return Reply.privately(hint);
    }

    private boolean costsPoints(Saved<ChannelTable> saved) {
        Table table = saved.game().table();
        boolean company = table.people() > 1
                || (table.closed().isEmpty() && !saved.channel().server().privateChat());
        return company
                && actions.games().of(table).standard()
                && seat(table)
                        .filter(seat ->
                                !saved.game().controls().hints().takenBy().contains(seat))
                        .isPresent();
    }

    /** The move that a hint was for is left out of their grade. */
    private void note(Saved<ChannelTable> saved) {
        ChannelTable before = saved.game();
        Table table = before.table();
        seat(table).ifPresent(seat -> {
            Table own = actions.seenBy(call, saved);
            Table marked = own.seatOf(call.callerId())
                    .filter(own::toMove)
                    .flatMap(toMove -> actions.games().of(own).position())
                    .map(position -> table.withCard(seat, card -> card.hintedAt(position)))
                    .orElse(table);
            ChannelTable noted = before.with(marked)
                    .with(before.controls().with(before.controls().hints().with(seat)));
            if (!noted.equals(before)) {
                // Another server has its own turn time, so its table is saved as due now, and the clock works out the
                // rest.
                actions.saveUnshown(
                        call,
                        saved.next(noted),
                        saved.channel().server().equals(call.server())
                                ? TableActions.due(call, before)
                                : Optional.of(call.now()));
            }
        });
    }

    /** A hint before the first throw gives nothing away. */
    private Optional<Integer> seat(Table table) {
        return table.seatOf(call.callerId())
                .or(() -> table.seatToPlayOnIn(call.callerId()))
                .filter(seat -> table.started());
    }
}
