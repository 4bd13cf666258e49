package pipsandpins.bowling.bot.lane;

import java.util.Map;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Suggester;
import pipsandpins.people.Roster;

/** Puts a latecomer on a lane. */
public record AddCommand(LaneActions actions) implements Command {
    @Override
    public Declaration declaration() {
        return Declaration.of(
                "add", Declaration.Access.ANYONE, Option.text("player", Option.Content.PERSON), ChannelLanes.LANE);
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return Map.of("player", Roster.suggesting(user -> true));
    }

    @Override
    public Reply run(Call call) {
        return new LineUp(actions, call, new ChannelLanes(call).meant())
                .add(Roster.toRecord(call, "player").orElseGet(call::user), true);
    }
}
