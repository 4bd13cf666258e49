package pipsandpins.table.bot;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonCommand;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.game.ShownTable;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.table.HintUse;
import pipsandpins.table.Pace;
import pipsandpins.table.Party;
import pipsandpins.text.Words;

/** What the host can change until the first throw. Each button names the value that it sets, so a late tap does no harm. */
record LobbyOptions(TableActions actions) {
    private static final String NAME = "options";

    private enum Option {
        HINTS_ON,
        HINTS_OFF,
        NORMAL_PACE,
        SLOW_PACE
    }

    static List<Button> buttons(Sitting sitting, ShownTable shown) {
        return Stream.of(
                        sitting.party().hints().allowed() ? Option.HINTS_OFF : Option.HINTS_ON,
                        sitting.slow() ? Option.NORMAL_PACE : Option.SLOW_PACE)
                .map(option -> shown.button(shown.words().plain("button." + Words.key(option)), NAME, option))
                .toList();
    }

    Command command() {
        return new ButtonCommand(NAME, Declaration.Access.PERSON, this::press);
    }

    private Reply press(Call call, ButtonData data) {
        Saved<Sitting> saved = actions.tables.pressedRunning(call, data);
        Sitting sitting = saved.game();
        if (!Seating.hosts(call, sitting) && !call.admin()) {
            throw Seating.hostsOnly(call, sitting);
        }
        if (sitting.table().started()) {
            throw new Refusal("table.options-fixed");
        }
        Party party = switch (data.choice(2, Option.class)) {
            case HINTS_ON -> sitting.party().with(HintUse.ALLOWED);
            case HINTS_OFF -> sitting.party().with(HintUse.OFF);
            case NORMAL_PACE -> sitting.party().with(Pace.NORMAL);
            case SLOW_PACE -> sitting.party().with(Pace.SLOW);
        };
        Sitting changed =
                sitting.with(party).after(sitting.table(), call.now()).waitingFrom(sitting.table(), call.now());
        return actions.save(
                call,
                saved.next(changed),
                sitting.table(),
                new BoardView.Occasion(Reply.Stage.URGENT, false, Optional.empty()));
    }
}
