package pipsandpins.bowling.bot.lane;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import pipsandpins.bowling.Lane;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Option;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Change;
import pipsandpins.store.Saved;
import pipsandpins.text.Names;

/** A channel's lanes, and which of them a request means. */
public final class ChannelLanes {
    /** It is text, so that the 2 of "/ball 7 2" is never taken for a lane. */
    static final Option LANE = Option.text("lane");

    private static final int MOST_LANES = 8;

    private final Call call;
    private final List<Saved<LaneNight>> all;

    public ChannelLanes(Call call) {
        this.call = call;
        all = call.read(LaneNight.FORM::in, lanes -> lanes.allIn(call.channel()));
    }

    /** Those that are neither closed nor left for the night: running ones first, and then by their latest ball. */
    public List<Saved<LaneNight>> tonight() {
        return all.stream()
                .filter(saved -> !saved.game().closed() && !saved.game().idle(call.now()))
                .toList();
    }

    /** The caller's own lane, or else the running one with the latest ball. */
    Optional<Saved<LaneNight>> toShow() {
        return likely().stream().findFirst();
    }

    /** The one lane that a typed command is for. */
    Saved<LaneNight> meant() {
        List<Saved<LaneNight>> likely = likely();
        if (likely.size() == 1) {
            return likely.get(0);
        }
        if (!tonight().isEmpty()) {
            throw new Refusal(
                    "lane.which",
                    tonight().stream()
                            .map(Saved::game)
                            .sorted(Comparator.comparing(LaneNight::number))
                            .map(night -> "lane=" + night.number() + " ("
                                    + Names.quote(night.lane().bowlers().get(0).name()) + ")")
                            .collect(joining(", ")));
        }
        throw new Refusal(all.stream().allMatch(saved -> saved.game().closed()) ? "lane.none" : "lane.over");
    }

    /** The lane that a button belongs to. It may have been left for the night. */
    static Saved<LaneNight> pressed(Call call, String id) {
        return call.read(LaneNight.FORM::in, lanes -> lanes.withId(call.server(), id))
                .filter(saved -> !saved.game().closed())
                .orElseThrow(() -> new Refusal("lane.old"));
    }

    static Saved<LaneNight> pressedTonight(Call call, String id) {
        Saved<LaneNight> saved = pressed(call, id);
        if (saved.game().idle(call.now())) {
            throw new Refusal("lane.over");
        }
        return saved;
    }

    /** Refuses someone who is in the middle of a game on a lane other than this. */
    void requireFree(String bowler, String thisLane) {
        for (Saved<LaneNight> saved : tonight()) {
            LaneNight night = saved.game();
            if (!night.id().equals(thisLane) && underWay(night) && night.lane().has(bowler)) {
                throw new Refusal(
                        "lane.elsewhere",
                        Names.quote(night.lane().bowlers().stream()
                                .filter(each -> each.id().equals(bowler))
                                .findFirst()
                                .orElseThrow()
                                .name()),
                        night.number());
            }
        }
    }

    /** The lanes that end when this one opens: earlier nights', and those that its bowlers come from. */
    List<Saved<LaneNight>> givingWayTo(Lane lane) {
        lane.bowlers().forEach(bowler -> requireFree(bowler.id(), ""));
        return all.stream()
                .filter(saved -> !saved.game().closed())
                .filter(saved -> saved.game().idle(call.now())
                        || lane.bowlers().stream()
                                .anyMatch(bowler -> saved.game().lane().has(bowler.id())))
                .toList();
    }

    int freeNumber(List<Saved<LaneNight>> ending) {
        List<Integer> taken = tonight().stream()
                .filter(saved -> !ending.contains(saved))
                .map(saved -> saved.game().number())
                .toList();
        return IntStream.rangeClosed(1, MOST_LANES)
                .filter(number -> !taken.contains(number))
                .findFirst()
                .orElseThrow(() -> new Refusal("lane.too-many", MOST_LANES));
    }

    /** Keeps tonight's finished lanes, whose cards still have buttons, and a few more. */
    static Change tidying(Channel channel) {
        return Change.to(LaneNight.FORM::in, lanes -> lanes.keepFinished(channel, 2 * MOST_LANES));
    }

    private static boolean underWay(LaneNight night) {
        boolean gamesToCome = night.lane().game() < night.booking().games();
        return (night.running() || gamesToCome)
                && (night.lane().started() || night.lane().game() > 1);
    }

    private List<Saved<LaneNight>> likely() {
        Optional<String> asked = call.arguments().text(LANE.name());
        if (asked.isPresent()) {
            return tonight().stream()
                    .filter(saved -> asked.get().equals("" + saved.game().number()))
                    .toList();
        }
        String caller = call.callerId();
        List<Saved<LaneNight>> likely = tonight();
        for (Predicate<LaneNight> clue : List.<Predicate<LaneNight>>of(
                night -> night.lane().has(caller),
                night -> !caller.isEmpty()
                        && (night.enteredBy().equals(caller)
                                || night.booking().opener().equals(caller)),
                LaneNight::running)) {
            List<Saved<LaneNight>> fitting =
                    likely.stream().filter(saved -> clue.test(saved.game())).toList();
            likely = fitting.isEmpty() ? likely : fitting;
        }
        return likely;
    }
}
