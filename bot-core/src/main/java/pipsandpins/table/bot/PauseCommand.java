package pipsandpins.table.bot;

import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;

/** Parks the table on purpose, once a game for each player. */
final class PauseCommand extends TableCommand {
    /** In the data of the button that ends a break. */
    static final String RESUME = "resume";

    PauseCommand(TableActions actions) {
        super(actions, "pause");
    }

    @Override
    public Reply run(Call call) {
        return pause(call, actions.tables.running(call));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        Saved<Sitting> saved = actions.tables.pressedRunning(call, data);
        if (!data.values().contains(RESUME)) {
            return pause(call, saved);
        }
        Seating.seatOf(call, saved.game().table());
        return actions.resume(call, saved)
                .orElseGet(() -> actions.view(call, saved).unfolded(false));
    }

    private Reply pause(Call call, Saved<Sitting> saved) {
        Sitting sitting = saved.game();
        int seat = sitting.table().seatOf(call.user().id()).orElseThrow(() -> new Refusal("table.no-seat"));
        if (sitting.table().together().isPresent()) {
            throw new Refusal("together.no-pause");
        }
        if (sitting.parked()) {
            throw new Refusal("pause.already");
        }
        if (sitting.party().breaks().paused().contains(seat)) {
            throw new Refusal("pause.used");
        }
        Sitting heard = sitting.after(sitting.table(), call.now()).hearing(seat, call.now());
        return actions.save(
                call,
                saved.next(heard.with(heard.party().with(heard.party().breaks().pausedBy(seat)))),
                sitting.table(),
                new BoardView.Occasion(Reply.Stage.URGENT, false, BoardView.Note.about("note.paused", seat)));
    }
}
