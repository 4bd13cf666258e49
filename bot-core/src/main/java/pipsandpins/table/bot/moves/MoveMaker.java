package pipsandpins.table.bot.moves;

import java.util.function.Function;
import pipsandpins.dice.DiceSource;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Weight;
import pipsandpins.table.Move;
import pipsandpins.table.Table;
import pipsandpins.table.bot.game.GameInPlay;
import pipsandpins.table.bot.game.GameList;
import pipsandpins.table.bot.game.SeatNames;

/** Makes a caller's, a time-out's or the computers' moves on a table. It saves nothing. */
public record MoveMaker(GameList games, DiceSource dice) {
    /** Makes the caller's move, if they may move. Only then is it asked for. */
    Table play(Call call, Table table, Function<GameInPlay<?>, Move> choice) {
        return play(call, table, choice, dice);
    }

    Table play(Call call, Table table, Function<GameInPlay<?>, Move> choice, DiceSource source) {
        requireCallersTurn(call, table);
        prepare(call, table);
        GameInPlay<?> game = games.of(table);
        Move move = choice.apply(game);
        return game.judged(move, call.words())
                .rename(table.play().scores().turn(), call.user().name())
                .play(move, source);
    }

    /** Does the game's slow setup before any die is thrown, since that may start the command over on other workers. */
    void prepare(Call call, Table table) {
        games.of(table).slowStart().ifPresent(work -> {
            call.needs(Weight.HEAVY);
            work.run();
        });
    }

    Table timeOut(Call call, Table table) {
        prepare(call, table);
        return table.timeOut(dice);
    }

    public Table computersPlay(Table table) {
        return new Computers(games, dice).play(table);
    }

    public static void requireCallersTurn(Call call, Table table) {
        if (!table.toMove(Seating.seatOf(call, table))) {
            throw new Refusal(
                    "table.not-your-turn",
                    new SeatNames(table, call.words())
                            .full(table.play().scores().turn()));
        }
    }
}
