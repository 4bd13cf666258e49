package pipsandpins.commands.table;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.commands.Ids;
import pipsandpins.dice.DiceSource;
import pipsandpins.dice.Secret;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.store.Store;
import pipsandpins.table.Level;
import pipsandpins.table.Move;
import pipsandpins.table.Objection;
import pipsandpins.table.Play;
import pipsandpins.table.Result;
import pipsandpins.table.Scoreboard;
import pipsandpins.table.Seat;
import pipsandpins.table.Table;
import pipsandpins.text.Words;

/** What every table command does after deciding: lets computers play, saves, and shows the board. */
final class Dealer {
    private static final int BUSY_TABLES = 1000;

    private final Cache<Channel, Saved<Sitting>> justSaved = Caffeine.newBuilder()
            .maximumSize(BUSY_TABLES)
            .executor(Runnable::run)
            .build();
    private final DiceSource dice;
    private final Solvers solvers;
    private final SecureRandom random = new SecureRandom();

    Dealer(DiceSource dice, Solvers solvers) {
        this.dice = dice;
        this.solvers = solvers;
    }

    Optional<Saved<Sitting>> latest(Call call) {
        return call.read(store -> store.tables().in(call.channel()));
    }

    Saved<Sitting> running(Call call) {
        return latest(call).filter(saved -> saved.game().running()).orElseThrow(() -> new Refusal("table.no-game"));
    }

    /** The game that a button belongs to, found by its id because an old message may not tell its topic. */
    Saved<Sitting> pressed(Call call, ButtonData data) {
        String id = data.text(0);
        return latest(call)
                .filter(saved -> saved.game().id().equals(id))
                .or(() -> call.read(store -> store.tables().withId(call.server(), id)))
                .orElseThrow(() -> new Refusal("table.old-game"));
    }

    Saved<Sitting> pressedRunning(Call call, ButtonData data) {
        Saved<Sitting> saved = pressed(call, data);
        if (!saved.game().running()) {
            throw refusal(Objection.GAME_OVER);
        }
        return saved;
    }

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

    static Table join(Table table, Seat seat) {
        table.objectionToJoin(seat.id()).ifPresent(objection -> {
            throw refusal(objection);
        });
        return table.join(seat);
    }

    Secret newSecret() {
        return Secret.draw(random);
    }

    Table newTable(Call call, GameKind kind, Play rules) {
        return Table.open(kind.key(), rules, newSecret(), List.of(seatFor(call)));
    }

    Table defaultTable(Call call) {
        GameKind kind = GameKind.named(call.settings().game());
        return newTable(call, kind, kind.standard());
    }

    /** Makes the caller's move, if it is theirs to make. */
    Table play(Call call, Table table, Move move) {
        int seat = seatOf(call, table);
        if (seat != table.play().scores().turn()) {
            throw new Refusal(
                    "table.not-your-turn",
                    new SeatNames(table, call.words())
                            .full(table.play().scores().turn()));
        }
        table.play().objection(move).ifPresent(objection -> {
            throw refusal(objection);
        });
        return table.rename(seat, call.user().name()).play(move, dice);
    }

    /** Puts a new table in the place of the channel's last. */
    Reply open(Call call, Optional<Saved<Sitting>> old, Table table) {
        long now = call.now().toEpochMilli();
        Sitting sitting =
                new Sitting(Ids.fresh(), computersPlay(table), call.words().language(), now, now, false);
        Saved<Sitting> next = Saved.replacing(old, old.map(Saved::channel).orElse(call.channel()), sitting);
        return save(call, next, table, new BoardView.Occasion(true, true, Optional.empty()));
    }

    /** Saves what a person did to a running table. */
    Reply change(Call call, Saved<Sitting> saved, Table changed, Optional<BoardView.Note> note) {
        Table table = computersPlay(changed);
        Scoreboard before = saved.game().table().play().scores();
        boolean turnBegins = table.play().scores().round() != before.round()
                || table.play().scores().turn() != before.turn();
        return save(
                call,
                saved.next(saved.game().after(table, call.now())),
                changed,
                new BoardView.Occasion(false, turnBegins, note));
    }

    /**
     * A move by button, which is most of the bot's work. It starts from the table as this process last saved it, and
     * reads the database only if that fails. An outdated table cannot do harm: its write would conflict.
     */
    Reply pressedMove(Call call, ButtonData data, Function<Play, Move> choice) {
        Saved<Sitting> remembered = justSaved.asMap().remove(call.channel());
        if (remembered != null
                && remembered.game().id().equals(data.text(0))
                && remembered.game().running()) {
            Table table = remembered.game().table();
            Move move = choice.apply(table.play());
            if (table.current().id().equals(call.user().id())
                    && table.play().objection(move).isEmpty()) {
                return move(call, remembered, move);
            }
        }
        Saved<Sitting> saved = pressedRunning(call, data);
        return move(call, saved, choice.apply(saved.game().table().play()));
    }

    Reply move(Call call, Saved<Sitting> saved, Move move) {
        return change(call, saved, play(call, saved.game().table(), move), Optional.empty());
    }

    /** The board again, as a new message. */
    Reply show(Call call) {
        Saved<Sitting> saved = latest(call).orElseThrow(() -> new Refusal("table.no-game"));
        return new BoardView(call, saved, solvers)
                .reply(new BoardView.Occasion(true, false, Optional.empty()), Text.EMPTY);
    }

    /** Saves a table and shows it. {@code moved} is the table before any computer played, for the presser's toast. */
    Reply save(Call call, Saved<Sitting> saved, Table moved, BoardView.Occasion occasion) {
        Text record = NewRecords.line(call, saved.game(), results(saved.game().table()));
        call.write(saving(saved, saved.game().due(call.settings().turnTime()), call.now()));
        justSaved.put(saved.channel(), saved);
        BoardView view = new BoardView(call, saved, solvers);
        return view.reply(occasion, record).withToast(view.toast(moved.play().latest(), occasion));
    }

    /** The write for a table that was running: itself, and its results and proof if it has just ended. */
    static Consumer<Store> saving(Saved<Sitting> saved, Optional<Instant> due, Instant now) {
        Table table = saved.game().table();
        return store -> {
            store.tables().save(saved, due);
            results(table).forEach(result -> store.results().add(saved.channel().server(), saved.game(), result, now));
            if (!table.running() && table.started()) {
                store.proofs().keep(saved.channel(), table);
            }
        };
    }

    private static List<Result> results(Table table) {
        return Result.of(table, GameKind.named(table.game()).standard(table.play()));
    }

    Table computersPlay(Table start) {
        Table table = start;
        for (Level level = table.current().level();
                table.running() && level != null;
                level = table.current().level()) {
            table = table.play(solvers.choose(table.play(), level), dice);
        }
        return table;
    }
}
