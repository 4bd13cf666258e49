package pipsandpins.notation;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads one dice term. Its modifiers may come in any order. */
final class PoolParser {
    /** The start of a term, such as {@code 2d6}. Swedes and Danes write t for d, Germans w, and Russians к or д. */
    static final String DICE = "(?:\\d++ *+)?+[dtwкд](?:\\d|%|f)";

    private static final int MOST_DICE = 100;
    private static final int MOST_SIDES = 10_000;

    private static final String TEST = "(" + Comparison.SIGN + "?+\\d++)";
    private static final Pattern TERM = Pattern.compile(" *+(?:(\\d++) *+)?+[dtwкд](\\d++|%|f)");

    // docs/rolls.md lists the modifiers. In each pattern, group 1 is the modifier's word and group 2 its test or
    // number.
    // After a space, a modifier needs its number or must not be the start of a word.
    private static final Pattern REROLL =
            Pattern.compile("(?:| ++(?=(?>rr|ro|ir|r)(?!\\p{L})))(?>(rr|ro|ir|r))" + TEST + "?+");
    private static final Pattern EXPLODE = Pattern.compile(
            "(?:| ++(?=i?e(?!\\p{L})))(!!|!|ie|e|x(?!\\p{L}| *+(?:[\\d({]|" + DICE + ")))" + TEST + "?+");
    private static final Pattern CLAMP = Pattern.compile(" *+(min?|max?)(\\d++)");
    private static final Pattern KEEP =
            Pattern.compile("(?:| ++(?=(?>k[hl]?+|[dp][hl]|d)(?!\\p{L})))(k[hl]?+|[dp][hl]|d(?=\\d))(\\d++)?+");
    private static final Pattern LESS_ONE = Pattern.compile(" *+(- *+[lh])(?![\\p{L}\\d])");
    private static final Pattern COUNT =
            Pattern.compile("( *+(?:>>|<<) *+(?=\\d)| *+tl?+(?=\\d)| *+cs|(?=[<>=]))" + TEST);
    private static final Pattern FAILURE = Pattern.compile(" *+(f)" + TEST);
    private static final Pattern SORT = Pattern.compile("(s(?:a|d(?![\\dhl]))?)");
    /** In {@code d6x6}, the x could as well multiply as explode. */
    private static final Pattern TIMES = Pattern.compile("x0*(\\d++)(?! *+[dtwкд][\\d%f])");

    private static final Pattern COMPARISON = Pattern.compile("[<>=]");

    /** Any modifier that has its number, for telling one from a remark. */
    static final String NUMBERED_MODIFIER = "(?:rr|ro|ir|r|ie|e|x|min?|max?|k[hl]?|[dp][hl]|d|tl?|cs|f)" + TEST;

    private final Cursor cursor;
    private final int start;
    private final int count;
    private final int sides;
    private final List<Comparison> rerolls = new ArrayList<>();
    private boolean once;
    private Optional<Pool.Explosion> explosion = Optional.empty();
    private int floor;
    private int ceiling;
    private Keep keep = Keep.ALL;
    private Optional<Comparison> success = Optional.empty();
    private Optional<Comparison> failure = Optional.empty();
    private Pool.Order order = Pool.Order.THROWN;

    private interface Modifier {
        void read(MatchResult found) throws Misread;
    }

    private PoolParser(Cursor cursor, int start, int count, int sides) {
        this.cursor = cursor;
        this.start = start;
        this.count = count;
        this.sides = sides;
    }

    /** Empty unless dice come next. */
    static Optional<Pool> next(Cursor cursor) throws Misread {
        int start = cursor.next();
        Optional<MatchResult> found = cursor.take(TERM);
        if (found.isEmpty()) {
            return Optional.empty();
        }
        MatchResult term = found.get();
        int count = term.group(1) == null ? 1 : cursor.number(term, 1);
        if (count < 1 || count > MOST_DICE) {
            throw new Misread(Message.Cause.DICE_IN_A_TERM, start, MOST_DICE);
        }
        int sides = switch (term.group(2)) {
            case "%", "00" -> 100;
            case "f" -> Pool.FATE;
            default -> sides(cursor.number(term, 2), term.start(2));
        };
        String digits = "" + sides;
        if (digits.matches("66++")) {
            cursor.note(
                    Habit.Kind.SIXTY_SIX,
                    IntStream.range(1, digits.length())
                                    .mapToObj(place -> "d6*1" + "0".repeat(digits.length() - place) + "+")
                                    .collect(joining())
                            + "d6",
                    digits);
        }
        if (count > 1 && cursor.plain(start, term.end()).contains(" ")) {
            String die = cursor.typed(term.end(1), term.end());
            cursor.note(Habit.Kind.SPACED_COUNT, count + die, count + "x" + die);
        }
        return Optional.of(new PoolParser(cursor, start, count, sides).withModifiers());
    }

    static int sides(long sides, int at) throws Misread {
        if (sides < 1 || sides > MOST_SIDES) {
            throw new Misread(Message.Cause.SIDES, at, MOST_SIDES);
        }
        return (int) sides;
    }

    private Pool withModifiers() throws Misread {
        boolean more = true;
        while (more) {
            more = take(KEEP, this::keep)
                    || take(LESS_ONE, found -> keep(found, 1))
                    || take(SORT, this::sort)
                    || takeUnlessFate(REROLL, this::reroll)
                    || takeUnlessFate(EXPLODE, this::explode)
                    || takeUnlessFate(CLAMP, this::clamp)
                    || takeUnlessFate(COUNT, this::count)
                    || takeUnlessFate(FAILURE, this::failure);
        }
        String written = cursor.typed(start, cursor.at());
        if (cursor.peek(TIMES)
                .filter(times -> times.group(1).equals("" + sides))
                .isPresent()) {
            throw cursor.fault(Message.Cause.TIMES_OR_EXPLODE, written + "*" + sides, written + "!");
        }
        if (cursor.sees(COMPARISON)) {
            throw cursor.fault(Message.Cause.UNREAD, cursor.rest());
        }
        if (failure.isPresent() && success.isEmpty()) {
            throw new Misread(Message.Cause.FAILURES_ALONE, start);
        }
        return possible(new Pool(
                count,
                sides,
                rerolls.isEmpty() ? Optional.empty() : Optional.of(new Pool.Reroll(List.copyOf(rerolls), once)),
                explosion,
                floor,
                ceiling,
                keep,
                success.map(test -> new Pool.Count(test, failure)),
                order));
    }

    private Pool possible(Pool pool) throws Misread {
        DieFaces faces = new DieFaces(pool);
        if (faces.rerolledFaces() == faces.sides()
                || (explosion.isPresent()
                        && (faces.possible().allMatch(faces::explodes)
                                || faces.possible().noneMatch(faces::explodes)))) {
            throw new Misread(Message.Cause.ALL_OR_NO_FACES, start);
        }
        if (success.isPresent() && !new PoolRange(pool).canPass(success.get())) {
            Comparison test = success.get();
            String dice = new Pool(
                            count, sides, pool.reroll(), explosion, floor, ceiling, keep, Optional.empty(), order)
                    .toString();
            throw new Misread(
                    Message.Cause.NEVER_PASSES,
                    start,
                    dice + " " + (test.sign() == Comparison.Sign.AT_LEAST ? "vs" : test.sign()) + " " + test.number());
        }
        return pool;
    }

    private boolean take(Pattern pattern, Modifier modifier) throws Misread {
        Optional<MatchResult> found = cursor.take(pattern);
        if (found.isPresent()) {
            modifier.read(found.get());
        }
        return found.isPresent();
    }

    private boolean takeUnlessFate(Pattern pattern, Modifier modifier) throws Misread {
        if (sides == Pool.FATE && cursor.sees(pattern)) {
            throw cursor.fault(Message.Cause.FATE_MODIFIER);
        }
        return take(pattern, modifier);
    }

    private void reroll(MatchResult found) throws Misread {
        boolean thisOnce = found.group(1).equals("ro");
        refuseIf(!rerolls.isEmpty() && once != thisOnce, Message.Cause.MODIFIER_TWICE, found);
        Comparison test = test(found, found.group(1).equals("ir") ? Comparison.Sign.AT_MOST : Comparison.Sign.EQUAL, 1);
        refuseIf(Math.max(1, test.least()) > Math.min(sides, test.most()), Message.Cause.ALL_OR_NO_FACES, found);
        once = thisOnce;
        rerolls.add(test);
        if (found.group(1).equals("r")) {
            cursor.note(Habit.Kind.REROLL, test.brief());
        }
    }

    private void explode(MatchResult found) throws Misread {
        refuseIf(explosion.isPresent(), Message.Cause.MODIFIER_TWICE, found);
        explosion = Optional.of(new Pool.Explosion(
                test(found, found.group(1).equals("ie") ? Comparison.Sign.AT_LEAST : Comparison.Sign.EQUAL, sides),
                found.group(1).equals("!!")));
        Comparison test = explosion.get().test();
        if (found.group(1).equals("e")) {
            cursor.note(
                    test.sign() == Comparison.Sign.EQUAL && test.number() < sides
                            ? Habit.Kind.EXPLODE_ON_ONE_FACE
                            : Habit.Kind.EXPLODE,
                    test.brief());
        }
    }

    private void clamp(MatchResult found) throws Misread {
        boolean raises = found.group(1).startsWith("mi");
        refuseIf((raises ? floor : ceiling) > 0, Message.Cause.MODIFIER_TWICE, found);
        int face = cursor.number(found, 2);
        floor = raises ? face : floor;
        ceiling = raises ? ceiling : face;
        refuseIf(face < 1 || face > sides || (ceiling > 0 && floor > ceiling), Message.Cause.NO_SUCH_FACE, found);
    }

    private void keep(MatchResult found) throws Misread {
        refuseIf(found.group(2) == null && cursor.sees(COMPARISON), Message.Cause.KEEP_OR_FILTER, found);
        keep(found, found.group(2) == null ? 1 : cursor.number(found, 2));
    }

    private void keep(MatchResult found, int dice) throws Misread {
        String word = found.group(1);
        if (word.startsWith("k")) {
            refuseIf(!keep.all(), Message.Cause.MODIFIER_TWICE, found);
            keep = Keep.only(dice, !word.equals("kl"));
        } else {
            boolean high = word.endsWith("h");
            refuseIf(
                    keep.kept() > 0 || (high ? keep.droppedHigh() : keep.droppedLow()) > 0,
                    Message.Cause.MODIFIER_TWICE,
                    found);
            keep = new Keep(0, false, high ? keep.droppedLow() : dice, high ? dice : keep.droppedHigh());
        }
        refuseIf(dice < 1 || dice > count || keep.of(count) < 1, Message.Cause.KEEP, found);
    }

    private void count(MatchResult found) throws Misread {
        String word = found.group(1).strip();
        refuseIf(success.isPresent(), Message.Cause.MODIFIER_TWICE, found);
        refuseIf(word.equals("cs") && count == 1, Message.Cause.CRITICAL, found);
        Comparison.Sign usual = switch (word) {
            case "t", ">>" -> Comparison.Sign.AT_LEAST;
            case "tl", "<<" -> Comparison.Sign.AT_MOST;
            default -> Comparison.Sign.EQUAL;
        };
        success = Optional.of(test(found, usual, 0));
        if (word.equals("cs")) {
            cursor.note(Habit.Kind.COUNT, success.get().brief());
        }
    }

    private void failure(MatchResult found) throws Misread {
        refuseIf(failure.isPresent(), Message.Cause.MODIFIER_TWICE, found);
        failure = Optional.of(test(found, Comparison.Sign.AT_MOST, 0));
    }

    private void sort(MatchResult found) throws Misread {
        refuseIf(order != Pool.Order.THROWN, Message.Cause.MODIFIER_TWICE, found);
        order = found.group(1).equals("sd") ? Pool.Order.FALLING : Pool.Order.RISING;
    }

    /** A bare number has the usual sign, and no test at all means this one face. */
    private Comparison test(MatchResult found, Comparison.Sign usual, int face) throws Misread {
        return found.group(2) == null
                ? new Comparison(Comparison.Sign.EQUAL, face)
                : new Comparison(Comparison.Sign.opening(found.group(2)).orElse(usual), cursor.number(found, 2));
    }

    /** The fault's details are the modifier as typed, the number of dice and their sides. */
    private void refuseIf(boolean wrong, Message.Cause cause, MatchResult modifier) throws Misread {
        if (wrong) {
            throw new Misread(cause, modifier.start(1), cursor.typed(modifier.start(), modifier.end()), count, sides);
        }
    }
}
