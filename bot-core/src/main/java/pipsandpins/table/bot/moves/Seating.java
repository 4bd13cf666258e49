package pipsandpins.table.bot.moves;

import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import pipsandpins.chat.Button;
import pipsandpins.chat.Reply;
import pipsandpins.dice.Secret;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Saved;
import pipsandpins.table.HintUse;
import pipsandpins.table.Objection;
import pipsandpins.table.Pace;
import pipsandpins.table.Play;
import pipsandpins.table.Scoreboard;
import pipsandpins.table.Seat;
import pipsandpins.table.Table;
import pipsandpins.table.TableControls;
import pipsandpins.table.bot.board.BoardView;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.GameInPlay;
import pipsandpins.table.bot.game.SeatNames;
import pipsandpins.table.bot.game.TableGame;
import pipsandpins.text.Ids;
import pipsandpins.text.Words;

/** Gets people to a table, new or running, and away from the one that they were at. */
public record Seating(TableActions actions) {
    private static final SecureRandom RANDOM = new SecureRandom();

    public static Seat seatFor(Call call) {
        return Seat.person(call.user().id(), call.user().name());
    }

    public static int seatOf(Call call, Table table) {
        return table.seatOf(call.user().id())
                .orElseThrow(() -> new Refusal(table.closed().isEmpty() ? "table.join-first" : "table.watching"));
    }

    public static Refusal refusal(Objection objection) {
        return new Refusal("objection." + Words.key(objection), Scoreboard.MAX_PLAYERS);
    }

    public static Secret newSecret() {
        return Secret.draw(RANDOM);
    }

    public static Table newTable(Call call, TableGame<?> game, Play rules) {
        return Table.open(game.key(), rules, newSecret(), List.of(seatFor(call)));
    }

    public Reply open(ChannelTables here, Table table, Pace pace) {
        return open(here, table, pace, HintUse.ALLOWED);
    }

    public Reply open(ChannelTables here, Table table, Pace pace, HintUse hints) {
        Call call = here.call();
        KeptOut.refuseCaller(call);
        List<Saved<ChannelTable>> others = here.makingWay();
        long now = call.now().toEpochMilli();
        int host = table.seatOf(call.user().id()).orElse(0);
        ChannelTable channelTable = new ChannelTable(
                Ids.fresh(),
                actions.maker().computersPlay(table),
                call.words().language(),
                now,
                now,
                false,
                TableControls.of(host, pace).with(hints).hearing(host, now));
        Saved<ChannelTable> saved =
                TurnBoards.openedForRegulars(call, new Saved<>(here.channel(), 1, channelTable), table);
        TableBell.Ring ring = TableBell.forNew(call, saved);
        Reply board = actions.save(
                call, saved, table, BoardView.Occasion.fresh(true, Optional.empty()), others, ring.saving());
        return ring.message().map(board::andPosting).orElse(board);
    }

    /** Opens a game, with its first throw if it can begin alone. */
    public Reply openRolling(ChannelTables here, TableGame<?> game) {
        Table table = newTable(here.call(), game, game.standard());
        // A refusal must come before any die is thrown.
        KeptOut.refuseCaller(here.call());
        here.makingWay();
        return open(
                here,
                table.play().objection(actions.games().of(table).roll()).isEmpty()
                        ? actions.maker().play(here.call(), table, GameInPlay::roll)
                        : table,
                Pace.NORMAL);
    }

    public Reply join(Call call, Saved<ChannelTable> saved) {
        if (saved.game().abandoned(call.now())) {
            throw new Refusal("table.abandoned");
        }
        Table before = saved.game().table();
        if (before.together().isPresent() && before.seatOf(call.user().id()).isPresent()) {
            return new AtOnce(actions).open(call, saved);
        }
        KeptOut.refuseCaller(call);
        before.objectionToJoin(call.user().id()).ifPresent(objection -> {
            Refusal refusal = refusal(call, before, objection);
            throw objection == Objection.ALREADY_SEATED
                    ? refusal
                    : refusal.leadingTo(ButtonData.button(
                                    call.words()
                                            .plain(
                                                    "button.new-table",
                                                    actions.games()
                                                            .named(before.game())
                                                            .title(call.words())),
                                    "new",
                                    before.game())
                            .as(Button.Style.MAIN));
        });
        Table table = before.join(seatFor(call));
        return actions.mode(saved)
                .joined(
                        call,
                        saved,
                        table,
                        actions.tables().inChannel(call, saved.channel()).vacated().stream()
                                .toList());
    }

    public Refusal refusal(Call call, Table table, Objection objection) {
        return new Refusal(
                call.words()
                        .wordingOf(
                                table.together().isPresent()
                                        ? "together"
                                        : actions.games().named(table.game()).family(),
                                "objection." + Words.key(objection)),
                table.play().mostPlayers());
    }

    public static void requireHostOrAdmin(Call call, ChannelTable channelTable) {
        int host = channelTable.controls().host();
        if (!channelTable.table().seatOf(call.callerId()).equals(Optional.of(host)) && !call.admin()) {
            throw new Refusal("table.hosts-only", new SeatNames(channelTable.table(), call.words()).full(host));
        }
    }
}
