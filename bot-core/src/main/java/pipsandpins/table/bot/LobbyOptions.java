package pipsandpins.table.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonCommand;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.game.ShownTable;
import pipsandpins.game.TableGame;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.table.HintUse;
import pipsandpins.table.Pace;
import pipsandpins.table.Party;
import pipsandpins.table.Solos;
import pipsandpins.table.Table;
import pipsandpins.text.Words;

/** What the host can change until the first throw. Each button names the value that it sets, so a late tap does no harm. */
record LobbyOptions(TableActions actions) {
    private static final String NAME = "options";

    private enum Option {
        HINTS_ON,
        HINTS_OFF,
        NORMAL_PACE,
        SLOW_PACE,
        ALL_AT_ONCE,
        IN_TURNS
    }

    static List<Button> buttons(Sitting sitting, ShownTable shown, TableGame<?> game) {
        List<Option> options =
                new ArrayList<>(List.of(sitting.party().hints().allowed() ? Option.HINTS_OFF : Option.HINTS_ON));
        if (sitting.table().together().isPresent()) {
            options.add(Option.IN_TURNS);
        } else {
            options.add(sitting.slow() ? Option.NORMAL_PACE : Option.SLOW_PACE);
            game.allAtOnce().ifPresent(offered -> options.add(Option.ALL_AT_ONCE));
        }
        return options.stream()
                .map(option -> shown.button(shown.words().plain("button." + Words.key(option)), NAME, option))
                .toList();
    }

    Command command() {
        return new ButtonCommand(NAME, Declaration.Access.PERSON, this::press);
    }

    private Reply press(Call call, ButtonData data) {
        Saved<Sitting> saved = actions.tables.pressedRunning(call, data);
        Sitting sitting = saved.game();
        Seating.requireHostOrAdmin(call, sitting);
        if (sitting.table().started()) {
            throw new Refusal("table.options-fixed");
        }
        Option option = data.choice(2, Option.class);
        if (option == Option.ALL_AT_ONCE
                && actions.games.named(sitting.table().game()).allAtOnce().isEmpty()) {
            throw ButtonData.unknown();
        }
        Party party = switch (option) {
            case HINTS_ON -> sitting.party().with(HintUse.ALLOWED);
            case HINTS_OFF -> sitting.party().with(HintUse.OFF);
            case NORMAL_PACE, ALL_AT_ONCE, IN_TURNS -> sitting.party().with(Pace.NORMAL);
            case SLOW_PACE -> sitting.party().with(Pace.SLOW);
        };
        Table table = option == Option.HINTS_ON || option == Option.HINTS_OFF
                ? sitting.table()
                : actions.maker.computersPlay(Solos.switched(sitting.table(), option == Option.ALL_AT_ONCE));
        Sitting changed = sitting.with(party).after(table, call.now()).waitingFrom(table, call.now());
        return actions.save(
                call, saved.next(changed), table, new BoardView.Occasion(Reply.Stage.URGENT, false, Optional.empty()));
    }
}
