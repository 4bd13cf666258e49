package pipsandpins.bowling.bot.lane;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.bowling.Lane;
import pipsandpins.bowling.bot.records.Recording;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.people.Roster;
import pipsandpins.store.Saved;

/** Opens a lane or shows tonight's. Its buttons join it and start the next game. */
public record LaneCommand(LaneActions actions) implements Command {
    enum Action {
        JOIN,
        NEXT
    }

    @Override
    public Declaration declaration() {
        return Declaration.of("lane", Declaration.Access.ANYONE, Option.text("players"), Recording.FORMAT)
                .asFavourite();
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return Map.of("players", Roster.suggesting(user -> true).inAList());
    }

    @Override
    public Reply run(Call call) {
        Optional<Saved<LaneNight>> tonight = new ChannelLanes(call).toShow();
        if (tonight.isPresent() && call.arguments().values().isEmpty()) {
            return actions.show(call, tonight.get());
        }
        List<User> bowlers = call.arguments()
                .text("players")
                .map(text -> bowlers(call, text))
                .orElseGet(() -> List.of(call.user()));
        Recording.requireRightToRecord(call, bowlers);
        Lane lane = Lane.empty(Recording.format(call));
        for (User bowler : bowlers) {
            lane = LineUp.join(lane, bowler);
        }
        return actions.start(call, lane, "", 0).withLine(Recording.notice(call, bowlers));
    }

    /** Names are cut at commas, or at spaces if there is no comma and the whole is nobody's name. */
    private static List<User> bowlers(Call call, String text) {
        Roster roster = Roster.of(call);
        boolean cutAtSpaces = !text.matches("(?s).*[,;\\n].*") && !roster.knows(roster.named(text));
        List<String> names = Stream.of(text.split(cutAtSpaces ? "\\s+|(?<=>)(?=<@)" : "[,;\\n]|(?<=>)\\s*(?=<@)"))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
        if (names.isEmpty() || names.size() > Lane.MAX_BOWLERS) {
            throw new Refusal("lane.size", Lane.MAX_BOWLERS, names.size());
        }
        return names.stream()
                .map(name -> roster.toRecord(
                        call,
                        name,
                        other -> Map.of(
                                "players",
                                names.stream()
                                        .map(each -> (each.equals(name) ? other : each) + ",")
                                        .collect(joining()))))
                .toList();
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        if (data.values().isEmpty()) {
            return run(call);
        }
        Saved<LaneNight> saved = ChannelLanes.pressed(call, data.text(0));
        return switch (data.choice(2, Action.class)) {
            case JOIN ->
                new LineUp(actions, call, ChannelLanes.pressedTonight(call, data.text(0))).add(call.user(), false);
            case NEXT -> nextGame(call, saved);
        };
    }

    /** Pressed on last week's card, it starts a new night rather than date tonight's games last week. */
    private Reply nextGame(Call call, Saved<LaneNight> saved) {
        LaneNight night = saved.game();
        if (!night.lane().finished()) {
            throw new Refusal("lane.busy");
        }
        if (!night.idle(call.now())) {
            return actions.save(call, saved, night.after(night.lane().nextGame(), call.now()), true, Text.EMPTY);
        }
        Lane lane = Lane.empty(night.lane().format());
        for (Lane.Bowler bowler : night.lane().bowlers()) {
            lane = Roster.forgotten(bowler.id()) ? lane : lane.join(bowler.id(), bowler.name());
        }
        return actions.start(call, lane.bowlers().isEmpty() ? LineUp.join(lane, call.user()) : lane, "", 0);
    }

    @Override
    public Reply repeated(Call call) {
        return actions.show(call);
    }
}
