package pipsandpins.bowling.bot.lane;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import pipsandpins.bowling.Lane;
import pipsandpins.bowling.bot.records.Reports;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Saved;

/** Takes back the lane's latest ball, even one that ended the game, for as long as the night lasts. */
public record UndoCommand(LaneActions actions) implements Command {
    @Override
    public Declaration declaration() {
        return Declaration.of("undo", Declaration.Access.ANYONE, ChannelLanes.LANE);
    }

    @Override
    public Reply run(Call call) {
        return undo(call, new ChannelLanes(call).meant());
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return actions.ifCurrent(call, data, saved -> undo(call, saved));
    }

    @Override
    public Reply repeated(Call call) {
        return actions.show(call);
    }

    private Reply undo(Call call, Saved<LaneNight> saved) {
        Lane lane = saved.game().lane();
        if (!lane.started() && !lane.justSkipped()) {
            throw new Refusal("lane.nothing-to-undo");
        }
        boolean reopens = !lane.justSkipped() && lane.card(lane.previous()).finished();
        if (reopens && onTeamSheet(call, saved.game(), lane.bowlers().get(lane.previous()))) {
            throw new Refusal("games.in-match");
        }
        String note = lane.justSkipped() ? "lane.unskipped" : reopens ? "lane.reopened" : "lane.undone";
        return actions.enter(
                call,
                saved,
                lane.undo(),
                List.of(),
                call.wordsFor(saved.game().language()).text(note));
    }

    /** Whether a league's sheet has this finished game, so that the lane could no longer change its score. */
    private static boolean onTeamSheet(Call call, LaneNight night, Lane.Bowler bowler) {
        return call.read(
                Reports.PART,
                reports -> reports.inEntry(call.server(), night.entry()).stream()
                        .filter(report -> report.bowled().player().equals(bowler.id()))
                        .anyMatch(report -> reports.onASheet(call.server(), report)));
    }

    /**
     * Ranks this lane for {@code /undo}: by its last change if the caller made that, and otherwise behind their other
     * games.
     */
    @Override
    public Optional<Instant> engagedAt(Call call) {
        return new ChannelLanes(call)
                .toShow()
                .map(Saved::game)
                .filter(night -> !night.closed())
                .map(night -> night.enteredBy().equals(call.callerId())
                        ? Instant.ofEpochMilli(night.touched())
                        : Instant.EPOCH);
    }
}
