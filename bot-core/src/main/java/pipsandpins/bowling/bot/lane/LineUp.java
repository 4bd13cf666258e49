package pipsandpins.bowling.bot.lane;

import java.util.List;
import pipsandpins.bowling.Lane;
import pipsandpins.bowling.bot.records.Recording;
import pipsandpins.chat.Reply;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Saved;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Changes who bowls on a lane that is under way. */
record LineUp(LaneActions actions, Call call, Saved<LaneNight> saved) {
    static Lane join(Lane lane, User bowler) {
        requireNew(lane, bowler);
        if (lane.bowlers().size() == Lane.MAX_BOWLERS) {
            throw new Refusal("lane.full", Lane.MAX_BOWLERS);
        }
        return lane.join(bowler.id(), bowler.name());
    }

    Reply add(User bowler, boolean fresh) {
        admit(bowler);
        return save(join(lane(), bowler), fresh, "note.joined", Names.quote(bowler.name()))
                .withLine(Recording.notice(call, List.of(bowler)));
    }

    Reply skip() {
        if (!lane().canSkip()) {
            throw new Refusal("lane.nobody-else");
        }
        return actions.enter(
                call,
                saved,
                lane().skip(),
                List.of(),
                words().text("lane.skipped", name(lane().bowlers().get(lane().up()))));
    }

    Reply swap(User out, User in) {
        Lane.Bowler leaving = unfinished(out);
        admit(in);
        requireNew(lane(), in);
        return save(
                        lane().substitute(out.id(), in.id(), in.name()),
                        true,
                        "lane.swapped",
                        Names.quote(in.name()),
                        name(leaving))
                .withLine(Recording.notice(call, List.of(in)));
    }

    Reply remove(User out) {
        Lane.Bowler leaving = unfinished(out);
        if (lane().bowlers().size() == 1) {
            throw new Refusal("lane.last-bowler");
        }
        return save(lane().without(out.id()), true, "lane.left", name(leaving));
    }

    private void admit(User bowler) {
        Recording.requireRightToRecord(call, List.of(bowler));
        new ChannelLanes(call).requireFree(bowler.id(), saved.game().id());
    }

    private static void requireNew(Lane lane, User bowler) {
        if (lane.has(bowler.id())) {
            throw new Refusal("lane.twice", Names.quote(bowler.name()));
        }
    }

    private Lane.Bowler unfinished(User user) {
        Lane.Bowler bowler = lane().bowlers().stream()
                .filter(each -> each.id().equals(user.id()))
                .findFirst()
                .orElseThrow(() -> new Refusal("lane.not-on", Names.quote(user.name())));
        if (bowler.card().finished()) {
            throw new Refusal("lane.has-finished", name(bowler));
        }
        return bowler;
    }

    private Lane lane() {
        if (saved.game().lane().finished()) {
            throw new Refusal("lane.finished");
        }
        return saved.game().lane();
    }

    private String name(Lane.Bowler bowler) {
        return new LaneView(words(), saved).nameOf(bowler.id());
    }

    private Words words() {
        return call.wordsFor(saved.game().language());
    }

    private Reply save(Lane next, boolean fresh, String note, Object... names) {
        return actions.save(call, saved, saved.game().after(next, call.now()), fresh, words().text(note, names));
    }
}
