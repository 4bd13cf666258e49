package pipsandpins.commands.table;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.StringJoiner;
import pipsandpins.chat.Text;
import pipsandpins.dice.Die;
import pipsandpins.table.Table;
import pipsandpins.table.Turn;
import pipsandpins.text.Words;
import pipsandpins.twos.Twos;

/** One turn in one line. */
final class TurnView {
    /** Enough for any turn of Twos &amp; Fives, and short enough for eleven computers' turns to fit one message. */
    private static final int LONGEST_THROWS = 56;

    private TurnView() {}

    static Text line(Table table, Turn turn, SeatNames names, Words words) {
        boolean twos = table.play() instanceof Twos;
        String key = switch (turn.status()) {
            case OPEN -> "turn.open";
            case BANKED -> twos ? "turn.scored" : "turn.banked";
            case BUST -> twos ? "turn.lost-all-dice" : bust(turn);
            case TIMED_OUT -> turn.points() > 0 ? "turn.timed-out-banked" : "turn.timed-out";
        };
        // A person saw their earlier throws press by press, and needs them again only to explain what was banked.
        boolean inOneGo = twos
                || turn.status() == Turn.Status.BANKED
                || !table.seats().get(turn.seat()).person();
        return words.text(
                key, names.full(turn.seat()), inOneGo ? allThrows(turn) : faces(turn.lastHand()), turn.points());
    }

    private static String bust(Turn turn) {
        return turn.points() > 0 ? "turn.lost" : "turn.nothing";
    }

    private static String allThrows(Turn turn) {
        String all = turn.hands().stream().map(TurnView::faces).collect(joining(" › "));
        return all.length() <= LONGEST_THROWS
                ? all
                : "… " + all.substring(all.indexOf('›', all.length() - LONGEST_THROWS));
    }

    private static String faces(List<Die> hand) {
        StringJoiner faces = new StringJoiner(" ");
        hand.forEach(die -> faces.add(Integer.toString(die.face())));
        return faces.toString();
    }
}
