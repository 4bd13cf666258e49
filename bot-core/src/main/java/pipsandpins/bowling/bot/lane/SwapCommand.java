package pipsandpins.bowling.bot.lane;

import java.util.Map;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Suggester;
import pipsandpins.people.Roster;

/** Takes a bowler off a lane, with or without someone in their place. */
public record SwapCommand(LaneActions actions) implements Command {
    @Override
    public Declaration declaration() {
        return Declaration.of(
                "swap",
                Declaration.Access.ANYONE,
                Option.text("player").needed(),
                Option.text("to"),
                ChannelLanes.LANE);
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return Map.of("player", Roster.suggesting(user -> true), "to", Roster.suggesting(user -> true));
    }

    @Override
    public Reply run(Call call) {
        LineUp lineUp = new LineUp(actions, call, new ChannelLanes(call).meant());
        User out = Roster.player(call);
        return Roster.toRecord(call, "to").map(in -> lineUp.swap(out, in)).orElseGet(() -> lineUp.remove(out));
    }
}
