package pipsandpins.table.bot;

import java.time.Instant;
import java.util.Optional;
import java.util.function.Predicate;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonCommand;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.feature.Takeover;
import pipsandpins.store.PrivateBoard;
import pipsandpins.store.Saved;
import pipsandpins.table.Objection;
import pipsandpins.table.Table;
import pipsandpins.table.Turn;
import pipsandpins.table.bot.board.TableButtons;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.SeatNames;
import pipsandpins.table.bot.moves.Seating;
import pipsandpins.table.bot.moves.TableActions;
import pipsandpins.table.bot.moves.TableStore;

/** Gives a player their last turn back, by the Undo button or by {@code /undo}. */
record TakeBack(TableActions actions) implements Takeover {

    Command buttonCommand() {
        return new ButtonCommand(
                TableButtons.TAKE_BACK,
                Declaration.Access.PERSON,
                (call, data) ->
                        takeBack(call, actions.tables().pressedRunning(call, data), Optional.of(data.number(2))));
    }

    @Override
    public String command() {
        return "undo";
    }

    /** Gives the epoch for a game that has ended or has no undo, so that any other use of {@code /undo} comes first. */
    @Override
    public Optional<Instant> engagedAt(Call call) {
        return ownTable(call)
                .filter(saved -> call.arguments().values().isEmpty())
                .map(saved -> saved.game().running()
                                && actions.seenBy(call, saved).play().forgivesSlips()
                        ? TableStore.pressedAt(call, saved.game())
                        : Instant.EPOCH);
    }

    @Override
    public Reply run(Call call) {
        return takeBack(call, ownTable(call).orElseThrow(() -> new Refusal("table.no-game")), Optional.empty());
    }

    @Override
    public boolean playsOn(Call call, PrivateBoard board) {
        return call.arguments().values().isEmpty()
                && actions.tables().behind(call, board).isPresent();
    }

    @Override
    public Reply repeated(Call call) {
        return actions.show(call);
    }

    private Optional<Saved<ChannelTable>> ownTable(Call call) {
        Predicate<Saved<ChannelTable>> seated =
                saved -> saved.game().table().seatOf(call.callerId()).isPresent();
        return actions.tables()
                .latest(call)
                .filter(seated)
                .or(() -> actions.tables().finished(call).filter(seated).findFirst());
    }

    private Reply takeBack(Call call, Saved<ChannelTable> saved, Optional<Long> turnNumber) {
        Table table = actions.mode(saved).played(call, saved.game().table());
        int seat = Seating.seatOf(call, table);
        if (!table.play().forgivesSlips()) {
            throw new Refusal("undo.never", actions.games().named(table.game()).title(call.words()));
        }
        if (!table.running()) {
            throw Seating.refusal(Objection.GAME_OVER);
        }
        // A player who has finished here may have sat down elsewhere, and can play at only one table.
        if (actions.tables()
                .inChannel(call, saved.channel())
                .own()
                .filter(own -> !own.game().id().equals(saved.game().id()))
                .isPresent()) {
            throw new Refusal("table.seated");
        }
        Turn turn = table.turnToTakeBack().orElseThrow(() -> new Refusal("undo.too-late"));
        if (turn.seat() != seat) {
            throw new Refusal("undo.not-yours", new SeatNames(table, call.words()).full(turn.seat()));
        }
        if (turnNumber
                .filter(number -> number != table.seats().get(seat).turns())
                .isPresent()) {
            throw new Refusal("undo.too-late");
        }
        return actions.mode(saved).takenBack(call, saved, table.takeBack());
    }
}
