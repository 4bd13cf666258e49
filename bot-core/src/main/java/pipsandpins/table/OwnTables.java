package pipsandpins.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.dice.DiceSource;
import pipsandpins.dice.Die;
import pipsandpins.dice.Secret;

/** A table at which everyone plays at once, seen as a table for each seat. */
public record OwnTables(Table table, Together game) {
    public static Optional<OwnTables> at(Table table) {
        return table.together().map(game -> new OwnTables(table, game));
    }

    /** The same seats before the first throw, to play at once or in turns. */
    public static Table switched(Table lobby, boolean together) {
        Play rules = lobby.together()
                .map(Together::rules)
                .orElseGet(() -> lobby.play().reset(1));
        return lobby.switchedTo(lobby.game(), together ? Together.of(rules) : rules);
    }

    /** The die that is thrown at this position in a throw of a turn, all counted from 0. */
    public static Die die(Secret secret, int turn, int thrown, int position) {
        return secret.die(turn + ":" + thrown + ":" + position);
    }

    /** Every die that can be thrown, by turn, throw and position. */
    public static List<List<List<Integer>>> faces(Secret secret, int turns, int throwsATurn, int dice) {
        return numbered(
                turns,
                turn -> numbered(
                        throwsATurn,
                        thrown -> numbered(
                                dice,
                                position -> die(secret, turn, thrown, position).face())));
    }

    private static <T> List<T> numbered(int count, IntFunction<T> element) {
        return IntStream.range(0, count).mapToObj(element).toList();
    }

    /**
     * The dice of the next throw at an {@link #own} table. They depend on the turn and throw only, so all players get
     * the same ones whatever they kept before.
     */
    public static DiceSource dice(Table own) {
        int thrown = own.play().midTurn() ? own.play().latest().hands().size() : 0;
        return (secret, index) ->
                die(secret, own.current().turns(), thrown, index - own.history().drawn());
    }

    /**
     * A table for this seat alone. Its status is the shared table's, so a player who has finished can still undo their
     * last turn.
     */
    public Table own(int seat) {
        OwnGame ownGame = game.ownGames().get(seat);
        List<History.Stride> race = ownGame.turns().stream()
                .map(turn -> new History.Stride(0, turn.banked()))
                .toList();
        return new Table(
                table.game(),
                table.secret(),
                List.of(table.seats().get(seat)),
                ownGame.play(),
                new History(ownGame.drawn(), ownGame.turns(), List.of(), race),
                table.status(),
                ownGame.tapped());
    }

    /** The table once a seat's {@link #own} has become this, by one move, tap or undo. */
    public Table with(int seat, Table own) {
        OwnGame before = game.ownGames().get(seat);
        Seat player = own.seats().get(0);
        List<Turn> turns = Stream.concat(
                        before.turns().stream(), Stream.of(own.play().latest()))
                .limit(player.turns())
                .toList();
        OwnGame ownGame =
                new OwnGame(own.play(), turns, own.tapped(), own.history().drawn());

        return changed(
                replaced(table.seats(), seat, player),
                new Together(game.scores(), replaced(game.ownGames(), seat, ownGame), game.erased(), game.cut()));
    }

    /** The seats that have more to play. */
    public List<Integer> unfinished() {
        return game.scores().playing().stream().filter(seat -> !game.done(seat)).toList();
    }

    /** Whether two or more people have played, and nobody has more to play. */
    public boolean allHaveFinished() {
        return unfinished().isEmpty()
                && table.seats().stream()
                                .filter(seat -> seat.person() && seat.moved())
                                .count()
                        > 1;
    }

    /** Ends the game. An unfinished game of one's own counts what it holds, and whoever never threw is left out. */
    public Table ended(Together.Cut why) {
        Table rest = table;
        for (int seat : unfinished()) {
            rest = table.seats().get(seat).moved() ? rest : rest.leave(seat);
        }
        return rest.running()
                ? new OwnTables(rest, game)
                        .changed(rest.seats(), rest.together().orElseThrow().ended(why))
                : rest;
    }

    /** Notes that this person is about to be erased, if they have seen dice. */
    Table markingErased(String id) {
        if (table.seats().stream().noneMatch(seat -> seat.id().equals(id) && seat.moved())) {
            return table;
        }
        Set<Integer> marks =
                Stream.concat(game.erased().stream(), Stream.of(mark(id))).collect(Collectors.toSet());
        return changed(table.seats(), new Together(game.scores(), game.ownGames(), marks, game.cut()));
    }

    /** Whether this person saw the dice before they were erased, and so may not play them again. */
    public boolean erased(String id) {
        return game.erased().contains(mark(id));
    }

    /**
     * A 16-bit hash of the id: too short to identify an erased person, but long enough to tell one table's players
     * apart.
     */
    private int mark(String id) {
        return (table.secret().hex() + id).hashCode() & 0xffff;
    }

    private Table changed(List<Seat> seats, Together next) {
        int drawn = next.ownGames().stream().mapToInt(OwnGame::drawn).sum();
        return new Table(
                table.game(),
                table.secret(),
                seats,
                next,
                History.NONE.drawnTo(drawn),
                table.running() && next.over() ? Table.Status.FINISHED : table.status());
    }

    private static <T> List<T> replaced(List<T> all, int index, T element) {
        List<T> next = new ArrayList<>(all);
        next.set(index, element);
        return next;
    }
}
