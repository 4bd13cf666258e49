package pipsandpins.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import pipsandpins.coach.ReportCard;
import pipsandpins.dice.Dice;
import pipsandpins.dice.DiceSource;
import pipsandpins.dice.Secret;

/**
 * One dice game with its players.
 *
 * @param game the name of the game, as in {@code /new pig}
 * @param tapped the positions of the dice that the player to move has tapped since the throw; the game says what that means
 */
public record Table(
        String game, Secret secret, List<Seat> seats, Play play, History history, Status status, Set<Integer> tapped) {
    public static final int MISSES_ALLOWED = 3;
    private static final int TURNS_KEPT = 4;
    /** Caps all seats, leavers' included: those are never removed, so the stored game could otherwise grow for ever. */
    private static final int MOST_SEATS = 60;

    /** More dice than any game throws, so that the two counts in {@link #position} cannot overlap. */
    private static final long MOST_DICE = 1_000_000;

    private static final String FORGOTTEN = "forgotten:";

    public enum Status {
        RUNNING,
        FINISHED,
        FORFEITED,
        ABANDONED
    }

    public Table {
        seats = List.copyOf(seats);
        tapped = Set.copyOf(tapped);
    }

    /** A table with no die tapped. */
    public Table(String game, Secret secret, List<Seat> seats, Play play, History history, Status status) {
        this(game, secret, seats, play, history, status, Set.of());
    }

    public static Table open(String game, Play rules, Secret secret, List<Seat> seats) {
        return new Table(game, secret, seats, rules.reset(seats.size()), History.NONE, Status.RUNNING);
    }

    /** The same game again, with the first seat moved to the end, and without the players who have these ids. */
    public Table rematch(Secret newSecret, Seat asker, Set<String> busy) {
        List<Seat> next = new ArrayList<>(play.scores().playing().stream()
                .filter(seat ->
                        !forgotten(seat) && !busy.contains(seats.get(seat).id()))
                .map(seat -> seats.get(seat).fresh())
                .toList());
        Collections.rotate(next, -1);
        if (seatOf(asker.id()).isEmpty() && next.size() < play.mostPlayers()) {
            next.add(asker);
        }
        return open(game, play, newSecret, next);
    }

    public boolean running() {
        return status == Status.RUNNING;
    }

    public boolean started() {
        return history.drawn() > 0;
    }

    /**
     * A number that changes with every throw, and with every move since it such as a bid. A button that is valid for
     * only one position carries it, so that a stale press can be refused.
     */
    public long position() {
        return history.drawn() + MOST_DICE * play.movesSinceThrow();
    }

    public Seat current() {
        return seats.get(play.scores().turn());
    }

    public List<Seat> playing() {
        return play.scores().playing().stream().map(seats::get).toList();
    }

    public int people() {
        return peopleSeated().size();
    }

    public List<Integer> peopleSeated() {
        List<Integer> people = play.scores().playing();
        people.removeIf(seat -> !seats.get(seat).person());
        return people;
    }

    /** The seat of a player who is still in the game. */
    public Optional<Integer> seatOf(String id) {
        int seat = indexOf(id);
        return seat < 0 || play.scores().out().contains(seat) ? Optional.empty() : Optional.of(seat);
    }

    /** The seat of a player, who may have left it, or -1. */
    public int indexOf(String id) {
        for (int seat = 0; seat < seats.size(); seat++) {
            if (seats.get(seat).id().equals(id)) {
                return seat;
            }
        }
        return -1;
    }

    /** The seat of a player who has more to play. */
    public Optional<Integer> activeSeatOf(String id) {
        return seatOf(id).filter(seat -> !play.done(seat));
    }

    /** The same, or where everyone plays at once, the seat that they have left and would get back. */
    public Optional<Integer> seatToPlayOnIn(String id) {
        return together().isEmpty()
                ? activeSeatOf(id)
                : Optional.of(indexOf(id)).filter(seat -> seat >= 0 && !play.done(seat));
    }

    /** Present if everyone plays at once. */
    public Optional<Together> together() {
        return play instanceof Together together ? Optional.of(together) : Optional.empty();
    }

    /**
     * Whether this seat counts in the results: a winner, anyone who has moved (even if they then left), or a computer
     * that is still in.
     */
    boolean tookPart(int seat) {
        return seats.get(seat).moved()
                || winners().contains(seat)
                || (!seats.get(seat).person() && !play.scores().out().contains(seat));
    }

    public boolean forgotten(int seat) {
        return seats.get(seat).id().startsWith(FORGOTTEN);
    }

    public List<Integer> winners() {
        return switch (status) {
            case FINISHED -> play.winners();
            case FORFEITED -> play.scores().playing();
            case RUNNING, ABANDONED -> List.of();
        };
    }

    /** Why nobody may join now, if so. */
    public Optional<Objection> closed() {
        int playing = play.scores().playing().size();
        if (!running()) {
            return Optional.of(Objection.GAME_OVER);
        }
        if (playing >= play.mostPlayers() || seats.size() >= MOST_SEATS) {
            return Optional.of(Objection.TABLE_FULL);
        }
        return play.tooLateToJoin() ? Optional.of(Objection.TOO_LATE_TO_JOIN) : Optional.empty();
    }

    public Optional<Objection> objectionToJoin(String id) {
        if (seats.stream().anyMatch(seat -> seat.id().equals(id) && seat.part() == Seat.Part.KICKED)) {
            return Optional.of(Objection.KICKED);
        }
        return seatOf(id).isPresent() ? Optional.of(Objection.ALREADY_SEATED) : closed();
    }

    /** Someone who comes back gets their old seat and total. */
    public Table join(Seat player) {
        objectionToJoin(player.id()).ifPresent(objection -> {
            throw new IllegalStateException(objection.name());
        });
        int seat = indexOf(player.id());
        if (seat >= 0) {
            return change(seat, back -> back.present(back.part()))
                    .with(play.with(play.scores().seat(seat)));
        }
        List<Seat> more = Stream.concat(seats.stream(), Stream.of(player)).toList();
        return new Table(game, secret, more, play.with(play.scores().seat(seats.size())), history, status, tapped);
    }

    /**
     * Takes the seat out of the game. If it has moved, it loses, and a sole remaining player, or the computers if no
     * person remains, win by forfeit.
     */
    public Table leave(int seat) {
        Table left = without(seat);
        boolean walkover = left.running()
                ? left.playing().size() == 1 && play.lastPlayerWins()
                : left.status == Status.ABANDONED && !left.playing().isEmpty();
        return walkover && seats.get(seat).moved() ? left.ended(Status.FORFEITED) : left;
    }

    /** Like {@link #leave}, but nobody wins by it: a game that it would decide is abandoned. */
    public Table leaveWithoutForfeit(int seat) {
        Table left = leave(seat);
        return left.status == Status.FORFEITED ? left.abandon() : left;
    }

    /** Removes a player for the rest of the game. Nobody wins by forfeit, and the player gets no result. */
    public Table kick(int seat) {
        return without(seat).change(seat, player -> player.present(Seat.Part.KICKED));
    }

    /** Erases a player's name and id. The others play on: nobody wins by forfeit. */
    public Table forget(String id) {
        int seat = indexOf(id);
        if (seat < 0) {
            return this;
        }
        Table marked =
                OwnTables.at(this).map(ownTables -> ownTables.markingErased(id)).orElse(this);
        Table rest = running() && seatOf(id).isPresent() ? marked.without(seat) : marked;
        return rest.change(seat, player -> player.known(FORGOTTEN + seat, ""));
    }

    public Table rename(int seat, String name) {
        return change(seat, player -> player.known(player.id(), name));
    }

    public Table withCard(int seat, UnaryOperator<ReportCard> change) {
        return change(seat, player -> player.with(change.apply(player.card())));
    }

    public Table with(History other) {
        return new Table(game, secret, seats, play, other, status, tapped);
    }

    /** The same seats before the first throw, at another game. */
    public Table switchedTo(String otherGame, Play rules) {
        return new Table(otherGame, secret, seats, rules.with(play.scores()), history, status);
    }

    /** Whether it had become too late to join, as things stood before its last leaver went. */
    public boolean wellUnderWay() {
        return play.tooLateToJoin()
                || play.scores().out().stream()
                        .anyMatch(seat -> play.with(play.scores().seat(seat)).tooLateToJoin());
    }

    public Table abandon() {
        return ended(Status.ABANDONED);
    }

    /**
     * Ends the game early, with no result. But a lone person among computers {@linkplain #leave leaves}, so that giving
     * up does not dodge a loss, and a person who has finished keeps their result.
     */
    public Table giveUp() {
        if (someoneHasFinished()) {
            return OwnTables.at(this)
                    .map(ownTables -> ownTables.ended(Together.Cut.ENDED_EARLY))
                    .orElseGet(this::withoutTheUnfinished);
        }
        return people() == 1 && playing().size() > 1 ? leave(peopleSeated().get(0)) : abandon();
    }

    /** Whether a person has no more to play. */
    public boolean someoneHasFinished() {
        return peopleSeated().stream().anyMatch(play::done);
    }

    /** They all go at once, so that none of them is placed above another. */
    private Table withoutTheUnfinished() {
        Scoreboard rest = play.scores();
        for (int seat : rest.playing()) {
            rest = play.done(seat) ? rest : rest.drop(seat);
        }
        return with(play.with(rest));
    }

    /** Taps a die that is showing. A second tap takes the first back. */
    public Table tap(int position) {
        Set<Integer> next = new HashSet<>(tapped);
        if (!next.remove(position)) {
            next.add(position);
        }
        return new Table(game, secret, seats, play, history, status, next);
    }

    public boolean toMove(int seat) {
        return seat == play.scores().turn();
    }

    /**
     * The turn that {@link #takeBack} would give back: the latest by a person, if they ended it themselves and only
     * computers have thrown since.
     */
    public Optional<Turn> turnToTakeBack() {
        List<Turn> turns = history.turns();
        if (!running()
                || !play.forgivesSlips()
                || turns.isEmpty()
                || !turns.get(turns.size() - 1).equals(play.latest())) {
            return Optional.empty();
        }
        return turns.stream()
                .filter(turn -> seats.get(turn.seat()).person())
                .reduce((earlier, later) -> later)
                .filter(turn -> turn.status() == Turn.Status.BANKED
                        && !play.scores().out().contains(turn.seat()));
    }

    /** Opens the {@link #turnToTakeBack} again. It shows no new die, and the computers' turns stand. */
    public Table takeBack() {
        Turn turn = turnToTakeBack().orElseThrow();
        History earlier = history.without(turn);
        return new Table(game, secret, seats, play.takeBack(turn, turn.equals(play.latest())), earlier, status)
                .change(turn.seat(), seat -> seat.before(turn, earlier.bestTurn(turn.seat())));
    }

    /** Makes a move for the player whose turn it is. Ask {@link Play#objection} first. */
    public Table play(Move move, DiceSource source) {
        boolean decision = current().person() && play.stake() > 0 && !(move instanceof Move.Own);
        return new Table(game, secret, seats, play, decision ? history.with(Decision.of(play, move)) : history, status)
                .change(play.scores().turn(), player -> player.present(Seat.Part.MOVED))
                .step(dice -> play.play(move, dice), source);
    }

    /** Ends the turn as the game sees fit. A player who has never moved is out, and so is one who keeps missing. */
    public Table timeOut(DiceSource source) {
        int seat = play.scores().turn();
        if (!current().moved()) {
            return leave(seat);
        }
        Table passed = step(play::timeOut, source);
        return passed.running()
                        && !passed.play.done(seat)
                        && passed.seats.get(seat).missed() >= MISSES_ALLOWED
                ? passed.leave(seat)
                : passed;
    }

    /** Makes the throw that {@linkplain Play#thrownUnasked nobody has to ask for}, if one is due. */
    public Table settled(DiceSource source) {
        AtomicInteger index = new AtomicInteger(history.drawn());
        return Optional.of(play)
                .filter(rules -> running())
                .flatMap(rules -> rules.thrownUnasked(() -> source.die(secret, index.getAndIncrement())))
                .map(next -> new Table(game, secret, seats, next, history.drawnTo(index.get()), status))
                .orElse(this);
    }

    private Table step(Function<Dice, Play> rule, DiceSource source) {
        AtomicInteger index = new AtomicInteger(history.drawn());
        Play next = rule.apply(() -> source.die(secret, index.getAndIncrement()));
        return new Table(game, secret, seats, play, history.drawnTo(index.get()), status).advance(next);
    }

    private Table advance(Play next) {
        Turn turn = next.latest();
        if (turn.open()) {
            return with(next);
        }
        // Every computer's turn must stay visible until a person has seen the board.
        int keep = Math.max(TURNS_KEPT, playing().size() - people() + 1);
        return new Table(game, secret, seats, play, history.with(turn, keep), status)
                .change(turn.seat(), seat -> seat.after(turn))
                .with(next);
    }

    private Table without(int seat) {
        boolean midTurn = running() && seat == play.scores().turn() && play.midTurn();
        Table tallied = midTurn ? change(seat, player -> player.after(play.latest())) : this;
        Table rest = tallied.with(play.with(play.scores().drop(seat)));
        boolean tooFewForGood = play.tooLateToJoin() && rest.playing().size() < play.fewestPlayers();
        return rest.running() && (rest.people() == 0 || tooFewForGood) ? rest.abandon() : rest;
    }

    private Table with(Play next) {
        Status now = running() && next.over() ? Status.FINISHED : status;
        Table table = new Table(game, secret, seats, next, history, now, next.midTurn() ? tapped : Set.of());
        // A player can finish without ever having had a turn, and has then taken part all the same.
        for (int seat = 0; seat < seats.size(); seat++) {
            if (seats.get(seat).part() == Seat.Part.NONE_YET && next.done(seat)) {
                table = table.change(seat, player -> player.present(Seat.Part.MOVED));
            }
        }
        return table;
    }

    private Table ended(Status how) {
        return new Table(game, secret, seats, play, history, how);
    }

    private Table change(int seat, UnaryOperator<Seat> how) {
        List<Seat> next = new ArrayList<>(seats);
        next.set(seat, how.apply(seats.get(seat)));
        return new Table(game, secret, next, play, history, status, tapped);
    }
}
