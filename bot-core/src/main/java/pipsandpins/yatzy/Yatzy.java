package pipsandpins.yatzy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.dice.Dice;
import pipsandpins.dice.Die;
import pipsandpins.table.Level;
import pipsandpins.table.Move;
import pipsandpins.table.Objection;
import pipsandpins.table.Play;
import pipsandpins.table.Reason;
import pipsandpins.table.Scoreboard;
import pipsandpins.table.Turn;

/**
 * A game of Yatzy. Every move returns a new game. A finished turn's detail is the name of the box that it filled.
 *
 * @param sheets by seat
 * @param kept the positions of the dice that the latest throw left alone
 * @param worst the costliest choice so far
 * @param nextWorst the one that takes its place if that is taken back
 */
public record Yatzy(
        Scoreboard scores,
        Turn latest,
        List<ScoreSheet> sheets,
        Set<Integer> kept,
        Optional<Slip> worst,
        Optional<Slip> nextWorst)
        implements Play {
    public static final int DICE = 5;
    public static final int THROWS = 3;

    private static final int ROUNDS_TO_JOIN = 5;

    /** A choice that was not the best, and the points that it cost on average. */
    public record Slip(int seat, List<Die> hand, Move chosen, Move best, double cost) {
        public Slip {
            hand = List.copyOf(hand);
        }
    }

    public Yatzy {
        sheets = List.copyOf(sheets);
        kept = Set.copyOf(kept);
        if (sheets.size() != scores.totals().size()) {
            throw new IllegalArgumentException("Not a sheet for each seat");
        }
    }

    /** With the Scandinavian rules. */
    public static Yatzy start(int players) {
        return start(YatzyRules.SCANDINAVIAN, players);
    }

    public static Yatzy start(YatzyRules rules, int players) {
        return start(ScoreSheet.empty(rules), players);
    }

    static Yatzy start(ScoreSheet blank, int players) {
        return new Yatzy(
                Scoreboard.of(players),
                Turn.of(0),
                Collections.nCopies(players, blank),
                Set.of(),
                Optional.empty(),
                Optional.empty());
    }

    /** Games for one player each, as one game with these seats. It is for showing, not for playing on. */
    public static Yatzy sideBySide(Scoreboard scores, List<Yatzy> ownGames) {
        Optional<Slip> worst = scores.playing().stream()
                .flatMap(seat -> ownGames.get(seat).worst.stream()
                        .map(slip -> new Slip(seat, slip.hand, slip.chosen, slip.best, slip.cost)))
                .max(Comparator.comparingDouble(Slip::cost));
        return new Yatzy(
                scores,
                Turn.of(scores.turn()),
                ownGames.stream().map(Yatzy::sheet).toList(),
                Set.of(),
                worst,
                Optional.empty());
    }

    /** The dice of a hand that a throw leaves alone, lowest first. */
    public static List<Die> kept(List<Die> hand, Move.Roll roll) {
        return IntStream.range(0, hand.size())
                .filter(position ->
                        !roll.positions().isEmpty() && !roll.positions().contains(position))
                .mapToObj(hand::get)
                .sorted(Comparator.comparingInt(Die::face))
                .toList();
    }

    /** The same for any move. One that throws nothing leaves them all. */
    public static List<Die> kept(List<Die> hand, Move move) {
        return move instanceof Move.Roll roll
                ? kept(hand, roll)
                : hand.stream().sorted(Comparator.comparingInt(Die::face)).toList();
    }

    public YatzyRules rules() {
        return sheet().rules();
    }

    /** The sheet of the player to move. */
    public ScoreSheet sheet() {
        return sheets.get(scores.turn());
    }

    /** The dice of the player to move; none before their first throw. */
    public List<Die> hand() {
        return current().lastHand();
    }

    public int throwsLeft() {
        return THROWS - current().hands().size();
    }

    @Override
    public Yatzy reset(int players) {
        return start(sheet().blank(), players);
    }

    @Override
    public int dice() {
        return DICE;
    }

    @Override
    public boolean tooLateToJoin() {
        return scores.playing().stream()
                .allMatch(seat -> sheets.get(seat).filled().size() >= ROUNDS_TO_JOIN);
    }

    @Override
    public List<Integer> winners() {
        return allFull() ? scores.leaders() : List.of();
    }

    @Override
    public Optional<Reason> objection(Move move) {
        if (over()) {
            return Optional.of(Objection.GAME_OVER);
        }
        if (move instanceof Move.Hold) {
            return Optional.of(Objection.NO_HOLDING);
        }
        if (!(move instanceof Move.Roll || move instanceof Fill)) {
            return Optional.of(Objection.NOT_ALLOWED);
        }
        if (!midTurn()) {
            return move.equals(Move.ROLL) ? Optional.empty() : Optional.of(Objection.THROW_FIRST);
        }
        if (move instanceof Move.Roll roll && roll.positions().stream().anyMatch(die -> die < 0 || die >= DICE)) {
            return Optional.of(Objection.NO_SUCH_DIE);
        }
        if (move instanceof Fill fill) {
            return objectionTo(fill.box());
        }
        return throwsLeft() > 0 ? Optional.empty() : Optional.of(new YatzyReason.NoThrowsLeft());
    }

    private Optional<Reason> objectionTo(Box box) {
        if (sheet().open().allowed(hand()).contains(box)) {
            return Optional.empty();
        }
        return Optional.of(
                sheet().filled().containsKey(box)
                        ? new YatzyReason.BoxTaken(box)
                        : sheet().boxes().contains(box)
                                ? new YatzyReason.ForcedJoker()
                                : new YatzyReason.NotOnTheSheet(box));
    }

    @Override
    public Yatzy play(Move move, Dice dice) {
        requireAllowed(move);
        Plan plan = Plan.of(sheet(), Level.PERFECT);
        Yatzy judged = judged(move, plan, true);
        return move instanceof Fill fill
                ? judged.fill(fill.box(), Turn.Status.BANKED)
                : judged.roll((Move.Roll) move, dice, plan);
    }

    @Override
    public Yatzy timeOut(Dice dice) {
        return (midTurn() ? this : play(Move.ROLL, dice)).timedOut();
    }

    /** Fills the box that is best for the dice showing. */
    private Yatzy timedOut() {
        Plan plan = Plan.of(sheet(), Level.PERFECT);
        Fill best = (Fill) plan.best(hand(), 0).move();
        return judged(best, plan, false).fill(best.box(), Turn.Status.TIMED_OUT);
    }

    @Override
    public Yatzy with(Scoreboard next) {
        if (midTurn() && latest.seat() != next.turn()) {
            // The leaver's dice are scored, or leaving and coming back would buy a new turn.
            Yatzy scored = timedOut();
            return scored.with(
                    new Scoreboard(scored.scores.totals(), next.out(), next.turn(), next.round(), next.lap()));
        }
        List<ScoreSheet> all = Stream.concat(sheets.stream(), Stream.generate(sheet()::blank))
                .limit(next.totals().size())
                .toList();
        Scoreboard ordered = midTurn() ? next : withNextToMove(next, all);
        return new Yatzy(
                ordered, latest.open() && !midTurn() ? Turn.of(ordered.turn()) : latest, all, kept, worst, nextWorst);
    }

    /** Latecomers catch up first, one after the other. Then it is the first of those who have filled the fewest boxes. */
    private static Scoreboard withNextToMove(Scoreboard scores, List<ScoreSheet> sheets) {
        Function<Integer, Integer> filled = seat -> sheets.get(seat).filled().size();
        int most = scores.playing().stream().map(filled).reduce(0, Math::max);
        return scores.playing().stream()
                .filter(seat -> filled.apply(seat) < most - 1)
                .findFirst()
                .or(() -> scores.playing().stream()
                        .min(Comparator.comparing(filled).thenComparing(seat -> seat)))
                .map(seat ->
                        new Scoreboard(scores.totals(), scores.out(), seat, scores.round(), filled.apply(seat) + 1))
                .orElse(scores);
    }

    @Override
    public boolean forgivesSlips() {
        return true;
    }

    /** The box is open again, and what choosing it gave away is forgiven. Throws that were passed up stay passed up. */
    @Override
    public Yatzy takeBack(Turn turn, boolean mayThrow) {
        Fill undone = new Fill(Box.valueOf(turn.detail()));
        ScoreSheet sheet = sheets.get(turn.seat()).without(undone.box(), turn.lastHand());
        List<List<Die>> hands = new ArrayList<>(turn.hands());
        // The throws left are counted from the hands, so a turn that may not throw gets its last hand repeated.
        hands.addAll(Collections.nCopies(mayThrow ? 0 : THROWS - hands.size(), turn.lastHand()));
        Plan plan = Plan.of(sheet, Level.PERFECT);
        double forgiven =
                plan.best(turn.lastHand(), THROWS - hands.size()).toCome() - plan.toCome(turn.lastHand(), 0, undone);
        List<Slip> slips = slips().filter(
                        slip -> slip.seat() != turn.seat() || !slip.chosen().equals(undone))
                .toList();
        Scoreboard earlier = new Scoreboard(
                        scores.totals(),
                        scores.out(),
                        turn.seat(),
                        scores.round() - 1,
                        sheet.filled().size() + 1)
                .bank(-turn.points());
        List<ScoreSheet> all = new ArrayList<>(sheets);
        all.set(turn.seat(), sheet.givingAway(forgiven < Position.NEGLIGIBLE ? 0 : -forgiven));
        return new Yatzy(
                earlier,
                new Turn(turn.seat(), hands, 0, turn.luck(), Turn.Status.OPEN),
                all,
                Set.of(),
                slips.stream().findFirst(),
                slips.stream().skip(1).findFirst());
    }

    private Stream<Slip> slips() {
        return Stream.concat(worst.stream(), nextWorst.stream());
    }

    private boolean allFull() {
        return scores.playing().stream().allMatch(seat -> sheets.get(seat).full());
    }

    private Turn current() {
        return latest.open() ? latest : Turn.of(scores.turn());
    }

    /** Notes what the move gives away. Only a move that the player chose can be the game's worst. */
    private Yatzy judged(Move move, Plan plan, boolean chosen) {
        Plan.Advice best = plan.best(hand(), throwsLeft());
        double cost = best.toCome() - plan.toCome(hand(), throwsLeft(), move);
        if (cost < Position.NEGLIGIBLE) {
            return this;
        }
        List<Slip> slips = Stream.concat(
                        slips(),
                        Stream.of(new Slip(scores.turn(), hand(), move, best.move(), cost))
                                .filter(slip -> chosen))
                .sorted(Comparator.comparingDouble(slip -> -slip.cost()))
                .toList();
        return new Yatzy(
                scores,
                latest,
                sheetsWith(sheet().givingAway(cost)),
                kept,
                slips.stream().findFirst(),
                slips.stream().skip(1).findFirst());
    }

    private Yatzy roll(Move.Roll roll, Dice dice, Plan plan) {
        List<Die> next = new ArrayList<>();
        Set<Integer> alone = new HashSet<>();
        for (int position = 0; position < DICE; position++) {
            if (roll.positions().isEmpty() || roll.positions().contains(position)) {
                next.add(dice.next());
            } else {
                next.add(hand().get(position));
                alone.add(position);
            }
        }
        double luck = plan.best(next, throwsLeft() - 1).toCome() - plan.toCome(hand(), throwsLeft(), roll);
        return new Yatzy(scores, current().threw(List.copyOf(next), 0, luck), sheets, alone, worst, nextWorst);
    }

    private Yatzy fill(Box box, Turn.Status how) {
        ScoreSheet filled = sheet().with(box, hand());
        int points = filled.total() - sheet().total();
        Turn turn = new Turn(scores.turn(), current().hands(), points, current().luck(), how, box.name());
        return new Yatzy(scores, turn, sheetsWith(filled), Set.of(), worst, nextWorst)
                .with(scores.bank(points).pass());
    }

    private List<ScoreSheet> sheetsWith(ScoreSheet changed) {
        List<ScoreSheet> next = new ArrayList<>(sheets);
        next.set(scores.turn(), changed);
        return next;
    }
}
