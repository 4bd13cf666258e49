package pipsandpins.commands.bowling;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.bowling.Lane;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.commands.Roster;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.store.LaneNight;
import pipsandpins.store.Saved;
import pipsandpins.text.Names;

/** Opens a lane or shows tonight's. Its buttons join it and start the next game. */
record LaneCommand(Scorer scorer) implements Command {
    enum Action {
        JOIN,
        NEXT
    }

    @Override
    public Declaration declaration() {
        return Declaration.of("lane", Declaration.Access.ANYONE, Option.text("players"), Bowling.FORMAT)
                .asFavourite();
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return Map.of("players", Roster.suggesting(user -> true).inAList());
    }

    @Override
    public Reply run(Call call) {
        Optional<Saved<LaneNight>> old = scorer.latest(call);
        Optional<LaneNight> tonight = old.map(Saved::game).filter(night -> !night.closed() && !night.idle(call.now()));
        if (tonight.isPresent() && call.arguments().values().isEmpty()) {
            return scorer.show(call);
        }
        if (tonight.filter(night -> night.running() && night.lane().started()).isPresent()) {
            throw new Refusal("lane.busy");
        }
        List<User> bowlers = call.arguments()
                .text("players")
                .map(text -> bowlers(call, text))
                .orElseGet(() -> List.of(call.user()));
        Bowling.requireRightToRecord(call, bowlers);
        Lane lane = Lane.empty(Bowling.format(call));
        for (User bowler : bowlers) {
            lane = join(lane, bowler);
        }
        return scorer.start(call, old, lane).withLine(Bowling.notice(call, bowlers));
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
        return names.stream().map(name -> roster.meant(call, name)).toList();
    }

    private static Lane join(Lane lane, User bowler) {
        if (lane.has(bowler.id())) {
            throw new Refusal("lane.twice", Names.quote(bowler.name()));
        }
        if (!lane.open()) {
            throw new Refusal("lane.too-late", Lane.MAX_BOWLERS);
        }
        return lane.join(bowler.id(), bowler.name());
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        if (data.values().isEmpty()) {
            return run(call);
        }
        Saved<LaneNight> saved = scorer.pressed(call, data);
        return switch (data.choice(2, Action.class)) {
            case JOIN ->
                scorer.change(
                        call,
                        saved,
                        join(saved.game().lane(), call.user()),
                        call.words().text("note.joined", Names.quote(call.user().name())));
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
            return scorer.save(call, saved, night.after(night.lane().nextGame(), call.now()), true, Text.EMPTY);
        }
        Lane lane = Lane.empty(night.lane().format());
        for (Lane.Bowler bowler : night.lane().bowlers()) {
            lane = bowler.id().startsWith(Scorer.FORGOTTEN) ? lane : lane.join(bowler.id(), bowler.name());
        }
        return scorer.start(call, Optional.of(saved), lane.bowlers().isEmpty() ? join(lane, call.user()) : lane);
    }

    @Override
    public Reply repeated(Call call) {
        return scorer.show(call);
    }
}
