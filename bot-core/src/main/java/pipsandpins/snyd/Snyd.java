package pipsandpins.snyd;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.dice.Dice;
import pipsandpins.table.Move;
import pipsandpins.table.Objection;
import pipsandpins.table.Play;
import pipsandpins.table.Reason;
import pipsandpins.table.Scoreboard;
import pipsandpins.table.Turn;

/**
 * A game of Snyd. Every move returns a new game. At the end, a seat's total is the number of players behind it.
 *
 * @param dice in each cup at the start
 * @param begun whether the first throw has been made
 * @param round the one under way. It is not thrown between a lift or a player's going and {@link #thrownUnasked}
 * @param lifts the rounds that have ended, oldest first
 */
public record Snyd(int dice, Scoreboard scores, Turn latest, boolean begun, Round round, List<Lift> lifts)
        implements Play {
    public static final int STANDARD_DICE = 4;

    /** The stairs need a face for each die. */
    public static final int MOST_DICE = 6;

    public static final int MOST_PLAYERS = 8;

    public Snyd {
        lifts = List.copyOf(lifts);
    }

    public static Snyd start(int dice, int players) {
        if (dice < 1 || dice > MOST_DICE || players > MOST_PLAYERS) {
            throw new IllegalArgumentException("1 to " + MOST_DICE + " dice and at most " + MOST_PLAYERS
                    + " players, not " + dice + " and " + players);
        }
        return new Snyd(dice, Scoreboard.of(players), Turn.of(0), false, Round.NONE, List.of());
    }

    public int diceLeft(int seat) {
        return dice
                - (int) lifts.stream().filter(lift -> lift.putsDieAway(seat)).count();
    }

    /** From 1, and shared by those who came home together. All who still have dice are behind all who are home. */
    public int place(int seat) {
        return 1
                + (int) scores.playing().stream()
                        .filter(other -> homeAfter(other) < homeAfter(seat))
                        .count();
    }

    /** The round as the player to move sees it. */
    public Sight sight() {
        return round.seenFrom(scores.turn());
    }

    @Override
    public Snyd reset(int players) {
        return start(dice, players);
    }

    @Override
    public int fewestPlayers() {
        return 2;
    }

    @Override
    public int mostPlayers() {
        return MOST_PLAYERS;
    }

    @Override
    public boolean tooLateToJoin() {
        return begun;
    }

    @Override
    public boolean playedForPoints() {
        return false;
    }

    @Override
    public boolean midTurn() {
        return round.thrown();
    }

    @Override
    public int movesSinceThrow() {
        return round.claims().size();
    }

    /** Whether the seat is "home": it has no dice left, which is the aim of the game. */
    @Override
    public boolean done(int seat) {
        return diceLeft(seat) == 0;
    }

    @Override
    public List<Integer> winners() {
        return withDice().size() <= 1
                ? scores.playing().stream()
                        .filter(seat -> done(seat) && place(seat) == 1)
                        .toList()
                : List.of();
    }

    @Override
    public Optional<Reason> objection(Move move) {
        if (over()) {
            return Optional.of(Objection.GAME_OVER);
        }
        if (scores.playing().size() < fewestPlayers()) {
            return Optional.of(Objection.TOO_FEW_PLAYERS);
        }
        if (move instanceof Action action) {
            return objectionTo(action);
        }
        if (move instanceof Move.Roll) {
            return Optional.of(Objection.ALL_DICE_ONLY);
        }
        return Optional.of(move instanceof Move.Hold ? Objection.NO_HOLDING : Objection.NOT_ALLOWED);
    }

    private Optional<Reason> objectionTo(Action move) {
        if (move == Action.Plain.START) {
            return round.thrown() ? Optional.of(SnydReason.ALREADY_THROWN) : Optional.empty();
        }
        if (!round.thrown()) {
            return Optional.of(Objection.THROW_FIRST);
        }
        if (!(move instanceof Bid bid)) {
            return round.standing().isPresent() ? Optional.empty() : Optional.of(SnydReason.NOTHING_TO_LIFT);
        }
        if (bid.face() < Bid.LOWEST_FACE || bid.face() > Bid.HIGHEST_FACE) {
            return Optional.of(SnydReason.NO_SUCH_FACE);
        }
        if (bid.count() > sight().highestCount()) {
            return Optional.of(SnydReason.TOO_HIGH);
        }
        return bid.compareTo(sight().standing().map(Bid::next).orElse(Bid.LOWEST)) < 0
                ? Optional.of(SnydReason.TOO_LOW)
                : Optional.empty();
    }

    @Override
    public Snyd play(Move move, Dice source) {
        requireAllowed(move);
        if (move == Action.Plain.START) {
            return thrown(source);
        }
        return move instanceof Bid bid ? bidden(bid, Turn.Status.BANKED) : lifted(Turn.Status.BANKED);
    }

    @Override
    public Optional<Play> thrownUnasked(Dice source) {
        return begun && !round.thrown() && withDice().size() > 1 ? Optional.of(thrown(source)) : Optional.empty();
    }

    /** Lifts, or opens with the lowest bid. */
    @Override
    public Snyd timeOut(Dice source) {
        if (round.standing().isPresent()) {
            return lifted(Turn.Status.TIMED_OUT);
        }
        return (round.thrown() ? this : thrown(source)).bidden(Bid.LOWEST, Turn.Status.TIMED_OUT);
    }

    /**
     * When someone with dice leaves, the round is thrown again for its opener. A join after the start, which only a
     * lone player allows, restarts the game.
     */
    @Override
    public Snyd with(Scoreboard next) {
        if (!begun || next.playing().size() > scores.playing().size()) {
            return new Snyd(dice, next, Turn.of(next.turn()), false, Round.NONE, List.of());
        }
        Snyd rest = new Snyd(dice, next, latest, true, round, lifts);
        if (rest.withDice().equals(withDice())) {
            return rest;
        }
        int opener = rest.firstWithDiceFrom(
                round.claims().isEmpty() ? scores.turn() : round.claims().get(0).seat());
        return rest.movedOn(opener, Turn.of(opener), Round.NONE, lifts);
    }

    private Snyd thrown(Dice source) {
        List<Cup> cups = new ArrayList<>();
        for (int seat = 0; seat < scores.totals().size(); seat++) {
            cups.add(scores.out().contains(seat) ? Cup.EMPTY : new Cup(source.next(diceLeft(seat))));
        }
        return new Snyd(dice, scores, Turn.of(scores.turn()), true, new Round(cups, List.of()), lifts);
    }

    private Snyd bidden(Bid bid, Turn.Status how) {
        return movedOn(
                firstWithDiceFrom(scores.turn() + 1),
                Turn.of(scores.turn()).ended(how),
                round.with(new Claim(scores.turn(), bid)),
                lifts);
    }

    private Snyd lifted(Turn.Status how) {
        Lift lift = new Lift(round, scores.turn(), how == Turn.Status.TIMED_OUT);
        return movedOn(
                lift.loser(),
                Turn.of(scores.turn()).ended(how),
                Round.NONE,
                Stream.concat(lifts.stream(), Stream.of(lift)).toList());
    }

    private Snyd movedOn(int toMove, Turn turn, Round nextRound, List<Lift> nextLifts) {
        Snyd next = new Snyd(dice, scores, turn, begun, nextRound, nextLifts);
        List<Integer> totals = IntStream.range(0, scores.totals().size())
                .mapToObj(seat -> next.over() ? next.playersBehind(seat) : 0)
                .toList();
        return new Snyd(
                dice,
                new Scoreboard(totals, scores.out(), toMove, scores.round() + 1, nextLifts.size() + 1),
                turn,
                begun,
                nextRound,
                nextLifts);
    }

    private List<Integer> withDice() {
        return scores.playing().stream().filter(seat -> !done(seat)).toList();
    }

    /** The first seat that has dice, from {@code start} on and wrapping around. */
    private int firstWithDiceFrom(int start) {
        return withDice().stream()
                .filter(seat -> seat >= start)
                .findFirst()
                .or(() -> withDice().stream().findFirst())
                .orElse(scores.turn());
    }

    /** The number of the seat's last round, or for one that still has dice a number above all rounds. */
    private int homeAfter(int seat) {
        return done(seat)
                ? (int) lifts.stream()
                        .filter(lift -> lift.round().cup(seat).size() > 0)
                        .count()
                : Integer.MAX_VALUE;
    }

    private int playersBehind(int seat) {
        return scores.out().contains(seat)
                ? 0
                : scores.out().size()
                        + (int) scores.playing().stream()
                                .filter(other -> homeAfter(other) > homeAfter(seat))
                                .count();
    }
}
