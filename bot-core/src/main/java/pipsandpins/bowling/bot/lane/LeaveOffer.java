package pipsandpins.bowling.bot.lane;

import java.util.List;
import java.util.stream.Stream;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Lane;
import pipsandpins.bowling.Leave;
import pipsandpins.bowling.LeaveCounts;
import pipsandpins.bowling.bot.records.Careers;
import pipsandpins.engine.Call;
import pipsandpins.store.Change;
import pipsandpins.store.Store;

/** Which leaves a lane's card offers after a first ball. */
final class LeaveOffer {
    /** Among the server's settings: how many games its lanes have finished since a leave was last given on one. */
    private static final String IGNORED = "leaves-ignored";

    private static final int MOST_IGNORED = 5;
    private static final int FEWEST_PLACES = 2;

    private LeaveOffer() {}

    /** The bowler's own commonest, and then the usual ones. None in a group that never gives any, or in a format that has no statistics. */
    static List<Leave> on(Call call, LaneNight night) {
        Lane lane = night.lane();
        if (!night.running()
                || lane.format() != Format.TRADITIONAL
                || lane.card(lane.up()).fullRack()
                || (ignored(call) >= MOST_IGNORED && !hasLeaves(lane))) {
            return List.of();
        }
        Lane.Bowler bowler = lane.bowlers().get(lane.up());
        int standing = bowler.card().standing();
        List<Leave> usual = Leave.usual(standing);
        Stream<Leave> own = Careers.leavesOf(call, bowler.id()).plus(bowler.card()).commonest().stream()
                .map(LeaveCounts.Count::leave)
                .filter(leave -> leave.pins().size() == standing);
        return Stream.concat(own, usual.stream())
                .distinct()
                .limit(Math.max(FEWEST_PLACES, usual.size()))
                .toList();
    }

    /** To be saved with a change to a lane. */
    static Change noting(Call call, Lane before, Lane after) {
        int ignored = hasLeaves(after)
                ? 0
                : Math.min(
                        MOST_IGNORED,
                        ignored(call)
                                + (after.finished() && !before.finished() && after.format() == Format.TRADITIONAL
                                        ? 1
                                        : 0));
        return ignored == ignored(call)
                ? Change.NONE
                : Change.to(Store::servers, servers -> servers.set(call.server(), IGNORED, "" + ignored));
    }

    private static int ignored(Call call) {
        return call.settings().get(IGNORED).map(Integer::valueOf).orElse(0);
    }

    private static boolean hasLeaves(Lane lane) {
        return lane.bowlers().stream()
                .anyMatch(bowler -> !bowler.card().leaves().isEmpty());
    }
}
