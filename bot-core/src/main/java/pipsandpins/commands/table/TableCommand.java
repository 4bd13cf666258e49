package pipsandpins.commands.table;

import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;

/** A command that changes the table. Delivered twice, it shows the board as it is now. */
abstract class TableCommand implements Command {
    final Dealer dealer;
    final Seating seating;
    private final Declaration declaration;

    TableCommand(Dealer dealer, String name, Option... options) {
        this(dealer, declared(name, options));
    }

    static Declaration declared(String name, Option... options) {
        return Declaration.of(name, Declaration.Access.PERSON, options);
    }

    TableCommand(Dealer dealer, Declaration declaration) {
        this.dealer = dealer;
        seating = new Seating(dealer);
        this.declaration = declaration;
    }

    @Override
    public Declaration declaration() {
        return declaration;
    }

    @Override
    public Reply repeated(Call call) {
        return dealer.show(call);
    }
}
