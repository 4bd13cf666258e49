package pipsandpins.table.bot.moves;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import pipsandpins.chat.Channel;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Saved;
import pipsandpins.table.Seat;
import pipsandpins.table.Table;
import pipsandpins.table.bot.game.ChannelTable;

/** The dice tables that are running in one channel, the latest played first, and which of them a caller means. */
public record ChannelTables(Call call, Channel channel, List<Saved<ChannelTable>> tables) {
    static final int MOST_TABLES = 8;

    /** A person plays at one table in a channel. One where they have finished leaves them free. */
    public Optional<Saved<ChannelTable>> own() {
        return first(table -> table.activeSeatOf(call.callerId()).isPresent());
    }

    /** What a typed command means: the caller's own table, or one where they have finished, or else the latest. */
    public Optional<Saved<ChannelTable>> atHand() {
        return own().or(() -> first(table -> table.seatOf(call.callerId()).isPresent()))
                .or(() -> tables.stream().findFirst());
    }

    /** Where people are playing and the caller may join. A slow game is the last choice. */
    public Optional<Saved<ChannelTable>> inviting() {
        return tables.stream()
                .filter(saved -> !saved.game().idle(call.now())
                        && !saved.game().parked()
                        && saved.game()
                                .table()
                                .objectionToJoin(call.user().id())
                                .isEmpty())
                .min(Comparator.comparing(saved -> saved.game().slow()));
    }

    /** The ids of the other people who are in a game here. */
    public Set<String> busy() {
        return tables.stream()
                .map(saved -> saved.game().table())
                .flatMap(table -> table.peopleSeated().stream()
                        .filter(seat -> !table.play().done(seat))
                        .map(seat -> table.seats().get(seat).id()))
                .filter(id -> !id.equals(call.user().id()))
                .collect(Collectors.toSet());
    }

    /**
     * The caller's present table after they leave it for another. Refuses if they have moved there and the game is not
     * idle.
     */
    Optional<Saved<ChannelTable>> vacated() {
        return own().map(saved -> {
            Table table = saved.game().table();
            int seat = Seating.seatOf(call, table);
            Seat player = table.seats().get(seat);
            if (!player.moved()
                    || (table.playing().size() == 1
                            && player.turns() <= 1
                            && table.seats().size() == 1)) {
                return saved.next(saved.game().after(table.leave(seat), call.now()));
            }
            if (!saved.game().idle(call.now())) {
                throw new Refusal("table.seated");
            }
            return cleared(saved);
        });
    }

    /** The tables that change when the caller opens one more: their own, and if there is no room the longest idle. */
    List<Saved<ChannelTable>> makingWay() {
        List<Saved<ChannelTable>> changed = new ArrayList<>(vacated().stream().toList());
        if (tables.size()
                        - changed.stream()
                                .filter(saved -> !saved.game().running())
                                .count()
                >= MOST_TABLES) {
            changed.add(cleared(tables.stream()
                    .filter(saved ->
                            saved.game().idle(call.now()) && !Optional.of(saved).equals(own()))
                    .reduce((later, earlier) -> earlier)
                    .orElseThrow(() -> new Refusal("table.room-full", MOST_TABLES))));
        }
        return changed;
    }

    private Optional<Saved<ChannelTable>> first(Predicate<Table> wanted) {
        return tables.stream()
                .filter(saved -> wanted.test(saved.game().table()))
                .findFirst();
    }

    private Saved<ChannelTable> cleared(Saved<ChannelTable> saved) {
        return saved.next(saved.game().after(saved.game().givenUp(call.now()), call.now()));
    }
}
