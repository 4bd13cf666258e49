package pipsandpins.table.bot;

import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import pipsandpins.chat.Button;
import pipsandpins.chat.Reply;
import pipsandpins.commands.Ids;
import pipsandpins.dice.Secret;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.game.GameInPlay;
import pipsandpins.game.SeatNames;
import pipsandpins.game.TableGame;
import pipsandpins.store.Change;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.table.HintUse;
import pipsandpins.table.Objection;
import pipsandpins.table.Pace;
import pipsandpins.table.Party;
import pipsandpins.table.Play;
import pipsandpins.table.Scoreboard;
import pipsandpins.table.Seat;
import pipsandpins.table.Table;
import pipsandpins.text.Words;

/** Gets people to a table, new or running, and away from the one that they were at. */
record Seating(TableActions actions) {
    private static final SecureRandom RANDOM = new SecureRandom();

    static Seat seatFor(Call call) {
        return Seat.person(call.user().id(), call.user().name());
    }

    static int seatOf(Call call, Table table) {
        return table.seatOf(call.user().id())
                .orElseThrow(() -> new Refusal(table.closed().isEmpty() ? "table.join-first" : "table.watching"));
    }

    static Refusal refusal(Objection objection) {
        return new Refusal("objection." + Words.key(objection), Scoreboard.MAX_PLAYERS);
    }

    static Secret newSecret() {
        return Secret.draw(RANDOM);
    }

    static Table newTable(Call call, TableGame<?> game, Play rules) {
        return Table.open(game.key(), rules, newSecret(), List.of(seatFor(call)));
    }

    Reply open(ChannelTables here, Table table, Pace pace) {
        return open(here, table, pace, HintUse.ALLOWED);
    }

    Reply open(ChannelTables here, Table table, Pace pace, HintUse hints) {
        Call call = here.call();
        KeptOut.refuseCaller(call);
        List<Saved<Sitting>> others = here.makingWay();
        long now = call.now().toEpochMilli();
        int host = table.seatOf(call.user().id()).orElse(0);
        Sitting sitting = new Sitting(
                Ids.fresh(),
                actions.maker.computersPlay(table),
                call.words().language(),
                now,
                now,
                false,
                Party.of(host, pace).with(hints).hearing(host, now));
        return actions.save(
                call,
                new Saved<>(here.channel(), 1, sitting),
                table,
                BoardView.Occasion.fresh(true, Optional.empty()),
                others,
                Change.NONE);
    }

    /** Opens a game, with its first throw if it can begin alone. */
    Reply openRolling(ChannelTables here, TableGame<?> game) {
        Table table = newTable(here.call(), game, game.standard());
        // A refusal must come before any die is thrown.
        KeptOut.refuseCaller(here.call());
        here.makingWay();
        return open(
                here,
                table.play().objection(actions.games.of(table).roll()).isEmpty()
                        ? actions.maker.play(here.call(), table, GameInPlay::roll)
                        : table,
                Pace.NORMAL);
    }

    Reply join(Call call, Saved<Sitting> saved) {
        if (saved.game().abandoned(call.now())) {
            throw new Refusal("table.abandoned");
        }
        Table before = saved.game().table();
        if (before.together().isPresent() && before.seatOf(call.user().id()).isPresent()) {
            return new OwnBoards(actions).open(call, saved);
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
                                                    actions.games
                                                            .named(before.game())
                                                            .title(call.words())),
                                    "new",
                                    before.game())
                            .as(Button.Style.MAIN));
        });
        Table table = before.join(seatFor(call));
        return actions.moves(saved)
                .joined(
                        call,
                        saved,
                        table,
                        actions.tables.inChannel(call, saved.channel()).vacated().stream()
                                .toList());
    }

    static Refusal refusal(Call call, Table table, Objection objection) {
        return new Refusal(
                call.words()
                        .wordingOf(
                                table.together().isPresent() ? "together" : table.game(),
                                "objection." + Words.key(objection)),
                table.play().mostPlayers());
    }

    static void requireHostOrAdmin(Call call, Sitting sitting) {
        int host = sitting.party().host();
        if (!sitting.table().seatOf(call.callerId()).equals(Optional.of(host)) && !call.admin()) {
            throw new Refusal("table.hosts-only", new SeatNames(sitting.table(), call.words()).full(host));
        }
    }
}
