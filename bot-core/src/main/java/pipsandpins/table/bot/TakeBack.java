package pipsandpins.table.bot;

import java.time.Instant;
import java.util.Optional;
import java.util.function.Predicate;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonCommand;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.feature.Takeover;
import pipsandpins.game.SeatNames;
import pipsandpins.game.ShownTable;
import pipsandpins.store.PrivateBoard;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.table.Objection;
import pipsandpins.table.Table;
import pipsandpins.table.Turn;

/** Gives a player their last turn back, by the Undo button or by {@code /undo}. */
record TakeBack(TableActions actions) implements Takeover {
    private static final String BUTTON = "takeback";

    /** It carries the number of the turn, so that an old board's takes back no later one. */
    static Button button(ShownTable shown, Turn turn) {
        return shown.button(
                shown.words().plain("button.undo"),
                BUTTON,
                shown.table().seats().get(turn.seat()).turns());
    }

    Command buttonCommand() {
        return new ButtonCommand(
                BUTTON,
                Declaration.Access.PERSON,
                (call, data) -> takeBack(call, actions.tables.pressedRunning(call, data), Optional.of(data.number(2))));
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
                        ? Tables.pressedAt(call, saved.game())
                        : Instant.EPOCH);
    }

    @Override
    public Reply run(Call call) {
        return takeBack(call, ownTable(call).orElseThrow(() -> new Refusal("table.no-game")), Optional.empty());
    }

    @Override
    public boolean playsOn(Call call, PrivateBoard board) {
        return call.arguments().values().isEmpty()
                && actions.tables.behind(call, board).isPresent();
    }

    @Override
    public Reply repeated(Call call) {
        return actions.show(call);
    }

    private Optional<Saved<Sitting>> ownTable(Call call) {
        Predicate<Saved<Sitting>> seated =
                saved -> saved.game().table().seatOf(call.callerId()).isPresent();
        return actions.tables
                .latest(call)
                .filter(seated)
                .or(() -> actions.tables.finished(call).filter(seated).findFirst());
    }

    private Reply takeBack(Call call, Saved<Sitting> saved, Optional<Long> turnNumber) {
        Table table = actions.moves(saved).played(call, saved.game().table());
        int seat = Seating.seatOf(call, table);
        if (!table.play().forgivesSlips()) {
            throw new Refusal("undo.never", actions.games.named(table.game()).title(call.words()));
        }
        if (!table.running()) {
            throw Seating.refusal(Objection.GAME_OVER);
        }
        // A player who has finished here may have sat down elsewhere, and can play at only one table.
        if (actions.tables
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
        return actions.moves(saved).takenBack(call, saved, table.takeBack());
    }
}
