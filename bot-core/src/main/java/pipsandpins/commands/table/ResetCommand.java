package pipsandpins.commands.table;

import java.util.Optional;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.table.Table;

/** Abandons the game: at once for an admin or a lone player, and after Confirm where others play. */
record ResetCommand(Dealer dealer) implements Command {
    @Override
    public Declaration declaration() {
        return Declaration.of("reset", Declaration.Access.ANYONE);
    }

    @Override
    public Reply run(Call call) {
        Saved<Sitting> saved = dealer.tables.running(call);
        boolean plays = plays(call, saved);
        if ((plays && saved.game().table().people() == 1) || call.admin()) {
            return abandon(call, saved);
        }
        if (!plays) {
            throw new Refusal("reset.not-yours");
        }
        return Reply.privately(call.words().text("reset.sure"))
                .withButton(call.button("button.confirm", "reset", saved.game().id())
                        .as(Button.Style.DANGER));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        Saved<Sitting> saved = dealer.tables.pressedRunning(call, data);
        if (!plays(call, saved) && !call.admin()) {
            throw new Refusal("reset.not-yours");
        }
        return abandon(call, saved);
    }

    private static boolean plays(Call call, Saved<Sitting> saved) {
        return call.caller()
                .flatMap(user -> saved.game().table().seatOf(user.id()))
                .isPresent();
    }

    /** As a new message, since the Confirm button's own is private. */
    private Reply abandon(Call call, Saved<Sitting> saved) {
        Table table = saved.game().table().abandon();
        Optional<BoardView.Note> who = call.caller()
                .flatMap(user -> table.seatOf(user.id()))
                .flatMap(seat -> BoardView.Note.about("note.reset", seat));
        return dealer.save(
                call, saved.next(saved.game().after(table, call.now())), table, BoardView.Occasion.fresh(false, who));
    }
}
