package pipsandpins.bowling;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.UUID;

/** Makes the reports of one entry, each of a game of its own until it is found to be a known one. */
public final class Telling {
    /** Leaves room for a million turns in a millisecond, which is more than a file has games. */
    private static final int TURN_BITS = 20;

    private final Origin origin;
    private final long firstGame;
    private int told;

    public Telling(Origin origin) {
        this(origin, 0);
    }

    /** One entry and seat always give the same games, so a lane's game that is reopened and finished is still that game. */
    public Telling(Origin origin, int seat) {
        this.origin = origin;
        firstGame = UUID.nameUUIDFromBytes((origin.entry() + " " + seat).getBytes(UTF_8))
                        .getMostSignificantBits()
                >> 2;
    }

    public Report of(Bowled bowled) {
        return of(bowled, origin);
    }

    /** For a sheet that a file brings. Games that are numbered one after another are quicker to store and to find. */
    public Report of(Bowled bowled, Origin sheet) {
        told++;
        return new Report(
                Report.UNSAVED, firstGame + told, (origin.toldAt() << TURN_BITS) + told, bowled, sheet, 0, "");
    }

    public List<Report> of(List<Bowled> games) {
        return games.stream().map(this::of).toList();
    }
}
