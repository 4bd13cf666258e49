package pipsandpins.table.bot;

import java.time.Instant;
import java.util.Optional;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.table.bot.moves.Seating;
import pipsandpins.table.bot.moves.TableActions;

/** A command that changes the table. Delivered twice, it shows the board as it is now. */
abstract class TableCommand implements Command {
    final TableActions actions;
    final Seating seating;
    private final Declaration declaration;

    TableCommand(TableActions actions, String name, Option... options) {
        this(actions, declared(name, options));
    }

    static Declaration declared(String name, Option... options) {
        return Declaration.of(name, Declaration.Access.PERSON, options);
    }

    TableCommand(TableActions actions, Declaration declaration) {
        this.actions = actions;
        seating = new Seating(actions);
        this.declaration = declaration;
    }

    public TableActions actions() {
        return actions;
    }

    @Override
    public Declaration declaration() {
        return declaration;
    }

    @Override
    public Reply repeated(Call call) {
        return actions.show(call);
    }

    @Override
    public Optional<Instant> engagedAt(Call call) {
        return actions.tables().engagedAt(call);
    }
}
