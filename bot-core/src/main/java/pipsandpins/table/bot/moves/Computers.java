package pipsandpins.table.bot.moves;

import static java.util.Objects.requireNonNull;

import pipsandpins.dice.DiceSource;
import pipsandpins.table.OwnTables;
import pipsandpins.table.Table;
import pipsandpins.table.bot.game.GameList;

/** Makes the moves that no person has to. */
record Computers(GameList games, DiceSource dice) {
    Table play(Table table) {
        return table.together().isPresent() ? allAtOnce(table) : inTurns(table);
    }

    /** They wait for a person's first throw, which is what starts the game. */
    private Table allAtOnce(Table start) {
        Table table = start;
        for (int seat : OwnTables.at(start).orElseThrow().unfinished()) {
            while (table.running()
                    && table.started()
                    && !table.play().done(seat)
                    && !table.seats().get(seat).person()) {
                OwnTables ownTables = OwnTables.at(table).orElseThrow();
                table = ownTables.with(seat, moved(ownTables.own(seat), OwnTables.dice(ownTables.own(seat))));
            }
        }
        return table;
    }

    private Table inTurns(Table start) {
        Table table = start.settled(dice);
        while (table.running() && !table.current().person()) {
            table = moved(table, dice).settled(dice);
        }
        return table;
    }

    private Table moved(Table table, DiceSource source) {
        return table.play(
                games.of(table).computer(requireNonNull(table.current().level())), source);
    }
}
