package pipsandpins.table.bot;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Suggestion;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.people.Roster;
import pipsandpins.store.Saved;
import pipsandpins.table.Scoreboard;
import pipsandpins.table.Seat;
import pipsandpins.table.Table;
import pipsandpins.table.bot.board.BoardView;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.SeatNames;
import pipsandpins.table.bot.moves.ChannelTables;
import pipsandpins.table.bot.moves.KeptOut;
import pipsandpins.table.bot.moves.Seating;
import pipsandpins.table.bot.moves.TableActions;
import pipsandpins.text.Names;
import pipsandpins.text.Spelling;
import pipsandpins.text.Words;

/** Lets the host remove a computer or someone who has not moved, and an admin anyone. */
record KickCommand(TableActions actions) implements Command {
    private record Target(Saved<ChannelTable> saved, int seat, String label) {
        Seat player() {
            return saved.game().table().seats().get(seat);
        }
    }

    @Override
    public Declaration declaration() {
        return Declaration.of("kick", Declaration.Access.ANYONE, Option.text("player"));
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return Map.of(
                "player", Suggester.among(call -> seated(call).stream().map(target -> Suggestion.of(target.label()))));
    }

    @Override
    public Reply run(Call call) {
        if (call.arguments().text("player").isEmpty()) {
            return KeptOut.list(call);
        }
        Target target = find(call, call.arguments().text("player").orElseThrow());
        Table table = target.saved().game().table();
        if (call.caller().map(User::id).equals(Optional.of(target.player().id()))) {
            throw new Refusal("kick.yourself");
        }
        boolean admin = call.admin();
        if (!admin) {
            requireHostsRight(call, target);
        }
        Reply board = actions.change(
                call, target.saved(), table.kick(target.seat()), BoardView.Note.about("note.kicked", target.seat()));
        return admin && target.player().person()
                ? KeptOut.offer(call, target.player().id(), target.label()).andPosting(board)
                : board;
    }

    private static void requireHostsRight(Call call, Target target) {
        ChannelTable channelTable = target.saved().game();
        Seating.requireHostOrAdmin(call, channelTable);
        if (target.player().person() && target.player().moved()) {
            throw new Refusal("kick.has-moved", target.label());
        }
        Table table = channelTable.table();
        // Where the totals do not tell who is ahead, anyone may be.
        if (table.play().done(target.seat())
                || (table.people() == 1 && table.started() && !table.play().playedForPoints())) {
            throw new Refusal("kick.may-be-ahead", target.label());
        }
        List<Integer> totals = channelTable.table().play().scores().totals();
        if (channelTable.table().people() == 1
                && totals.get(target.seat())
                        > totals.get(channelTable.controls().host())) {
            throw new Refusal("kick.ahead", target.label());
        }
    }

    private Target find(Call call, String name) {
        List<Target> seated = seated(call);
        if (seated.isEmpty()) {
            throw new Refusal("table.no-game");
        }
        String bare = Spelling.bare(name);
        boolean anyComputer = Words.inEveryLanguage("typed.command.computer").contains(bare);
        return seated.stream()
                .filter(target -> target.label().equals(name)
                        || (!bare.isEmpty() && Spelling.bare(target.label()).equals(bare)))
                .findFirst()
                .or(() -> Roster.of(call)
                        .member(call, name)
                        .flatMap(member -> seated.stream()
                                .filter(target -> target.player().id().equals(member.id()))
                                .findFirst()))
                .or(() -> seated.stream()
                        .filter(target -> anyComputer && !target.player().person())
                        .findFirst())
                .orElseThrow(() -> new Refusal(
                        "kick.nobody",
                        Names.quote(name),
                        seated.stream()
                                .limit(Scoreboard.MAX_PLAYERS)
                                .map(Target::label)
                                .collect(joining(", "))));
    }

    /** Those at the caller's own table first. */
    private List<Target> seated(Call call) {
        ChannelTables here = actions.tables().inChannel(call);
        return Stream.concat(here.own().stream(), here.tables().stream())
                .distinct()
                .flatMap(saved -> {
                    SeatNames names = new SeatNames(saved.game().table(), call.words());
                    return saved.game().table().play().scores().playing().stream()
                            .map(seat -> new Target(saved, seat, names.full(seat)));
                })
                .toList();
    }
}
