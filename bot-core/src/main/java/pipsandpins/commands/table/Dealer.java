package pipsandpins.commands.table;

import java.security.SecureRandom;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.commands.Ids;
import pipsandpins.dice.DiceSource;
import pipsandpins.dice.Secret;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Weight;
import pipsandpins.game.SeatNames;
import pipsandpins.game.TableGame;
import pipsandpins.games.GameList;
import pipsandpins.picture.Painter;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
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
    final GameList games;
    final Tables tables;
    private final DiceSource dice;
    private final Painter painter;
    private final SecureRandom random = new SecureRandom();

    Dealer(GameList games, DiceSource dice, Painter painter) {
        this.painter = painter;
        this.games = games;
        this.dice = dice;
        tables = new Tables(games);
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

    Table join(Call call, Table table, Seat seat) {
        table.objectionToJoin(seat.id()).ifPresent(objection -> {
            throw new Refusal(
                    call.words().wordingOf(table.game(), "objection." + Words.key(objection)), Scoreboard.MAX_PLAYERS);
        });
        return table.join(seat);
    }

    Secret newSecret() {
        return Secret.draw(random);
    }

    Table newTable(Call call, TableGame game, Play rules) {
        return Table.open(game.key(), rules, newSecret(), List.of(seatFor(call)));
    }

    Table defaultTable(Call call) {
        TableGame game = games.usual(call.settings());
        return newTable(call, game, game.standard());
    }

    /** Makes the caller's move, if it is theirs to make. Only then is it asked for. */
    Table play(Call call, Table table, Function<Table, Move> choice) {
        int seat = requireTurn(call, table);
        prepare(call, table);
        Move move = choice.apply(table);
        table.play().objection(move).ifPresent(objection -> {
            throw new Refusal("text", games.of(table).explain(table.play(), move, objection, call.words()));
        });
        return table.rename(seat, call.user().name()).play(move, dice);
    }

    /** Before any die is thrown, since the command may start over on other workers. */
    void prepare(Call call, Table table) {
        games.of(table).slowStart(table.play()).ifPresent(work -> {
            call.needs(Weight.HEAVY);
            work.run();
        });
    }

    Table timeOut(Call call, Table table) {
        prepare(call, table);
        return table.timeOut(dice);
    }

    Reply move(Call call, Saved<Sitting> saved, Function<Table, Move> choice) {
        Table table = saved.game().table();
        if (!overdue(call, saved.game())) {
            return change(call, saved, play(call, table, choice), Optional.empty());
        }
        Table passed = computersPlay(timeOut(call, table));
        try {
            passed = play(call, passed, choice);
        } catch (Refusal notTheirs) {
            // The turn is settled all the same, and the board shows whose it is now.
        }
        return change(call, saved, passed, Optional.empty());
    }

    /**
     * Where the bot cannot post, no timer runs. A turn that is over time ends when another player presses, and the late
     * player's own press is still in time.
     */
    private static boolean overdue(Call call, Sitting sitting) {
        Table table = sitting.table();
        return call.outsider()
                && !table.current().id().equals(call.user().id())
                && table.seatOf(call.user().id()).isPresent()
                && sitting.afterReminder()
                        .due(call.settings().turnTime())
                        .filter(due -> !due.isAfter(call.now()))
                        .isPresent();
    }

    Reply tap(Call call, Saved<Sitting> saved, int position) {
        Table table = saved.game().table();
        requireTurn(call, table);
        if (!games.of(table).tappable(table.play())
                || position >= table.play().latest().lastHand().size()) {
            throw ButtonData.unknown();
        }
        Table tapped = table.tap(position);
        return save(
                call,
                saved.next(saved.game().after(tapped, call.now())),
                tapped,
                new BoardView.Occasion(Reply.Stage.SELECTION, false, Optional.empty()));
    }

    /** Refuses a button that was made for another throw, and tells how things stand instead. */
    void requireThrow(Call call, Saved<Sitting> saved, long diceThrown) {
        Table table = saved.game().table();
        seatOf(call, table);
        if (diceThrown != table.history().drawn() || !table.play().midTurn()) {
            throw new Refusal(
                    "table.old-throw", view(call, saved).toast(table.play().latest(), Optional.empty()));
        }
    }

    /** Opens a table. A running one given gives way to it, and a finished one stays for its Details. */
    Reply open(Call call, Optional<Saved<Sitting>> old, Table table) {
        long now = call.now().toEpochMilli();
        Sitting sitting =
                new Sitting(Ids.fresh(), computersPlay(table), call.words().language(), now, now, false);
        return save(
                call,
                Saved.replacing(
                        old.filter(last -> last.game().running()),
                        old.map(Saved::channel).orElse(call.channel()),
                        sitting),
                table,
                BoardView.Occasion.fresh(true, Optional.empty()));
    }

    /** Saves what a person did to a running table. */
    Reply change(Call call, Saved<Sitting> saved, Table changed, Optional<BoardView.Note> note) {
        Table table = computersPlay(changed);
        Scoreboard before = saved.game().table().play().scores();
        boolean turnBegins = table.play().scores().round() != before.round()
                || table.play().scores().turn() != before.turn();
        // The toast tells a player enough to roll on or hold, but dice to tap and boxes to fill are only on the board.
        boolean urgent = turnBegins
                || note.isPresent()
                || games.of(table).tappable(saved.game().table().play())
                || games.of(table).tappable(table.play());
        return save(
                call,
                saved.next(saved.game().after(table, call.now())),
                changed,
                new BoardView.Occasion(urgent ? Reply.Stage.URGENT : Reply.Stage.MOVE, turnBegins, note));
    }

    /** The board again, as a new message. */
    Reply show(Call call) {
        Saved<Sitting> saved = tables.latest(call).orElseThrow(() -> new Refusal("table.no-game"));
        return view(call, saved).reply(BoardView.Occasion.fresh(false, Optional.empty()), Text.EMPTY);
    }

    /** Saves a table and shows it. {@code moved} is the table before any computer played, for the presser's toast. */
    Reply save(Call call, Saved<Sitting> saved, Table moved, BoardView.Occasion occasion) {
        BoardView view = view(call, saved);
        List<Result> results = results(saved.game().table());
        Text record = NewRecords.line(call, games.of(moved), view.scene(), results);
        call.save(tables.saving(saved, due(call, saved.game())), Tables.ending(saved, results, call.now()));
        tables.remember(saved);
        return view.reply(occasion, record).withToast(view.toast(moved.play().latest(), occasion.note()));
    }

    static Optional<Instant> due(Call call, Sitting sitting) {
        return call.outsider() ? Optional.empty() : sitting.due(call.settings().turnTime());
    }

    List<Result> results(Table table) {
        if (table.running()) {
            return List.of();
        }
        Play standard = games.of(table).standard();
        return Result.of(
                table, table.play().dice() == standard.dice() && table.play().goal() == standard.goal());
    }

    Table computersPlay(Table start) {
        Table table = start;
        for (Level level = table.current().level();
                table.running() && level != null;
                level = table.current().level()) {
            table = table.play(games.of(table).computer(table.play(), level), dice);
        }
        return table;
    }

    BoardView view(Call call, Saved<Sitting> saved) {
        return new BoardView(call, saved, games.of(saved.game().table()), painter);
    }

    private static int requireTurn(Call call, Table table) {
        int seat = seatOf(call, table);
        int turn = table.play().scores().turn();
        if (seat != turn) {
            throw new Refusal("table.not-your-turn", new SeatNames(table, call.words()).full(turn));
        }
        return seat;
    }
}
