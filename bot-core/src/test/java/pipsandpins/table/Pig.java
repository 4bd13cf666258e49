package pipsandpins.table;

import java.util.Random;
import java.util.stream.Stream;
import pipsandpins.dice.Die;
import pipsandpins.dice.Secret;
import pipsandpins.dice100.Game;
import pipsandpins.dice100.Rules;

/** Games of Pig, played a turn at a time. */
final class Pig {
    private Pig() {}

    static Table to(int goal, String... players) {
        return Table.open(
                "pig",
                Game.start(new Rules(1, goal, false), 1),
                Secret.draw(new Random(1)),
                Stream.of(players).map(id -> Seat.person(id, id)).toList());
    }

    static Table roll(Table table, int face) {
        return table.play(Move.ROLL, (secret, index) -> new Die(face));
    }

    /** Each turn is its faces, and ends in a hold unless it busts or wins. */
    static Table after(Table start, String turns) {
        Table table = start;
        for (String turn : turns.split(" ", -1)) {
            for (int at = 0; at < turn.length(); at++) {
                table = roll(table, turn.charAt(at) - '0');
            }
            table = table.running() && !turn.endsWith("1") ? table.play(Move.HOLD, Secret::die) : table;
        }
        return table;
    }
}
