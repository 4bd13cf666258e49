package pipsandpins.standings;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.PhoneRows;
import pipsandpins.chat.Reply;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.engine.Weight;
import pipsandpins.feature.Attaching;
import pipsandpins.feature.HasStats;
import pipsandpins.feature.Period;
import pipsandpins.people.Roster;
import pipsandpins.picture.Painter;
import pipsandpins.text.Names;

/** One player's record in everything. */
record StatsCommand(Painter painter, List<HasStats> features) implements Command {

    @Override
    public Declaration declaration() {
        return Declaration.of(
                        "stats", Declaration.Access.ANYONE, Option.text("player", Option.Content.PERSON), Period.OPTION)
                .asFavourite();
    }

    @Override
    public Weight weight() {
        return Weight.HEAVY;
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return Map.of("player", Roster.suggesting(user -> true));
    }

    @Override
    public Reply run(Call call) {
        User player = Roster.player(call);
        Period period = call.arguments().choice("period", Period.class).orElse(Period.ALL);
        String when = period.title(call.words()).toString();
        Painter allowed = Attaching.ifAllowed(call, painter);
        List<Block> figures = features.stream()
                .flatMap(feature -> (period == Period.ALL
                                ? feature.stats(call, player, allowed)
                                : feature.statsIn(period, call, player, allowed))
                        .stream())
                .filter(block -> !block.empty())
                .toList();
        if (figures.isEmpty()) {
            throw new Refusal(period == Period.ALL ? "stats.none" : "stats.none-in", Names.quote(player.name()), when);
        }
        Block heading = Block.heading(call.words()
                .text(period == Period.ALL ? "stats.heading" : "stats.heading-in", Names.quote(player.name()), when));
        return Reply.of(
                        Reply.Simply.PUBLIC,
                        Stream.concat(Stream.of(heading), figures.stream()).toList())
                .withRows(PhoneRows.of(features.stream()
                        .flatMap(feature -> feature.statsButtons(period, call, player).stream())
                        .toList()));
    }
}
