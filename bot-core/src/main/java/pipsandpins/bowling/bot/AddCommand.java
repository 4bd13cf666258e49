package pipsandpins.bowling.bot;

import java.util.Map;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.commands.Roster;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Suggester;

/** Puts a latecomer on a lane. */
record AddCommand(Scorer scorer) implements Command {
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
        return new LineUp(scorer, call, new ChannelLanes(call).meant())
                .add(Roster.toRecord(call, "player").orElseGet(call::user), true);
    }
}
