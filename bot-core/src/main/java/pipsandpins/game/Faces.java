package pipsandpins.game;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.StringJoiner;
import org.apiguardian.api.API;
import pipsandpins.chat.Block;
import pipsandpins.chat.Icon;
import pipsandpins.dice.Die;
import pipsandpins.table.Turn;

/** Dice as they are shown. */
@API(status = INTERNAL)
public final class Faces {
    /** Short enough for eleven computers' turns to fit one message. */
    private static final int LONGEST_THROWS = 56;

    private Faces() {}

    public static String digits(List<Die> hand) {
        StringJoiner faces = new StringJoiner(" ");
        hand.forEach(die -> faces.add(Integer.toString(die.face())));
        return faces.toString();
    }

    /** Every throw of a turn, or the last ones if there are too many. */
    public static String allThrows(Turn turn) {
        String all = turn.hands().stream().map(Faces::digits).collect(joining(" › "));
        return all.length() <= LONGEST_THROWS
                ? all
                : "… " + all.substring(all.indexOf('›', all.length() - LONGEST_THROWS));
    }

    public static Block icons(List<Die> hand) {
        return new Block.Icons(hand.stream()
                .map(die -> new Icon("die" + die.face(), die.face() + "\ufe0f\u20e3", "(" + die.face() + ")"))
                .toList());
    }
}
