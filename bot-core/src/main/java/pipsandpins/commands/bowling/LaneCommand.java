package pipsandpins.commands.bowling;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.bowling.Lane;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.commands.Ids;
import pipsandpins.commands.Roster;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.store.LaneNight;
import pipsandpins.store.Saved;
import pipsandpins.text.Names;

/** Opens a lane or shows the one that is open. Its buttons join it and start the next game. */
record LaneCommand(Scorer scorer) implements Command {
    enum Action {
        JOIN,
        NEXT
    }

    private static final Duration IDLE = Duration.ofHours(3);

    @Override
    public Declaration declaration() {
        return Declaration.of("lane", Declaration.Access.ANYONE, Option.text("players"), Bowling.FORMAT);
    }

    @Override
    public Reply run(Call call) {
        Optional<Saved<LaneNight>> old = scorer.latest(call);
        Optional<LaneNight> running = old.map(Saved::game)
                .filter(night -> night.running()
                        && call.now()
                                .isBefore(Instant.ofEpochMilli(night.touched()).plus(IDLE)));
        if (running.isPresent() && call.arguments().values().isEmpty()) {
            return scorer.show(call);
        }
        if (running.isPresent() && running.get().lane().started()) {
            throw new Refusal("lane.busy");
        }
        List<User> bowlers = call.arguments()
                .text("players")
                .map(text -> bowlers(call, text))
                .orElseGet(() -> List.of(call.user()));
        Bowling.requireRightToRecord(call, bowlers);
        Lane lane = Lane.empty(Bowling.format(call));
        for (User bowler : bowlers) {
            if (lane.has(bowler.id())) {
                throw new Refusal("lane.twice", Names.quote(bowler.name()));
            }
            lane = lane.join(bowler.id(), bowler.name());
        }
        LaneNight night = new LaneNight(
                Ids.fresh(),
                lane,
                call.today().toString(),
                call.words().language(),
                false,
                call.now().toEpochMilli(),
                "",
                "");
        return scorer.save(call, Saved.replacing(old, call.channel(), night), bowlers, true, Text.EMPTY);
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

    @Override
    public Reply press(Call call, ButtonData data) {
        Saved<LaneNight> saved = scorer.pressed(call, data);
        Lane lane = saved.game().lane();
        if (data.choice(2, Action.class) == Action.NEXT) {
            if (!lane.finished()) {
                throw new Refusal("lane.busy");
            }
            return scorer.save(
                    call, saved.next(saved.game().after(lane.nextGame(), call.now())), List.of(), true, Text.EMPTY);
        }
        User user = call.user();
        if (lane.has(user.id())) {
            throw new Refusal("lane.twice", Names.quote(user.name()));
        }
        if (!lane.open()) {
            throw new Refusal("lane.too-late", Lane.MAX_BOWLERS);
        }
        return scorer.change(
                call,
                saved,
                lane.join(user.id(), user.name()),
                call.words().text("note.joined", Names.quote(user.name())));
    }

    @Override
    public Reply repeated(Call call) {
        return scorer.show(call);
    }
}
